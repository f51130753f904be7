//! Mazes of `#`, `.` and spaces.

use breadth_text::{cells, is_blank};

use super::digits::unbroken_lines;
use super::rows::{Header, Rows, Source};
use super::{Form, Maze, Result};

const EXPECTED: &str =
    "# (wall), . or a space (open), S or A (start), or E, G or B (goal); other walls must be named (--wall)";

/// How the cells of a row are set out.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// One character each, with white space only around the row.
    Packed,
    /// Between commas, semicolons, tabs or single spaces.
    Separated,
    /// One character each, and a space is an open cell.
    OpenSpaces,
}

pub fn read(source: Source, body: &str, header: Option<Header>) -> Result<Maze> {
    let mut rows = Rows::new(source, header);
    match layout_of(source, body) {
        Layout::OpenSpaces => push_padded(&mut rows, body, header)?,
        layout => {
            for line in unbroken_lines(&mut rows, body)? {
                if layout == Layout::Packed {
                    push_characters(&mut rows, line.trim().trim_matches('"'))?;
                } else {
                    push_separated(&mut rows, line)?;
                }
                rows.end_row(line)?;
            }
        }
    }
    rows.finish(Form::Characters)
}

fn layout_of(source: Source, body: &str) -> Layout {
    let is_wall = |character| if source.walls.is_empty() { character == '#' } else { source.names_wall(character) };
    let lines = || body.lines().map(str::trim).filter(|line| !is_blank(line));
    let delimits = |character| matches!(character, ',' | ';' | '\t') && !is_wall(character);
    if lines().next().is_some_and(|line| line.contains(delimits) && cells(line).nth(1).is_some()) {
        return Layout::Separated;
    }
    let has_dots = body
        .chars()
        .any(|found| !is_wall(found) && !breadth_text::is_separator(found) && super::rows::marker(found).is_none());
    if !lines().any(|line| line.contains(' ')) {
        if has_dots && !is_wall(' ') { Layout::Packed } else { Layout::OpenSpaces }
    } else if has_dots
        && lines().all(|line| line.chars().enumerate().all(|(at, found)| (found == ' ') == (at % 2 == 1)))
    {
        Layout::Separated
    } else {
        Layout::OpenSpaces
    }
}

pub fn push_characters(rows: &mut Rows, row: &str) -> Result<()> {
    let source = rows.source;
    for (at, character) in row.char_indices() {
        match character {
            '#' if source.walls.is_empty() => rows.open.push(false),
            _ if source.names_wall(character) => rows.open.push(false),
            '.' | ' ' => rows.open.push(true),
            _ if rows.push_marker(character) => {}
            _ if !source.walls.is_empty() && !character.is_control() => rows.open.push(true),
            _ => return source.unknown(&row[at..], EXPECTED),
        }
    }
    Ok(())
}

fn push_separated(rows: &mut Rows, line: &str) -> Result<()> {
    rows.source.refuse_empty_tab_cell(line)?;
    for cell in cells(line) {
        let cell = rows.source.filled(cell)?;
        if cell.chars().nth(1).is_some() {
            return rows.source.not_one_cell(cell);
        }
        push_characters(rows, cell)?;
    }
    Ok(())
}

/// Reads rows that may have lost their trailing spaces, or gained some. A blank line among them is an open row.
fn push_padded(rows: &mut Rows, body: &str, header: Option<Header>) -> Result<()> {
    let source = rows.source;
    let mut lines: Vec<&str> = body.trim_end().lines().map(str::trim_end).collect();
    // Under a header, blank lines at either end are rows as far as they are needed.
    let surplus = header.map_or(lines.len(), |header| lines.len().saturating_sub(header.rows));
    lines.drain(..lines.iter().take(surplus).take_while(|line| line.is_empty()).count());
    if let Some(header) = header {
        let blank = body[body.trim_end().len()..].lines().skip(1).map(|line| &line[..0]);
        lines.extend(blank.take(header.rows.saturating_sub(lines.len())));
    }
    let indent = indent_of(source, &lines);
    lines.iter_mut().for_each(|line| *line = &line[indent.min(line.len())..]);
    let is_solid = |line: &str| line.len() >= 3 && line.chars().all(|found| found == '#' || source.names_wall(found));
    let parts_two = |around: &&[&str]| is_solid(around[0]) && around[1].is_empty() && is_solid(around[2]);
    if let Some(around) = lines.windows(3).find(parts_two).filter(|_| header.is_none()) {
        return source.error(around[2], super::digits::PARTED);
    }
    // As `print(*row)` writes it: under a top wall of `# # #`, every other character is a cell.
    let is_spaced_out = lines.len() >= 3
        && lines[0].split(' ').count() >= 3
        && lines[0].split(' ').all(|cell| cell.chars().count() == 1)
        && lines.iter().all(|line| line.chars().skip(1).step_by(2).all(|between| between == ' '))
        && header.is_none_or(|header| header.cols <= lines[0].len().div_ceil(2));
    let stride = 1 + usize::from(is_spaced_out);
    let width = |line: &str| line.chars().count().div_ceil(stride);
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let cols = header.map_or(widest, |header| header.cols);
    Header::new(source, body, lines.len().max(1) as u64, cols as u64)?;
    for line in lines {
        let mut cells = line.char_indices().step_by(stride);
        cells.try_for_each(|(at, cell)| push_characters(rows, &line[at..at + cell.len_utf8()]))?;
        (width(line)..cols).for_each(|_| rows.open.push(!source.names_wall(' ')));
        rows.end_row(line)?;
    }
    Ok(())
}

/// The white space left of a maze that has an outer wall. Without such a wall, leading spaces are open cells.
fn indent_of(source: Source, lines: &[&str]) -> usize {
    let indent = |line: &&str| line.len() - line.trim_ascii_start().len();
    let least = lines.iter().filter(|line| !line.is_empty()).map(indent).min().unwrap_or(0);
    let is_wall = |character: char| character == '#' || source.names_wall(character);
    let is_edge = |character: char| is_wall(character) || super::rows::marker(character).is_some();
    let walled = lines.iter().filter(|line| line.get(least..).is_some_and(|row| row.starts_with(is_edge))).count();
    let top = lines.first().map_or("", |line| line.trim_start());
    let is_enclosed = lines.len() >= 3
        && walled * 3 >= lines.len() * 2
        && top.matches(is_wall).count() * 3 >= top.chars().count().max(3) * 2;
    if is_enclosed || lines.iter().all(|line| line.starts_with('\t')) { least } else { 0 }
}
