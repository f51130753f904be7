//! `breadth puzzle check`.

use std::io::Write;

use breadth_draw::counted;
use breadth_puzzle::read_moves_with_notes;
use breadth_shell::{Failure, Input, Result, note};
use clap::Args;
use serde_json::json;

use super::input::{BoardArguments, read_file};
use super::panels::{Panel, write_panels};
use super::show;
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, write_json};

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardArguments,
    /// The letters U, D, L and R, perhaps with counts as in R2D3, or @FILE for a file of them
    #[arg(long)]
    moves: String,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let (start, goal) = arguments.board.board_and_goal()?;
    let input = match arguments.moves.strip_prefix('@') {
        Some(path) => read_file(Some(path.as_ref()), "moves")?,
        None => Input {
            name: Some("--moves".into()),
            bytes: arguments.moves.clone().into(),
        },
    };
    let moves = read_moves_with_notes(&input.bytes, note).map_err(|error| input.invalid(error))?;
    let letters = arguments.board.letters;
    let meaning = show::meaning(letters);

    let mut board = start.clone();
    for (number, &step) in (1_usize..).zip(&moves) {
        if !board.slide(letters.turn(step)) {
            let letter = step.letter();
            return Err(Failure::input(format!(
                "move {number} ({letter}) goes off the edge of the board ({meaning})"
            )));
        }
    }

    let solves = board == goal;
    match options.format {
        Format::Json => {
            let board = board.to_string();
            let object = json!({"solves": solves, "length": moves.len(), "board": board});
            write_json(out, &object)?;
        }
        Format::Judge => writeln!(out, "{}", if solves { "yes" } else { "no" })?,
        Format::Human => {
            let panels = [
                Panel::new("start", &start),
                Panel::new("end", &board),
                Panel::new("goal", &goal),
            ];
            write_panels(&panels, out)?;
            let verdict = if solves { "Solved" } else { "Not solved" };
            let moves = counted(moves.len(), "move");
            writeln!(out, "{BOLD}{verdict} after {moves}.{BOLD:#}")?;
            writeln!(out, "({meaning})")?;
        }
    }
    Ok(())
}
