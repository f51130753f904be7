//! `breadth puzzle scramble`.

use std::io::Write;

use breadth_puzzle::{Size, scrambles};
use breadth_shell::{Failure, Result, interrupt};
use clap::Args;
use serde_json::json;

use super::input::GoalArgument;
use crate::options::{Format, Options};
use crate::output::{Out, write_json};
use crate::values;

#[derive(Args)]
pub struct Arguments {
    /// The size
    #[arg(value_name = "ROWSxCOLS", value_parser = values::board_size)]
    size: Size,
    /// The same seed gives the same boards
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many boards
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: usize,
    #[command(flatten)]
    goal: GoalArgument,
}

pub fn run(
    &Arguments {
        size,
        seed,
        count,
        ref goal,
    }: &Arguments,
    options: &Options,
    out: &mut Out,
) -> Result {
    for board in scrambles(&goal.read()?.board(size).map_err(Failure::input)?, seed).take(count) {
        interrupt::check()?;
        let text = board.to_string();
        match options.format {
            Format::Json => write_json(
                out,
                &json!({"board": text, "rows": size.rows(), "cols": size.cols(), "tiles": board.tiles()}),
            )?,
            _ => writeln!(out, "{text}")?,
        }
    }
    Ok(())
}
