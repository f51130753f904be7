//! `breadth graph queries`.

mod chunks;
mod reply;

use std::path::{Path, PathBuf};

use breadth_graph::Pairs;
use breadth_shell::{Failure, Result, Stream, Watchdog};
use clap::Args;

use super::common::{GraphFlags, Input};
use crate::batch::{self, note_once};
use crate::options::Options;
use crate::output::Out;
use chunks::{MAX_PAIRS_PER_CHUNK, Queries};

#[derive(Args)]
pub struct Arguments {
    /// The graph, which may be gzipped; - for standard input
    file: PathBuf,
    /// A start and a goal on each line; - or nothing for standard input
    pairs: Option<PathBuf>,
    #[command(flatten)]
    graph: GraphFlags,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let pairs_file = arguments.pairs.as_deref();
    if is_standard_input(&arguments.file) && pairs_file.is_none_or(is_standard_input) {
        return Err(Failure::input(
            "the graph and the pairs cannot both come from standard input. Name a file for one",
        ));
    }
    // It is opened first, so that a mistyped name is told of before a large graph is read.
    let stream = Stream::open(pairs_file, "pairs of nodes, two names a line")?;
    // The time limit is that of each query, so it does not bound the reading.
    let no_timer = Watchdog::default;
    let input = Input::read(Some(&arguments.file), &arguments.graph, no_timer, options)?;

    let failure_of = stream.failures();
    let mut pairs = Pairs::new(input.graph, stream.reader);
    let pairs = std::iter::from_fn(move || {
        let pair = pairs.next();
        pairs.take_notes().into_iter().for_each(note_once);
        Some(pair?.map_err(&failure_of))
    });
    let mut queries = Queries::new(input, options);
    batch::in_chunks(pairs, MAX_PAIRS_PER_CHUNK, out, &mut queries)?;
    queries.end(out)
}

fn is_standard_input(path: &Path) -> bool {
    path == "-" || path == "/dev/stdin"
}
