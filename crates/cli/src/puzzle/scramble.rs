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

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let size = arguments.size;
    let goal = arguments.goal.read()?.board(size).map_err(Failure::input)?;
    for board in scrambles(&goal, arguments.seed).take(arguments.count) {
        interrupt::check()?;
        if options.format == Format::Json {
            let object = json!({
                "board": board.to_string(),
                "rows": size.rows(),
                "cols": size.cols(),
                "tiles": board.tiles(),
            });
            write_json(out, &object)?;
        } else {
            writeln!(out, "{board}")?;
        }
    }
    Ok(())
}
