//! `breadth puzzle census`.

mod machines;
mod print;

use std::path::PathBuf;

use breadth::{Census, CensusError, Tally};
use breadth_draw::grouped;
use breadth_puzzle::Size;
use breadth_shell::{Failure, Progress, Result, bytes, interrupt};
use clap::Args;

use crate::options::{self, Format, Options};
use crate::output::{Out, write_json};
use crate::values;
use machines::Machines;
use print::{tally_json, write_tally};

/// The memory limit is for the whole process, and this much is left for its code, stacks and
/// allocator.
const OWN_BYTES: usize = 12 << 20;
const OWN_BYTES_PER_THREAD: usize = 256 << 10;

#[derive(Args)]
pub struct Arguments {
    /// The size, of up to 256 cells; beyond 14 you will want --max-depth
    #[arg(value_name = "ROWSxCOLS", value_parser = values::board_size)]
    size: Size,
    /// Counts no further than this distance
    #[arg(long, value_name = "N")]
    max_depth: Option<u32>,
    /// The threads that count [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Keeps the layers in this folder, so that the same command can resume after any stop
    #[arg(long, value_name = "DIR")]
    work_dir: Option<PathBuf>,
    #[command(flatten)]
    machines: Machines,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    if let Some(path) = &arguments.work_dir
        && path.exists()
        && !path.is_dir()
    {
        return Err(Failure::file("work in", path, "it is not a folder"));
    }
    let cluster = arguments.machines.cluster(options.memory_limit())?;
    // After Ctrl-C a temporary folder must still be removed.
    let _postponed = interrupt::postpone();
    let how_to_resume = if cluster.is_some() {
        "The same commands resume from the last finished layer"
    } else if arguments.work_dir.is_some() {
        "The same command resumes from its last finished layer"
    } else {
        "With --work-dir DIR a census can resume from its last finished layer"
    };

    let mut census = configure(arguments, options);
    if let Some(cluster) = cluster {
        census = census.cluster(cluster);
    }
    let prints = arguments.machines.prints_the_result();
    match breadth_puzzle::census(arguments.size, census) {
        Ok(_) if !prints => Ok(()),
        Ok(tally) => Ok(write_tally(&tally, options.format, out)?),
        Err(CensusError::Stopped(stop, tally)) => {
            let failure = options.stopped(stop, &tally.stats, "--max-depth");
            let failure = failure.followed_by(how_to_resume);
            if prints && options.format == Format::Json {
                let mut object = tally_json("stopped", &tally);
                object["reason"] = failure.message().into();
                write_json(out, &object)?;
            }
            Err(failure)
        }
        Err(CensusError::Refused(reason)) => Err(Failure::input(reason)),
        Err(CensusError::Lost(how)) => Err(Failure::system(format!("{how}. {how_to_resume}"))),
        Err(error) => Err(Failure::system(format!(
            "{error}. {how_to_resume}, once that is put right"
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
    if tally.layers.is_empty() {
        return "waiting for the other processes".into();
    }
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
