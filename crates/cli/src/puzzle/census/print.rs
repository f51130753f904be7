//! The counts of a census, in each format.

use std::io::{self, Write};

use breadth::Tally;
use breadth_draw::{counted, grouped};
use breadth_puzzle::Board;
use serde_json::{Value, json};

use crate::options::Format;
use crate::output::{BOLD, Out, search_json, write_json, write_work};
use crate::puzzle::panels::{Panel, write_panels};

const MAX_BOARDS_SHOWN: usize = 5;
/// The columns of the longest bar.
const BAR_WIDTH: u128 = 40;
/// The end of a bar, from no eighths of a column to seven.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub fn write_tally(tally: &Tally<Board>, format: Format, out: &mut Out) -> io::Result<()> {
    match format {
        Format::Judge => {
            for states in &tally.layers {
                writeln!(out, "{states}")?;
            }
            Ok(())
        }
        Format::Json => {
            let mut object = tally_json("solved", tally);
            object["farthest"] = tally.farthest.iter().map(Board::to_string).collect();
            write_json(out, &object)
        }
        Format::Human => write_human(tally, out),
    }
}

pub fn tally_json<S>(status: &str, tally: &Tally<S>) -> Value {
    let answer = json!({
        "layers": tally.layers,
        "total": tally.total(),
        "complete": tally.complete,
        "resumed_layers": tally.resumed_layers,
    });
    search_json(status, answer, tally.storage.name(), &tally.stats)
}

fn write_human(tally: &Tally<Board>, out: &mut Out) -> io::Result<()> {
    write_work(out, tally.storage, &tally.stats)?;
    if tally.resumed_layers > 0 {
        let layers = counted(tally.resumed_layers, "layer");
        writeln!(out, "The work folder already held {layers}.")?;
    }
    let last = tally.layers.len() - 1;
    if !tally.farthest.is_empty() {
        writeln!(out, "\nBoards at distance {last}:")?;
        let boards = tally.farthest.iter().take(MAX_BOARDS_SHOWN);
        let panels: Vec<Panel> = boards.map(|board| Panel::new("", board)).collect();
        write_panels(&panels, out)?;
    }
    write_histogram(&tally.layers, out)?;

    let total = counted(tally.total(), "state");
    let summary = if tally.complete {
        format!("Total: {total}. The greatest distance is {last}.")
    } else {
        format!("Total: {total} up to distance {last}, where --max-depth ended the count.")
    };
    writeln!(out, "{BOLD}{summary}{BOLD:#}")
}

fn write_histogram(layers: &[u64], out: &mut Out) -> io::Result<()> {
    let largest = layers.iter().copied().max().unwrap_or(1);
    let heading = "states";
    let width = grouped(largest).len().max(heading.len());
    writeln!(out, "{BOLD}distance  {heading:>width$}{BOLD:#}")?;
    for (distance, &states) in layers.iter().enumerate() {
        // Rounded up, so that even a single state shows.
        let eighths = (u128::from(states) * BAR_WIDTH * 8).div_ceil(largest.into()) as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        writeln!(out, "{distance:8}  {:>width$}  {bar}", grouped(states))?;
    }
    Ok(())
}
