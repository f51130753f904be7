//! `breadth graph distances`.
//!
//! The search gives `findings`. A program gets them as a `table`, perhaps inside of `json`, and
//! people get `human` output with a `histogram`.

mod findings;
mod histogram;
mod human;
mod json;
mod table;

use std::io::Write;
use std::path::PathBuf;

use breadth_graph::Weight;
use breadth_record::Algorithm;
use breadth_shell::{Failure, Result, note};
use clap::Args;

use super::common::{Drawing, Ends, Files, GraphFlags, Input, Unanswered};
use crate::options::{Format, Options};
use crate::output::Out;
use findings::{Findings, Request};
use table::Layout;

#[derive(Args)]
pub struct Arguments {
    /// The graph, which may be gzipped; - or nothing for standard input
    file: Option<PathBuf>,
    /// The start; may be repeated, and then the nearest counts [default: the first node]
    #[arg(long, value_name = "NODE", allow_hyphen_values = true)]
    from: Vec<String>,
    /// Goes no farther than N steps; with --weighted, N is a cost
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = greatest_distance)]
    max_depth: Option<Weight>,
    /// Leaves out each node's distance. Judge format prints the number of nodes reached
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    graph: GraphFlags,
    #[command(flatten)]
    files: Files,
}

fn greatest_distance(text: &str) -> std::result::Result<Weight, &'static str> {
    text.parse().or(Err("expected 0 or more, such as 3"))
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let file = arguments.file.as_deref();
    arguments.files.check_names(file)?;
    if arguments.max_depth.is_some() && arguments.files.has_recording() {
        note("the recording shows the whole search, also beyond --max-depth");
    }
    let input = Input::read(file, &arguments.graph, || options.timer(), options);
    let input = input
        .or_else(|failure| Unanswered::Failed(failure).report(json::no_starts(), options, out))?;
    let request = Request {
        ends: Ends::without_goals(input, &arguments.from)?,
        within: arguments.max_depth,
        has_table: !arguments.summary,
    };
    arguments.files.check_size(input.graph)?;

    let starts_json = json::starts(input.graph, &request.ends);
    let findings = input.search(options, |graph, limits| {
        Findings::of(graph, request, limits)
    });
    let findings = findings.or_else(|unanswered| unanswered.report(starts_json, options, out))?;

    // Files come first, so that they are written even if nobody reads the output to its end.
    let ending = arguments.files.write(input, drawing_of(&findings), options);
    match options.format {
        Format::Json => json::write(input, &findings, out)?,
        // A judge is given no number beside an exit code that says there is none.
        Format::Judge if ending.as_ref().is_err_and(Failure::is_stop) => {}
        Format::Judge if arguments.summary => writeln!(out, "{}", findings.distances.reached())?,
        Format::Judge => table::write(input, &findings, Layout::Lines, out)?,
        Format::Human => human::write(input, &findings, out)?,
    }
    ending
}

fn drawing_of(findings: &Findings) -> Drawing {
    Drawing {
        ends: findings.request.ends.clone(),
        algorithm: Algorithm::Bfs,
        path: None,
        within: findings.request.within,
    }
}
