//! A maze and its route in a terminal.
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
use std::io::{self, Write};

use anstyle::{AnsiColor, Color, Style};
use breadth_maze::{Cell, Direction, Grid, Route};

use crate::output::{self, Out};

/// A terminal scrolls, but nobody follows a route over more lines than this.
const MAX_LINES: u32 = 130;
/// The columns that the frame takes.
const FRAME_WIDTH: usize = 2;
/// In the order of [`Direction`].
const ARROWS: [char; 8] = ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'];

/// What stands in a square that is not plain floor or wall.
type Mark = (char, Style);

const ROUTE: Style = coloured(AnsiColor::Yellow);
const ROUTE_END: Mark = ('•', ROUTE);
const START: Mark = ('S', coloured(AnsiColor::Green));
const GOAL: Mark = ('G', coloured(AnsiColor::Red));

const fn coloured(colour: AnsiColor) -> Style {
    Style::new().bold().fg_color(Some(Color::Ansi(colour)))
}

/// Draws the maze if it fits, and says whether it did.
pub fn draw(
    grid: &Grid,
    route: Option<&Route>,
    ends: [&[Cell]; 2],
    out: &mut Out,
) -> io::Result<bool> {
    let rows = squares_before(grid, grid.rows());
    let cols = squares_before(grid, grid.cols());
    let room = output::width().saturating_sub(FRAME_WIDTH);
    if rows > MAX_LINES || cols as usize > room {
        return Ok(false);
    }
    let marks = marks(grid, route, ends);

    // A square looks square when it is two characters wide.
    let width = if cols as usize * 2 <= room { 2 } else { 1 };
    let wall = "█".repeat(width);
    let floor = " ".repeat(width);
    let rule = "─".repeat(cols as usize * width);
    writeln!(out, "┌{rule}┐")?;
    for row in 0..rows {
        write!(out, "│")?;
        for col in 0..cols {
            let square = Cell::new(row, col);
            match marks.get(&square) {
                Some((mark, style)) => write!(out, "{style}{mark:width$}{style:#}")?,
                None if is_wall(grid, square) => write!(out, "{wall}")?,
                None => write!(out, "{floor}")?,
            }
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "└{rule}┘")?;
    Ok(true)
}

/// Along a row or a column, the squares that come before the cell with this index.
fn squares_before(grid: &Grid, index: u32) -> u32 {
    if grid.has_fences() {
        2 * index + 1
    } else {
        index
    }
}

fn square_of(grid: &Grid, cell: Cell) -> Cell {
    let row = squares_before(grid, cell.row);
    let col = squares_before(grid, cell.col);
    Cell::new(row, col)
}

/// The marks by their squares. The ends come last, and so replace the route's.
fn marks(grid: &Grid, route: Option<&Route>, [starts, goals]: [&[Cell]; 2]) -> HashMap<Cell, Mark> {
    let mut marks = HashMap::new();
    if let Some(route) = route {
        for (cell, &step) in route.cells().zip(route.steps()) {
            let square = square_of(grid, cell);
            let arrow = (ARROWS[step as usize], ROUTE);
            marks.insert(square, arrow);
            if grid.has_fences() {
                marks.insert(square.toward(step), arrow);
            }
        }
        marks.insert(square_of(grid, route.end()), ROUTE_END);
    }
    for &start in starts {
        marks.insert(square_of(grid, start), START);
    }
    for &goal in goals {
        marks.insert(square_of(grid, goal), GOAL);
    }
    marks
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
