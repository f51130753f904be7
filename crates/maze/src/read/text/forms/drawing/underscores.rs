//! Drawings with one line for each row: `|` is a wall left of a cell, and `_` the wall below it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::read::error::Result;
use crate::read::text::rows::Header;
use crate::read::text::source::Source;
use crate::{Cell, Direction, Form, Grid, Maze};

const EXPECTED: &str = "a wall (_ or |), a space, S or A (start), or E, G or B (goal)";

/// The characters that a cell and its bar may take.
const PITCHES: RangeInclusive<usize> = 2..=4;

/// Whether `line` is a top wall. In a grid of characters an underscore may be an open cell, but
/// then stands beside other signs.
pub fn begins(line: &str) -> bool {
    let is_of_top_wall = |sign| matches!(sign, '_' | ' ' | '.' | '\r');
    line.matches('_').count() >= 2 && line.chars().all(is_of_top_wall)
}

pub fn read(source: Source, body: &str) -> Result<Maze> {
    let lines: Vec<&str> = body.trim_end().lines().map(str::trim_end).collect();
    let mut bars = BTreeSet::new();
    for line in &lines {
        let is_unknown = |sign: char| {
            !"_|. ".contains(sign) && (!sign.is_ascii() || source.legend.marker(sign).is_none())
        };
        if let Some(at) = line.find(is_unknown) {
            return source.unknown(&line[at..], EXPECTED);
        }
        bars.extend(line.match_indices('|').map(|(at, _)| at));
    }
    let (Some(&left), Some(&right)) = (bars.first(), bars.last()) else {
        return source.error_after(body, "the drawing has no side walls");
    };
    let fits_all_bars = |pitch: &usize| bars.iter().all(|bar| (bar - left) % pitch == 0);
    let Some(pitch) = PITCHES.into_iter().find(fits_all_bars) else {
        return source.error(
            body,
            "ragged rows: the bars of this drawing are not in line",
        );
    };
    let rows = lines.len() - 1;
    let cols = (right - left) / pitch;
    let size = Header::new(source, body, rows as u64, cols as u64)?;

    let sign_at = |line: usize, column: usize| lines.get(line)?.as_bytes().get(column).copied();
    // Line 0 is the top wall, so a row has its bars on line `row + 1`, and the walls above it on
    // line `row`.
    let is_fenced = |cell: Cell, side: Direction| {
        let column = left + cell.col as usize * pitch;
        match side {
            Direction::Up => {
                (1..pitch).any(|step| sign_at(cell.row as usize, column + step) == Some(b'_'))
            }
            _ => sign_at(cell.row as usize + 1, column) == Some(b'|'),
        }
    };
    let mut markers = [Vec::new(), Vec::new()];
    for (row, line) in lines[1..].iter().enumerate() {
        for (at, sign) in line.char_indices() {
            if let Some(end) = source.legend.marker(sign) {
                let col = (at.saturating_sub(left) / pitch).min(size.cols - 1);
                markers[end].push(Cell::new(row as u32, col as u32));
            }
        }
    }
    let grid = Grid::all_open(size.rows, size.cols).with_fences(is_fenced);
    let mut maze = Maze::new(grid, Form::WallDrawing, markers);
    if maze.markers.iter().any(|cells| !cells.is_empty()) {
        maze.notes
            .push("a marker takes the place of an underscore, so no wall was read below it".into());
    }
    Ok(maze)
}
