//! Drawings in ASCII: posts of `+` or `o`, joined by `-` and `|`.

use crate::bits::Bits;
use crate::read::error::Result;
use crate::read::text::rows::Header;
use crate::read::text::source::Source;
use crate::{Cell, Direction, Form, Grid, Maze};

const EXPECTED: &str =
    "a post (+ or o), a wall (- or |), a space, S or A (start), or E, G or B (goal)";

fn is_post(byte: u8) -> bool {
    matches!(byte, b'+' | b'o' | b'O')
}

/// Whether `line` is the top of a drawing.
pub fn begins(line: &str) -> bool {
    let line = line.trim().as_bytes();
    line.len() >= 3
        && is_post(line[0])
        && (line.contains(&b'-') || (line[1] == b' ' && is_post(line[line.len() - 1])))
}

struct Drawing<'a> {
    source: Source<'a>,
    /// Characters from one post to the next.
    pitch: usize,
    rows: usize,
    cols: usize,
    markers: [Vec<Cell>; 2],
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let indent = body.len() - body.trim_ascii_start().len();
    let mut lines = Vec::new();
    for line in body.trim_end().lines().map(str::trim_end) {
        if let Some(at) = line.find(|found: char| !found.is_ascii()) {
            return source.unknown(&line[at..], EXPECTED);
        }
        let (margin, line) = line.split_at(indent.min(line.len()));
        if !margin.trim().is_empty() {
            return source.error(
                margin.trim_start(),
                "ragged rows: this line begins left of the top wall",
            );
        }
        lines.push(line);
    }
    let is_marker = |byte: u8| source.legend.marker(char::from(byte)).is_some();
    let is_wall_line = |line: &&str| {
        line.bytes()
            .any(|byte| (is_post(byte) && !is_marker(byte)) || byte == b'-')
    };
    let (top, bottom) = (lines[0], lines[lines.len() - 1]);
    if lines.len() == 1 || !is_wall_line(&bottom) {
        return source.error_after(bottom, "the drawing has no bottom wall: is it cut off?");
    }
    let walls: Vec<&str> = lines.iter().copied().filter(is_wall_line).collect();
    let pitch = pitch_of(&lines, |byte| is_post(byte) && !is_marker(byte));
    let width = top.len() - 1;
    if pitch < 2 || !width.is_multiple_of(pitch) {
        return source.error(
            top,
            "the top wall needs evenly spaced posts, and one at each end",
        );
    }
    let Header { rows, cols } =
        Header::new(source, top, walls.len() as u64 - 1, (width / pitch) as u64)?;
    let mut drawing = Drawing {
        source,
        pitch,
        rows,
        cols,
        markers: Default::default(),
    };
    let mut above = Bits::zeros((rows + 1) * cols);
    let mut left = Bits::zeros(rows * (cols + 1));
    for (row, wall) in walls.iter().enumerate() {
        drawing.read_line(wall, row, &mut above, true)?;
    }
    for (row, between) in lines[1..lines.len() - 1].split(is_wall_line).enumerate() {
        if between.is_empty() {
            return source.error(
                walls[row + 1],
                "two lines of posts with no row of cells between them; --start and --goal name markers",
            );
        }
        between
            .iter()
            .try_for_each(|line| drawing.read_line(line, row, &mut left, false))?;
    }
    let grid = Grid::all_open(rows, cols).with_fences(|cell, side| match side {
        Direction::Up => above.get(cell.row as usize * cols + cell.col as usize),
        _ => left.get(cell.row as usize * (cols + 1) + cell.col as usize),
    });
    Ok(Maze::new(grid, Form::WallDrawing, drawing.markers))
}

/// The commonest distance between two neighbouring posts, or the least one between bars where posts
/// are left out.
fn pitch_of(lines: &[&str], is_post: impl Fn(u8) -> bool + Copy) -> usize {
    let mut counts = std::collections::BTreeMap::new();
    for line in lines {
        let uprights = line
            .bytes()
            .enumerate()
            .filter(|&(_, byte)| is_post(byte) || byte == b'|')
            .map(|(at, _)| at);
        uprights
            .clone()
            .zip(uprights.skip(1))
            .for_each(|(left, right)| *counts.entry(right - left).or_insert(0) += 1);
    }
    let commonest = counts
        .iter()
        .max_by_key(|&(_, &count)| count)
        .map_or(0, |(&gap, _)| gap);
    counts
        .into_keys()
        .find(|&gap| gap > 1 && commonest.is_multiple_of(gap))
        .unwrap_or(commonest)
}

impl Drawing<'_> {
    /// Reads the walls above `row`, or those left of its cells, into `fences`.
    fn read_line(
        &mut self,
        line: &str,
        row: usize,
        fences: &mut Bits,
        has_posts: bool,
    ) -> Result<()> {
        let (source, width) = (self.source, self.cols * self.pitch + 1);
        if line.len() > width || (has_posts && line.len() < width) {
            let message = format!(
                "ragged rows: this line is {} wide, but the top wall is {width}",
                line.len()
            );
            return source.error_after(line, message);
        }
        for (at, byte) in line.bytes().enumerate() {
            let (col, on_post) = (at / self.pitch, at % self.pitch == 0);
            match byte {
                b' ' | b'.' if source.legend.marker(char::from(byte)).is_none() => {}
                b'-' | b'|' if has_posts && on_post => {}
                b'-' if has_posts => fences.set(row * self.cols + col, true),
                b'|' if on_post => fences.set(row * (self.cols + 1) + col, true),
                _ if on_post && is_post(byte) => {}
                _ if (is_post(byte) && source.legend.marker(char::from(byte)).is_none())
                    || byte == b'|' =>
                {
                    return source.error(
                        &line[at..],
                        "ragged rows: this is not in line with the posts",
                    );
                }
                _ => {
                    let Some(end) = source.legend.marker(char::from(byte)) else {
                        return source.unknown(&line[at..], EXPECTED);
                    };
                    // In a gap of the outer wall, a marker stands for the cell inside.
                    self.markers[end].push(Cell::new(
                        row.min(self.rows - 1) as u32,
                        col.min(self.cols - 1) as u32,
                    ));
                }
            }
        }
        Ok(())
    }
}
