//! Drawings in ASCII: posts of `+` or `o`, joined by `-` and `|`.

use std::collections::BTreeMap;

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

/// The walls and the markers, as they are read line by line.
struct LineReader<'a> {
    source: Source<'a>,
    /// Characters from one post to the next.
    pitch: usize,
    rows: usize,
    cols: usize,
    /// The walls above each cell, with one more row for the bottom wall.
    above: Bits,
    /// The walls left of each cell, with one more column for the right wall.
    left: Bits,
    markers: [Vec<Cell>; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    /// `+--+  +`
    Posts,
    /// `|  |  |`
    Cells,
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let lines = unindented_lines(source, body)?;
    let is_marker = |byte: u8| source.legend.marker(char::from(byte)).is_some();
    // An `o` may have been named as a marker.
    let is_real_post = |byte: u8| is_post(byte) && !is_marker(byte);
    let is_wall_line = |line: &&str| line.bytes().any(|byte| is_real_post(byte) || byte == b'-');
    let top = lines[0];
    let bottom = lines[lines.len() - 1];
    if lines.len() == 1 || !is_wall_line(&bottom) {
        return source.error_after(bottom, "the drawing has no bottom wall: is it cut off?");
    }
    let walls: Vec<&str> = lines.iter().copied().filter(is_wall_line).collect();
    let pitch = pitch_of(&lines, is_real_post);
    let width = top.len() - 1;
    if pitch < 2 || !width.is_multiple_of(pitch) {
        return source.error(
            top,
            "the top wall needs evenly spaced posts, and one at each end",
        );
    }
    let Header { rows, cols } =
        Header::new(source, top, walls.len() as u64 - 1, (width / pitch) as u64)?;
    let mut reader = LineReader {
        source,
        pitch,
        rows,
        cols,
        above: Bits::zeros((rows + 1) * cols),
        left: Bits::zeros(rows * (cols + 1)),
        markers: Default::default(),
    };
    for (row, wall) in walls.iter().enumerate() {
        reader.read_line(wall, row, LineKind::Posts)?;
    }
    for (row, between) in lines[1..lines.len() - 1].split(is_wall_line).enumerate() {
        if between.is_empty() {
            let message = "two lines of posts with no row of cells between them; \
                           --start and --goal name markers";
            return source.error(walls[row + 1], message);
        }
        for line in between {
            reader.read_line(line, row, LineKind::Cells)?;
        }
    }
    let grid = Grid::all_open(rows, cols).with_fences(|cell, side| {
        let (row, col) = (cell.row as usize, cell.col as usize);
        match side {
            Direction::Up => reader.above.get(row * cols + col),
            _ => reader.left.get(row * (cols + 1) + col),
        }
    });
    Ok(Maze::new(grid, Form::WallDrawing, reader.markers))
}

/// The lines without the top wall's indent. They are ASCII, so a byte is a column.
fn unindented_lines<'a>(source: Source, body: &'a str) -> Result<Vec<&'a str>> {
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
    Ok(lines)
}

/// The commonest distance between two neighbouring posts, or the least one between bars where posts
/// are left out.
fn pitch_of(lines: &[&str], is_post: impl Fn(u8) -> bool) -> usize {
    let mut counts = BTreeMap::new();
    for line in lines {
        let mut previous_upright = None;
        for (at, byte) in line.bytes().enumerate() {
            if is_post(byte) || byte == b'|' {
                if let Some(previous) = previous_upright {
                    *counts.entry(at - previous).or_insert(0) += 1;
                }
                previous_upright = Some(at);
            }
        }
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

impl LineReader<'_> {
    /// Reads the walls above `row`, or those left of its cells.
    fn read_line(&mut self, line: &str, row: usize, kind: LineKind) -> Result<()> {
        let source = self.source;
        let has_posts = kind == LineKind::Posts;
        let width = self.cols * self.pitch + 1;
        if line.len() > width || (has_posts && line.len() < width) {
            let message = format!(
                "ragged rows: this line is {} wide, but the top wall is {width}",
                line.len()
            );
            return source.error_after(line, message);
        }
        for (at, byte) in line.bytes().enumerate() {
            let col = at / self.pitch;
            let on_post = at % self.pitch == 0;
            let marker = source.legend.marker(char::from(byte));
            match byte {
                b' ' | b'.' if marker.is_none() => {}
                b'-' | b'|' if has_posts && on_post => {}
                b'-' if has_posts => self.above.set(row * self.cols + col, true),
                b'|' if on_post => self.left.set(row * (self.cols + 1) + col, true),
                _ if on_post && is_post(byte) => {}
                _ if (is_post(byte) && marker.is_none()) || byte == b'|' => {
                    return source.error(
                        &line[at..],
                        "ragged rows: this is not in line with the posts",
                    );
                }
                _ => {
                    let Some(end) = marker else {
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
