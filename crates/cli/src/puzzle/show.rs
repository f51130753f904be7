//! Boards and solutions for people.

use std::io::{self, Write};

use anstyle::Style;
use breadth_puzzle::{Board, Move, Unsolvable};

use super::input::Letters;
use crate::output::{self, BOLD, DIM, Out};

/// Of a longer solution only some boards are shown, so that they fill about this many lines.
const MAX_LINES: usize = 120;
const MAX_LETTERS: usize = 4000;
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
}

pub fn meaning(letters: Letters) -> &'static str {
    match letters {
        Letters::Blank => {
            "each letter is the way the blank goes; --letters tile gives the way the tile goes"
        }
        Letters::Tile => "each letter is the way the tile goes",
    }
}

/// The characters that a tile and a whole panel take, and how many panels fit in a line.
fn measure(board: &Board, heading: usize) -> (usize, usize, usize) {
    let digits = (board.size().cells() - 1).to_string().len();
    let width = (board.size().cols() * (digits + 1) - 1).max(heading);
    (digits, width, (output::width() + GAP) / (width + GAP))
}

/// Draws boards of one size side by side, unless they are too wide.
pub fn panels(panels: &[Panel], out: &mut Out) -> io::Result<()> {
    let (size, heading) = (
        panels[0].board.size(),
        panels
            .iter()
            .map(|panel| panel.heading.len())
            .max()
            .unwrap_or(0),
    );
    let (digits, width, across) = measure(&panels[0].board, heading);
    for band in panels.chunks(across.max(1)).filter(|_| across > 0) {
        let headings: Vec<String> = band
            .iter()
            .map(|panel| format!("{:width$}", panel.heading))
            .collect();
        writeln!(
            out,
            "{DIM}{}{DIM:#}",
            headings.join(&" ".repeat(GAP)).trim_end()
        )?;
        for row in 0..size.rows() {
            let row_of = |Panel { board, moved, .. }: &Panel| {
                let tile = |cell: usize| match board.tiles()[cell] {
                    0 => format!("{:>digits$}", "_"),
                    tile if *moved == Some(cell) => format!("{MOVED}{tile:digits$}{MOVED:#}"),
                    tile => format!("{tile:digits$}"),
                };
                (row * size.cols()..(row + 1) * size.cols())
                    .map(tile)
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let gap = " ".repeat(width + 1 + GAP - size.cols() * (digits + 1));
            writeln!(
                out,
                "{}",
                band.iter().map(row_of).collect::<Vec<_>>().join(&gap)
            )?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn solution(
    board: &Board,
    moves: &[Move],
    verdict: &str,
    letters: Letters,
    out: &mut Out,
) -> io::Result<()> {
    let across = measure(board, moves.len().to_string().len() + 3).2;
    let stride = moves
        .len()
        .div_ceil((MAX_LINES / (board.size().rows() + 2) * across).max(2) - 1)
        .max(1);
    let (mut shown, mut board) = (vec![Panel::new("start", board)], board.clone());
    for (number, &step) in (1_usize..).zip(moves) {
        let moved = Some(board.blank());
        board.slide(step);
        if number.is_multiple_of(stride) || number == moves.len() {
            shown.push(Panel {
                heading: format!("{number}: {}", letters.turn(step).letter()),
                board: board.clone(),
                moved,
            });
        }
    }
    panels(&shown, out)?;
    writeln!(out, "{BOLD}{verdict}{BOLD:#}")?;
    if !moves.is_empty() {
        let rest = if moves.len() > MAX_LETTERS {
            "… (--format json prints them all)"
        } else {
            ""
        };
        writeln!(
            out,
            "{}{rest}\n({})",
            letters.spell(&moves[..moves.len().min(MAX_LETTERS)]),
            meaning(letters)
        )?;
    }
    Ok(())
}

pub fn unsolvable(
    [board, goal]: [&Board; 2],
    reason: &Unsolvable,
    out: &mut Out,
) -> io::Result<()> {
    panels(&[Panel::new("start", board), Panel::new("goal", goal)], out)?;
    writeln!(out, "{BOLD}Unsolvable:{BOLD:#} {reason}.")
}
