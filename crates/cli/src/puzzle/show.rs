//! Solutions for people.

use std::io::{self, Write};

use breadth_puzzle::{Board, Move, Unsolvable};

use super::input::Letters;
use super::panels::{Panel, Widths, write_panels};
use crate::output::{BOLD, Out};

/// Of a longer solution only some boards are shown, so that they fill about this many lines.
const MAX_LINES: usize = 120;
const MAX_LETTERS: usize = 4000;

pub fn meaning(letters: Letters) -> &'static str {
    match letters {
        Letters::Blank => {
            "each letter is the way the blank goes; --letters tile gives the way the tile goes"
        }
        Letters::Tile => "each letter is the way the tile goes",
    }
}

pub fn solution(
    board: &Board,
    moves: &[Move],
    verdict: &str,
    letters: Letters,
    out: &mut Out,
) -> io::Result<()> {
    write_panels(&solution_panels(board, moves, letters), out)?;
    writeln!(out, "{BOLD}{verdict}{BOLD:#}")?;
    if moves.is_empty() {
        return Ok(());
    }
    let shown = &moves[..moves.len().min(MAX_LETTERS)];
    write!(out, "{}", letters.spell(shown))?;
    if shown.len() < moves.len() {
        write!(out, "… (--format json prints them all)")?;
    }
    writeln!(out, "\n({})", meaning(letters))
}

/// The start, the end, and as many evenly spaced boards between them as there is room for.
fn solution_panels(start: &Board, moves: &[Move], letters: Letters) -> Vec<Panel> {
    let longest_heading = format!("{}: U", moves.len()).len();
    let across = Widths::new(start.size(), longest_heading).panels_across();
    // A panel has a heading above its rows, and an empty line below them.
    let down = MAX_LINES / (start.size().rows() + 2);
    let after_start = (across * down).max(2) - 1;
    let stride = moves.len().div_ceil(after_start).max(1);

    let mut panels = vec![Panel::new("start", start)];
    let mut board = start.clone();
    for (number, &step) in (1_usize..).zip(moves) {
        // The tile goes to where the blank is now.
        let moved = Some(board.blank());
        board.slide(step);
        if number.is_multiple_of(stride) || number == moves.len() {
            panels.push(Panel {
                heading: format!("{number}: {}", letters.turn(step).letter()),
                board: board.clone(),
                moved,
            });
        }
    }
    panels
}

pub fn unsolvable(
    [board, goal]: [&Board; 2],
    reason: &Unsolvable,
    out: &mut Out,
) -> io::Result<()> {
    write_panels(&[Panel::new("start", board), Panel::new("goal", goal)], out)?;
    writeln!(out, "{BOLD}Unsolvable:{BOLD:#} {reason}.")
}
