//! A maze in a terminal, with labels in its cells.
//!
//! The drawing is a grid of *squares*. Usually each cell is one square. Thin walls need squares of
//! their own, so then the cells take the odd rows and columns, and the walls lie between them:
//!
//! ```text
//! + - + - +     c  a cell
//! | c | c |     |  a thin wall, or the way between two cells
//! + - + - +     +  a corner, which is always drawn as wall
//! ```

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Color, Style};
use breadth_maze::{Cell, Direction, Grid};

use crate::output::{self, Out};

/// A terminal scrolls, but nobody follows a route over more lines than this.
const MAX_LINES: u32 = 130;
/// The columns that the frame takes.
const FRAME_WIDTH: usize = 2;

pub const START: Style = coloured(AnsiColor::Green);

pub const fn coloured(colour: AnsiColor) -> Style {
    Style::new().bold().fg_color(Some(Color::Ansi(colour)))
}

/// What stands in a square that is not plain floor or wall: a sign at its left, and a number at its
/// right.
#[derive(Default)]
pub struct Label {
    sign: Option<char>,
    number: String,
    style: Style,
}

impl Label {
    pub fn number(number: impl Display, style: Style) -> Self {
        Self {
            sign: None,
            number: number.to_string(),
            style,
        }
    }
}

/// The labels of a maze.
pub struct Labels {
    has_fences: bool,
    by_square: HashMap<Cell, Label>,
}

impl Labels {
    pub fn new(grid: &Grid) -> Self {
        Self {
            has_fences: grid.has_fences(),
            by_square: HashMap::new(),
        }
    }

    pub fn set(&mut self, cell: Cell, label: Label) {
        self.by_square.insert(self.square_of(cell), label);
    }

    /// Puts `sign` in `cell`, beside its number if it has one.
    pub fn mark(&mut self, cell: Cell, sign: char, style: Style) {
        self.mark_square(self.square_of(cell), sign, style);
    }

    /// Puts `sign` between `cell` and its neighbour in `direction`, if a square lies there.
    pub fn mark_way(&mut self, cell: Cell, direction: Direction, sign: char, style: Style) {
        if self.has_fences {
            self.mark_square(self.square_of(cell).toward(direction), sign, style);
        }
    }

    fn mark_square(&mut self, square: Cell, sign: char, style: Style) {
        let label = self.by_square.entry(square).or_default();
        label.sign = Some(sign);
        label.style = style;
    }

    fn square_of(&self, cell: Cell) -> Cell {
        let row = squares_before(self.has_fences, cell.row);
        let col = squares_before(self.has_fences, cell.col);
        Cell::new(row, col)
    }
}

/// Draws the maze if it fits, and says whether it did. The labels are made only if it may.
pub fn draw(grid: &Grid, labels: impl FnOnce() -> Labels, out: &mut Out) -> io::Result<bool> {
    let rows = squares_before(grid.has_fences(), grid.rows());
    let cols = squares_before(grid.has_fences(), grid.cols());
    let widest = output::width().saturating_sub(FRAME_WIDTH) / cols as usize;
    if rows > MAX_LINES || widest == 0 {
        return Ok(false);
    }
    let labels = labels().by_square;
    let digits = labels.values().map(|label| label.number.len()).max();
    let needed = 1 + digits.unwrap_or(0);
    if needed > widest {
        return Ok(false);
    }

    // A square looks square when it is two characters wide.
    let width = needed.max(widest.min(2));
    let wall = "█".repeat(width);
    let floor = " ".repeat(width);
    let rule = "─".repeat(cols as usize * width);
    writeln!(out, "┌{rule}┐")?;
    for row in 0..rows {
        write!(out, "│")?;
        for col in 0..cols {
            let square = Cell::new(row, col);
            match labels.get(&square) {
                Some(label) => write_label(label, width, out)?,
                None if is_wall(grid, square) => write!(out, "{wall}")?,
                None => write!(out, "{floor}")?,
            }
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "└{rule}┘")?;
    Ok(true)
}

fn write_label(label: &Label, width: usize, out: &mut Out) -> io::Result<()> {
    let Label { number, style, .. } = label;
    let sign = label.sign.unwrap_or(' ');
    if number.is_empty() {
        write!(out, "{style}{sign:width$}{style:#}")
    } else {
        write!(out, "{style}{:>width$}{style:#}", format!("{sign}{number}"))
    }
}

/// Along a row or a column, the squares that come before the cell with this index.
fn squares_before(has_fences: bool, index: u32) -> u32 {
    if has_fences { 2 * index + 1 } else { index }
}

fn is_wall(grid: &Grid, square: Cell) -> bool {
    if !grid.has_fences() {
        return !grid.is_open(square);
    }
    // A thin wall belongs to the cell above it or to its left. Those along the top and the left
    // edge have none there, and belong to the first cell.
    let row = square.row.saturating_sub(1) / 2;
    let col = square.col.saturating_sub(1) / 2;
    let cell = Cell::new(row, col);
    match (square.row % 2, square.col % 2) {
        (1, 1) => !grid.is_open(cell),
        (0, 1) if square.row == 0 => grid.is_fenced(cell, Direction::Up),
        (0, 1) => grid.is_fenced(cell, Direction::Down),
        (1, 0) if square.col == 0 => grid.is_fenced(cell, Direction::Left),
        (1, 0) => grid.is_fenced(cell, Direction::Right),
        _ => true,
    }
}
