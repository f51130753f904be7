//! `breadth puzzle check`.

use std::io::Write;

use breadth_draw::counted;
use breadth_puzzle::read_moves_with_notes;
use breadth_shell::{Failure, Input, Result, note};
use clap::Args;
use serde_json::json;

use super::input::{BoardArguments, MAX_BYTES};
use super::show::{self, Panel};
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
        Some(path) => Input::read(Some(path.as_ref()), MAX_BYTES, "moves")?,
        None => Input {
            name: Some("--moves".into()),
            bytes: arguments.moves.clone().into(),
        },
    };
    let moves = read_moves_with_notes(&input.bytes, note).map_err(|error| input.invalid(error))?;
    let letters = arguments.board.letters;
    let mut board = start.clone();
    if let Some(index) = moves
        .iter()
        .position(|&step| !board.slide(letters.turn(step)))
    {
        let (letter, meaning) = (moves[index].letter(), show::meaning(letters));
        return Err(Failure::input(format!(
            "move {} ({letter}) goes off the edge of the board ({meaning})",
            index + 1
        )));
    }
    let solves = board == goal;
    match options.format {
        Format::Json => write_json(
            out,
            &json!({"solves": solves, "length": moves.len(), "board": board.to_string()}),
        )?,
        Format::Judge => writeln!(out, "{}", if solves { "yes" } else { "no" })?,
        Format::Human => {
            show::panels(
                &[
                    Panel::new("start", &start),
                    Panel::new("end", &board),
                    Panel::new("goal", &goal),
                ],
                out,
            )?;
            let verdict = if solves { "Solved" } else { "Not solved" };
            writeln!(
                out,
                "{BOLD}{verdict} after {}.{BOLD:#}\n({})",
                counted(moves.len(), "move"),
                show::meaning(letters)
            )?;
        }
    }
    Ok(())
}
