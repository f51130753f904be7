//! `breadth puzzle census`.

use std::io::{self, Write};
use std::path::PathBuf;

use breadth::{Census, CensusError, Tally};
use breadth_draw::{counted, grouped};
use breadth_puzzle::{Board, Size};
use breadth_shell::{Failure, Progress, Result, bytes, interrupt};
use clap::Args;
use serde_json::{Value, json};

use super::panels::{Panel, write_panels};
use crate::options::{self, Format, Options};
use crate::output::{BOLD, Out, search_json, write_json, write_work};
use crate::values;

/// The memory limit is for the whole process, and this much is left for its code, stacks and
/// allocator.
const OWN_BYTES: usize = 12 << 20;
const OWN_BYTES_PER_THREAD: usize = 256 << 10;

const MAX_BOARDS_SHOWN: usize = 5;
/// The columns of the longest bar.
const BAR_WIDTH: u128 = 40;
/// The end of a bar, from no eighths of a column to seven.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

#[derive(Args)]
pub struct Arguments {
    /// The size, of up to 256 cells; beyond 14 you will want --max-depth
    #[arg(value_name = "ROWSxCOLS", value_parser = values::board_size)]
    size: Size,
    /// Counts no further than this distance
    #[arg(long, value_name = "N")]
    max_depth: Option<u32>,
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Keeps the layers in this folder, so that the same command can go on after any stop
    #[arg(long, value_name = "DIR")]
    work_dir: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    if let Some(path) = &arguments.work_dir
        && path.exists()
        && !path.is_dir()
    {
        return Err(Failure::file("work in", path, "it is not a folder"));
    }
    // After Ctrl-C a temporary folder must still be removed.
    let _postponed = interrupt::postpone();
    let how_to_go_on = if arguments.work_dir.is_some() {
        "The same command goes on from its last finished layer"
    } else {
        "With --work-dir DIR a census can go on from its last finished layer"
    };

    match breadth_puzzle::census(arguments.size, configure(arguments, options)) {
        Ok(tally) => Ok(write_tally(&tally, options.format, out)?),
        Err(CensusError::Stopped(stop, tally)) => {
            let failure = options.stopped(stop, &tally.stats, "--max-depth");
            let failure = failure.followed_by(how_to_go_on);
            if options.format == Format::Json {
                let mut object = tally_json("stopped", &tally);
                object["reason"] = failure.message().into();
                write_json(out, &object)?;
            }
            Err(failure)
        }
        Err(CensusError::Refused(reason)) => Err(Failure::input(reason)),
        Err(error) => Err(Failure::system(format!(
            "{error}. {how_to_go_on}, once that is put right"
        ))),
    }
}

fn configure(arguments: &Arguments, options: &Options) -> Census {
    let threads = options::threads(arguments.threads);
    let memory_limit = options.memory_limit();
    let own_bytes = OWN_BYTES + threads * OWN_BYTES_PER_THREAD;
    // However small the limit, the census gets an eighth of it.
    let memory = memory_limit - own_bytes.min(memory_limit / 8 * 7);
    let depth = arguments.max_depth.unwrap_or(u32::MAX);

    let progress = Progress::new(None);
    let census = Census::new()
        .limits(options.limits().memory(memory).depth(depth))
        .threads(threads)
        .spill(true)
        .watch(move |tally| progress.tell(0, || describe_progress(tally)));
    match &arguments.work_dir {
        Some(folder) => census.work_dir(folder),
        None => census,
    }
}

fn describe_progress(tally: &Tally<()>) -> String {
    let stats = &tally.stats;
    let rate = stats.expanded as f64 / stats.elapsed.as_secs_f64();
    format!(
        "layer {} · {} states/s · peak memory {}, disk {} · {}",
        tally.layers.len(),
        grouped(rate as u64),
        bytes(stats.memory as u64),
        bytes(tally.disk_bytes),
        tally.storage.name()
    )
}

fn write_tally(tally: &Tally<Board>, format: Format, out: &mut Out) -> io::Result<()> {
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

fn tally_json<S>(status: &str, tally: &Tally<S>) -> Value {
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
