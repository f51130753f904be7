//! `breadth graph path`.

mod findings;
mod flags;
mod print;

use std::path::PathBuf;

use breadth_graph::Answer;
use breadth_shell::{Failure, Result};
use clap::Args;
use serde_json::json;

use super::common::{Drawing, Ends, Files, GraphFlags, Input, Unanswered};
use crate::options::{Format, Options};
use crate::output::Out;
use findings::{Findings, Request};
use flags::SearchFlags;

#[derive(Args)]
pub struct Arguments {
    /// The graph, which may be gzipped; - or nothing for standard input
    file: Option<PathBuf>,
    /// The start; may be repeated [default: in the judge form, the first node]
    #[arg(long, value_name = "NODE", allow_hyphen_values = true)]
    from: Vec<String>,
    /// The goal; may be repeated, and the nearest pair is the answer [default: in the judge form,
    /// the last node]
    #[arg(long, value_name = "NODE", allow_hyphen_values = true)]
    to: Vec<String>,
    #[command(flatten)]
    graph: GraphFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    files: Files,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let file = arguments.file.as_deref();
    arguments.search.check(options)?;
    arguments.files.check_names(file)?;
    let input = Input::read(file, &arguments.graph, || options.timer(), options);
    let input = input.or_else(|failure| {
        let no_ends = json!({"start": null, "goal": null, "ends": null});
        Unanswered::Failed(failure).report(no_ends, options, out)
    })?;
    let request = Request {
        ends: Ends::of_path(input, &arguments.from, &arguments.to)?,
        flags: arguments.search,
        is_recorded: arguments.files.has_recording(),
    };
    arguments.files.check_size(input.graph)?;

    let ends_json = print::ends_json(input.graph, &request.ends);
    let findings = input.search(options, |graph, limits| {
        Findings::of(graph, request, limits)
    });
    let findings = findings.or_else(|unanswered| unanswered.report(ends_json, options, out))?;

    // Files come first, so that they are written even if nobody reads the output to its end.
    let ending = write_files(arguments, input, &findings, options);
    match options.format {
        Format::Json => print::write_object(input.graph, &findings, options, out)?,
        // A judge is given no number beside an exit code that says there is none.
        Format::Judge if ending.as_ref().is_err_and(Failure::is_stop) => {}
        Format::Judge => print::write_judge(&findings, out)?,
        Format::Human => print::write_human(input, &findings, out)?,
    }
    ending
}

/// Fails instead if the search was stopped.
fn write_files(
    arguments: &Arguments,
    input: Input,
    findings: &Findings,
    options: &Options,
) -> Result {
    if let Answer::Stopped(stop) = findings.answer {
        return Err(options.stopped(stop, &findings.stats, arguments.search.advice()));
    }
    let drawing = Drawing {
        ends: findings.ends.clone(),
        algorithm: arguments.search.algorithm(),
        path: findings.answer.path().cloned(),
        within: None,
    };
    arguments.files.write(input, drawing, options)
}
