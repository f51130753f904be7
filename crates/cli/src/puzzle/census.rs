//! `breadth puzzle census`.

use std::io::Write;
use std::path::PathBuf;

use breadth::{Census, CensusError, Tally};
use breadth_draw::{counted, grouped};
use breadth_puzzle::{Board, Size};
use breadth_shell::{Failure, Progress, Result, bytes, interrupt};
use clap::Args;
use serde_json::{Value, json};

use super::show::{self, Panel};
use crate::options::{self, Format, Options};
use crate::output::{BOLD, Out, search_json, write_json, write_work};
use crate::values;

/// The memory limit is for the whole process, and this much is left for its code, stacks and allocator.
const OWN_BYTES: usize = 12 << 20;
const OWN_BYTES_A_THREAD: usize = 256 << 10;
const BAR_WIDTH: u128 = 40;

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

fn census(arguments: &Arguments, options: &Options) -> Census {
    let threads = options::threads(arguments.threads);
    let memory = options.memory_limit()
        - (OWN_BYTES + threads * OWN_BYTES_A_THREAD).min(options.memory_limit() / 8 * 7);
    let limits = options
        .limits()
        .memory(memory)
        .depth(arguments.max_depth.unwrap_or(u32::MAX));
    let progress = Progress::new(None);
    let census = Census::new()
        .limits(limits)
        .threads(threads)
        .spill(true)
        .watch(
            move |Tally {
                      layers,
                      stats,
                      disk_bytes,
                      storage,
                      ..
                  }| {
                progress.tell(0, || {
                    let rate =
                        grouped((stats.expanded as f64 / stats.elapsed.as_secs_f64()) as u64);
                    format!(
                        "layer {} · {rate} states/s · peak memory {}, disk {} · {}",
                        layers.len(),
                        bytes(stats.memory as u64),
                        bytes(*disk_bytes),
                        storage.name()
                    )
                });
            },
        );
    arguments.work_dir.iter().fold(census, Census::work_dir)
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    if let Some(file) = arguments
        .work_dir
        .as_deref()
        .filter(|path| path.exists() && !path.is_dir())
    {
        return Err(Failure::file("work in", file, "it is not a folder"));
    }
    // A temporary folder must be removed.
    let _tidying = interrupt::postpone();
    let advice = if arguments.work_dir.is_some() {
        "The same command goes on"
    } else {
        "With --work-dir DIR a census can go on"
    };
    let tally = match breadth_puzzle::census(arguments.size, census(arguments, options)) {
        Ok(tally) => tally,
        Err(CensusError::Stopped(stop, tally)) => {
            let failure = options
                .stopped(stop, &tally.stats, "--max-depth")
                .followed_by(&format!("{advice} from its last finished layer"));
            if options.format == Format::Json {
                let mut object = tally_json("stopped", &tally);
                object["reason"] = failure.message().into();
                write_json(out, &object)?;
            }
            return Err(failure);
        }
        Err(CensusError::Refused(reason)) => return Err(Failure::input(reason)),
        Err(error) => {
            return Err(Failure::system(format!(
                "{error}. {advice} from its last finished layer, once that is put right"
            )));
        }
    };
    match options.format {
        Format::Judge => tally
            .layers
            .iter()
            .try_for_each(|states| writeln!(out, "{states}"))?,
        Format::Json => {
            let mut object = tally_json("solved", &tally);
            object["farthest"] = tally.farthest.iter().map(Board::to_string).collect();
            write_json(out, &object)?;
        }
        Format::Human => write_human(&tally, out)?,
    }
    Ok(())
}

fn tally_json<S>(status: &str, tally: &Tally<S>) -> Value {
    let Tally {
        layers,
        complete,
        resumed_layers,
        ..
    } = tally;
    let keys = json!({"layers": layers, "total": tally.total(), "complete": complete, "resumed_layers": resumed_layers});
    search_json(status, keys, tally.storage.name(), &tally.stats)
}

fn write_human(tally: &Tally<Board>, out: &mut Out) -> std::io::Result<()> {
    write_work(out, tally.storage, &tally.stats)?;
    if tally.resumed_layers > 0 {
        writeln!(
            out,
            "The work folder already held {}.",
            counted(tally.resumed_layers, "layer")
        )?;
    }
    let (last, most) = (
        tally.layers.len() - 1,
        tally.layers.iter().copied().max().unwrap_or(1),
    );
    if !tally.farthest.is_empty() {
        writeln!(out, "\nBoards at distance {last}:")?;
        show::panels(
            &tally
                .farthest
                .iter()
                .take(5)
                .map(|board| Panel::new("", board))
                .collect::<Vec<_>>(),
            out,
        )?;
    }
    let width = grouped(most).len().max(6);
    writeln!(out, "{BOLD}distance  {:>width$}{BOLD:#}", "states")?;
    for (distance, &states) in tally.layers.iter().enumerate() {
        let eighths = (u128::from(states) * BAR_WIDTH * 8).div_ceil(most.into()) as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        writeln!(out, "{distance:8}  {:>width$}  {bar}", grouped(states))?;
    }
    let total = counted(tally.total(), "state");
    match tally.complete {
        true => writeln!(
            out,
            "{BOLD}Total: {total}. The greatest distance is {last}.{BOLD:#}"
        ),
        false => {
            writeln!(
                out,
                "{BOLD}Total: {total} up to distance {last}, where --max-depth ended the count.{BOLD:#}"
            )
        }
    }
}
