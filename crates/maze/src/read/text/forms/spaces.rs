//! Mazes in which a space is a cell, so that it takes care to tell their rows from the white space
//! around them.

use crate::read::error::Result;
use crate::read::text::legend::{Legend, Meaning};
use crate::read::text::rows::{Header, PARTED, Rows};

/// A row of blocks is often printed two characters a cell, to make the cells square.
const BLOCKS: [char; 3] = ['█', '▓', '▒'];

/// Reads rows that may have lost their trailing spaces, or gained some.
pub fn push_rows<'a>(rows: &mut Rows<'a>, body: &'a str, header: Option<Header>) -> Result<()> {
    let source = rows.source;
    let lines = match header {
        Some(header) => lines_under_header(rows, body, header),
        None => lines_without_header(rows, body)?,
    };
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let indent = indent_of(source.legend, &lines);
    let lines: Vec<&str> = lines
        .iter()
        .map(|line| &line[indent.min(line.len())..])
        .collect();

    let is_doubled = header.is_none() && is_doubled(&lines);
    if is_doubled {
        rows.notes
            .push("took every two characters of a row for one cell".into());
    }
    // The characters that one cell takes.
    let stride = if is_doubled || is_spaced_out(&lines, header) {
        2
    } else {
        1
    };
    let cells_in = |line: &str| width(line).div_ceil(stride);
    let widest = lines.iter().map(|line| cells_in(line)).max().unwrap_or(0);
    let cols = header.map_or(widest, |header| header.cols);
    // Padding makes cells that the input does not have, so the limit is checked beforehand.
    Header::new(source, body, lines.len().max(1) as u64, cols as u64)?;

    let padding = source.legend.character(' ').unwrap_or(Meaning::Open);
    for line in lines {
        let mut signs = line
            .char_indices()
            .map(|(at, sign)| &line[at..at + sign.len_utf8()]);
        while let Some(first) = signs.next() {
            let second = if stride == 2 { signs.next() } else { None };
            // Of two characters for one cell, a marker may be either.
            let sign = match second {
                Some(second) if first == " " => second,
                _ => first,
            };
            rows.push_characters(sign)?;
        }
        for _ in cells_in(line)..cols {
            rows.push(' ', padding);
        }
        rows.end_row(line)?;
    }
    Ok(())
}

fn width(line: &str) -> usize {
    line.chars().count()
}

fn is_white(line: &str) -> bool {
    line.trim().is_empty()
}

/// Blank lines are rows as far as the header needs them.
fn lines_under_header<'a>(rows: &mut Rows, body: &'a str, header: Header) -> Vec<&'a str> {
    let all: Vec<&str> = body.lines().collect();
    let is_row_of_spaces = |line: &str| line.len() >= header.cols;
    for counts_spaces in [false, true] {
        let is_row = |line: &&str| !is_white(line) || (counts_spaces && is_row_of_spaces(line));
        let lines: Vec<&str> = all.iter().copied().filter(is_row).collect();
        if lines.len() == header.rows {
            if body.trim().lines().count() > lines.len() {
                rows.notes
                    .push("skipped the blank lines between the rows".into());
            }
            return lines;
        }
    }
    // The rows that are missing are taken from the blank lines above, and then from those below.
    let last_filled = all.iter().rposition(|line| !is_white(line));
    let filled_end = last_filled.map_or(0, |last| last + 1);
    let blank_at_top = all.iter().take_while(|line| is_white(line)).count();
    let start = blank_at_top.min(filled_end.saturating_sub(header.rows));
    let end = filled_end.max(header.rows).min(all.len());
    all[start..end].to_vec()
}

/// Blank lines are rows only where they can hardly be anything else.
fn lines_without_header<'a>(rows: &mut Rows<'a>, body: &'a str) -> Result<Vec<&'a str>> {
    let source = rows.source;
    let inner: Vec<&str> = body.lines().take(body.trim_end().lines().count()).collect();
    let filled: Vec<&str> = inner
        .iter()
        .copied()
        .filter(|line| !is_white(line))
        .collect();
    let is_enclosed = is_enclosed(source.legend, &filled);
    // Only where all rows are equally long has nothing been cut off, and a line of that many spaces
    // is a row too.
    let full_width = common_width(&filled);
    let is_row_of_spaces =
        |line: &&str| !is_enclosed && Some(line.len()) == full_width && is_white(line);

    let above = source.before(body).lines().rev();
    let below = body.lines().skip(inner.len());
    let mut lines: Vec<&str> = above.take_while(is_row_of_spaces).collect();
    lines.reverse();
    lines.extend(&inner);
    lines.extend(below.take_while(is_row_of_spaces));
    if lines.len() > inner.len() {
        rows.notes
            .push("took a line of spaces at the edge of the maze for a row".into());
    }
    if !is_enclosed && full_width.is_some() && filled.iter().all(|line| line.ends_with(' ')) {
        rows.notes.push(
            "took the spaces at the end of every row for no cells; a `rows cols` header keeps them"
                .into(),
        );
    }

    let is_gap = |line: &&str| is_white(line) && !is_row_of_spaces(line);
    let Some(&gap) = lines.iter().find(|line| is_gap(line)) else {
        return Ok(lines);
    };
    let row_numbers: Vec<usize> = (0..lines.len()).filter(|&at| !is_gap(&lines[at])).collect();
    let is_evenly_spaced = row_numbers
        .windows(2)
        .all(|pair| pair[1] - pair[0] == row_numbers[1] - row_numbers[0]);
    if is_evenly_spaced && row_numbers.len() >= 3 {
        lines.retain(|line| !is_gap(line));
        rows.notes
            .push("skipped the blank line after every row".into());
        return Ok(lines);
    }
    // An open row is an empty line only where trailing spaces were cut off, and never between outer
    // walls.
    let keeps_spaces = filled.iter().any(|line| line.ends_with(' '));
    if is_enclosed || keeps_spaces {
        let next_row = source.below(gap).trim_start_matches(['\r', '\n']);
        return source.error(next_row, PARTED);
    }
    rows.notes.push(format!(
        "took a blank line, such as line {}, for a row of open cells",
        source.line_of(gap)
    ));
    Ok(lines)
}

/// The width of `lines`, if it is the same for all.
fn common_width(lines: &[&str]) -> Option<usize> {
    let first = width(lines.first()?);
    lines
        .iter()
        .all(|line| width(line) == first)
        .then_some(first)
}

fn least_indent(lines: &[&str]) -> usize {
    let indents = lines
        .iter()
        .filter(|line| !is_white(line))
        .map(|line| line.len() - line.trim_ascii_start().len());
    indents.min().unwrap_or(0)
}

/// Whether the maze has an outer wall, as far as its top and its left side show.
fn is_enclosed(legend: &Legend, lines: &[&str]) -> bool {
    let indent = least_indent(lines);
    let is_edge =
        |sign: char| sign != ' ' && (legend.is_wall(sign) || legend.marker(sign).is_some());
    let begins_with_edge = |line: &str| {
        line.get(indent..)
            .is_some_and(|row| row.starts_with(is_edge))
    };
    let walls_at_left = lines.iter().filter(|line| begins_with_edge(line)).count();
    let top = lines.first().map_or("", |line| line.trim());
    let walls_at_top = top.matches(is_edge).count();
    let are_two_thirds = |walls: usize, length: usize| length >= 3 && walls * 3 >= length * 2;
    are_two_thirds(walls_at_left, lines.len()) && are_two_thirds(walls_at_top, width(top))
}

/// The white space left of a maze that has an outer wall. Without such a wall, leading spaces are
/// cells.
fn indent_of(legend: &Legend, lines: &[&str]) -> usize {
    let is_indented = is_enclosed(legend, lines) || lines.iter().all(|line| line.starts_with('\t'));
    if is_indented { least_indent(lines) } else { 0 }
}

/// As `print(*row)` writes it: under a top wall of `# # #`, every other character is a cell.
fn is_spaced_out(lines: &[&str], header: Option<Header>) -> bool {
    let [top, _, _, ..] = lines else {
        return false;
    };
    let is_top_spaced = top.split(' ').count() >= 3 && top.split(' ').all(|cell| width(cell) == 1);
    let has_spaces_between = |line: &&str| line.chars().skip(1).step_by(2).all(|sign| sign == ' ');
    let fits_header = header.is_none_or(|header| header.cols <= width(top).div_ceil(2));
    is_top_spaced && fits_header && lines.iter().all(has_spaces_between)
}

/// Whether there are blocks, and all of them come in pairs.
fn is_doubled(lines: &[&str]) -> bool {
    let is_in_pairs = |line: &&str| {
        let mut are_blocks = line.chars().map(|sign| BLOCKS.contains(&sign));
        while let Some(left) = are_blocks.next() {
            let right = are_blocks.next().unwrap_or(false);
            if left != right {
                return false;
            }
        }
        true
    };
    lines.len() >= 3
        && lines.iter().any(|line| line.contains(BLOCKS))
        && lines.iter().all(is_in_pairs)
}
