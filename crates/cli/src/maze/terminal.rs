//! A maze and its route in a terminal.

use std::collections::HashMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Color, Style};
use breadth_maze::{Cell, Direction, Grid, Route};

use crate::output::{self, Out};

/// A terminal scrolls, but nobody follows a route over more lines than this.
const MAX_LINES: u32 = 130;

const ROUTE: Style = coloured(AnsiColor::Yellow);
const ENDS: [(char, Style); 2] = [
    ('S', coloured(AnsiColor::Green)),
    ('G', coloured(AnsiColor::Red)),
];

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
    // Thin walls get rows and columns of their own, between those of the cells.
    let scale = if grid.has_fences() { 2 } else { 1 };
    let [lines, places] = [grid.rows(), grid.cols()].map(|count| count * scale + scale - 1);
    let room = output::width().saturating_sub(2);
    if lines > MAX_LINES || places as usize > room {
        return Ok(false);
    }
    let place_of =
        |cell: Cell| Cell::new(cell.row * scale + scale - 1, cell.col * scale + scale - 1);
    let mut marks = HashMap::new();
    for (cell, &step) in route
        .into_iter()
        .flat_map(|route| route.cells().zip(route.steps()))
    {
        let arrow = (
            ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'][step as usize],
            ROUTE,
        );
        marks.insert(place_of(cell), arrow);
        if grid.has_fences() {
            marks.insert(place_of(cell).toward(step), arrow);
        }
    }
    marks.extend(route.map(|route| (place_of(route.end()), ('•', ROUTE))));
    marks.extend(
        ends.into_iter()
            .zip(ENDS)
            .flat_map(|(cells, mark)| cells.iter().map(move |&cell| (place_of(cell), mark))),
    );

    // Two characters make a square.
    let width = if places as usize * 2 <= room { 2 } else { 1 };
    let rule = "─".repeat(places as usize * width);
    writeln!(out, "┌{rule}┐")?;
    for row in 0..lines {
        write!(out, "│")?;
        for place in (0..places).map(|col| Cell::new(row, col)) {
            match marks.get(&place) {
                Some((mark, style)) => write!(out, "{style}{mark:width$}{style:#}")?,
                None => write!(
                    out,
                    "{}",
                    if is_wall(grid, place) { "█" } else { " " }.repeat(width)
                )?,
            }
        }
        writeln!(out, "│")?;
    }
    writeln!(out, "└{rule}┘").map(|()| true)
}

fn is_wall(grid: &Grid, place: Cell) -> bool {
    if !grid.has_fences() {
        return !grid.is_open(place);
    }
    let cell = Cell::new(
        place.row.saturating_sub(1) / 2,
        place.col.saturating_sub(1) / 2,
    );
    match (place.row % 2, place.col % 2) {
        (1, 1) => !grid.is_open(cell),
        (0, 1) => grid.is_fenced(
            cell,
            if place.row == 0 {
                Direction::Up
            } else {
                Direction::Down
            },
        ),
        (1, 0) => grid.is_fenced(
            cell,
            if place.col == 0 {
                Direction::Left
            } else {
                Direction::Right
            },
        ),
        _ => true,
    }
}
