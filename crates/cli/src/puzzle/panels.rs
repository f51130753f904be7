//! Boards side by side on the terminal.

use std::io::{self, Write};

use anstyle::Style;
use breadth_puzzle::{Board, Size};

use crate::output::{self, DIM, Out};

/// The columns between two panels.
const GAP: usize = 3;
const MOVED: Style = Style::new().bold().invert();

/// A board with its heading, and the cell of the tile that has just moved.
pub struct Panel {
    pub heading: String,
    pub board: Board,
    pub moved: Option<usize>,
}

impl Panel {
    pub fn new(heading: &str, board: &Board) -> Self {
        Self {
            heading: heading.into(),
            board: board.clone(),
            moved: None,
        }
    }

    fn row_text(&self, row: usize, digits: usize) -> String {
        let cols = self.board.size().cols();
        let mut texts = Vec::new();
        for cell in row * cols..(row + 1) * cols {
            texts.push(match self.board.tiles()[cell] {
                0 => format!("{:>digits$}", "_"),
                tile if self.moved == Some(cell) => format!("{MOVED}{tile:digits$}{MOVED:#}"),
                tile => format!("{tile:digits$}"),
            });
        }
        texts.join(" ")
    }
}

/// The columns that the parts of a panel take.
pub struct Widths {
    tile: usize,
    board: usize,
    panel: usize,
}

impl Widths {
    pub fn new(size: Size, longest_heading: usize) -> Self {
        let largest_tile = size.cells() - 1;
        let tile = largest_tile.to_string().len();
        // There is a space between two tiles.
        let board = size.cols() * (tile + 1) - 1;
        let panel = board.max(longest_heading);
        Self { tile, board, panel }
    }

    /// How many panels fit side by side, which may be none.
    pub fn panels_across(&self) -> usize {
        (output::width() + GAP) / (self.panel + GAP)
    }
}

/// Draws boards of one size side by side. If even one is too wide, it draws nothing.
pub fn write_panels(panels: &[Panel], out: &mut Out) -> io::Result<()> {
    let size = panels[0].board.size();
    let longest_heading = panels.iter().map(|panel| panel.heading.len()).max();
    let widths = Widths::new(size, longest_heading.unwrap_or(0));
    let across = widths.panels_across();
    if across == 0 {
        return Ok(());
    }
    let between_headings = " ".repeat(GAP);
    let between_boards = " ".repeat(widths.panel - widths.board + GAP);

    for band in panels.chunks(across) {
        let padded = |panel: &Panel| format!("{:1$}", panel.heading, widths.panel);
        let headings: Vec<String> = band.iter().map(padded).collect();
        let headings = headings.join(&between_headings);
        writeln!(out, "{DIM}{}{DIM:#}", headings.trim_end())?;
        for row in 0..size.rows() {
            let row_text = |panel: &Panel| panel.row_text(row, widths.tile);
            let rows: Vec<String> = band.iter().map(row_text).collect();
            writeln!(out, "{}", rows.join(&between_boards))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
