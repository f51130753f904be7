//! Printing what was found, in each format.

use std::io::{self, Write};

use breadth_maze::{Answer, Route};
use breadth_shell::Failure;
use serde_json::json;

use super::findings::Findings;
use super::question::Question;
use super::terminal;
use crate::maze::answer::{Report, write_judge};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, search_json, write_json, write_work};

/// `line` is that of a case in a batch.
pub fn write_answer(
    question: &Question,
    findings: &Findings,
    line: Option<usize>,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    let is_stopped = matches!(findings.answer, Answer::Stopped(_));
    match (options.format, line) {
        (Format::Json, _) => write_object(question, findings, line, options, out),
        (Format::Human, Some(line)) if is_stopped => writeln!(out, "line {line}: Stopped"),
        _ if is_stopped => Ok(()),
        (Format::Judge, _) => write_judge(findings.route().map(Route::length), question.moves, out),
        (Format::Human, Some(line)) => {
            write!(out, "line {line}: ")?;
            write_verdict(question, findings, out)
        }
        (Format::Human, None) => write_human(question, findings, out),
    }
}

/// The object for a maze whose reading was stopped.
pub fn write_unread_json(failure: &Failure, options: &Options, out: &mut Out) -> io::Result<()> {
    let keys = json!({"reason": failure.message(), "start": null, "goal": null, "ends": null});
    let object = search_json("stopped", keys, "none", &options.time_so_far());
    write_json(out, &object)
}

fn write_object(
    question: &Question,
    findings: &Findings,
    line: Option<usize>,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    let failure = findings.failure(question, options);
    let reason = match (&findings.answer, &failure) {
        (Answer::Stopped(_), Some(failure)) => failure.message(),
        _ => question.why_unreachable(),
    };
    let report = Report {
        answer: &findings.answer,
        reason,
        asked: question.ends().map(|cells| cells[0]),
        rule: question.ends.rule,
        origin: question.origin,
        method: findings.method,
        stats: findings.stats,
    };
    let mut object = report.json();
    if let Some(line) = line {
        object["line"] = line.into();
    }
    let key = match findings.route() {
        Some(_) => "path",
        None => "closest",
    };
    let route = findings.shown_route();
    let path = route.map(|route| question.origin.path(route));
    write_json(out, &WithKey(&object, key, path))
}

fn write_verdict(question: &Question, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let shown = |cell| question.origin.shown(cell);
    let from_to = |start, end| format!(", from {} to {}", shown(start), shown(end));
    if let Some(route) = findings.route() {
        let kind = if route.is_proven_shortest() {
            "Shortest route"
        } else {
            "A route, not proven shortest"
        };
        let length = question.length_of(route);
        let between = from_to(route.start(), route.end());
        return writeln!(out, "{BOLD}{kind}: {length}{BOLD:#}{between}.");
    }

    let why = question.why_unreachable();
    let between = match question.ends() {
        [&[start], &[goal]] => from_to(start, goal),
        _ => String::new(),
    };
    writeln!(out, "{BOLD}No route:{BOLD:#} {why}{between}.")?;
    if let Some(route) = findings.closest_route() {
        let length = question.length_of(route);
        let start = shown(route.start());
        let end = shown(route.end());
        writeln!(out, "The closest cell is {end}: {length} from {start}.")?;
    }
    Ok(())
}

fn write_human(question: &Question, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let grid = question.grid();
    let is_drawn = terminal::draw(grid, findings.shown_route(), question.ends(), out)?;
    write_verdict(question, findings, out)?;

    let size = format!("{}×{}", grid.rows(), grid.cols());
    let form = question.maze.form();
    let rule = question.ends.rule;
    writeln!(out, "The maze is {size} ({form}); its ends are {rule}.")?;
    if !is_drawn {
        writeln!(
            out,
            "It is too large to draw here; --picture OUT.png shows it."
        )?;
    }
    write_work(out, findings.method, &findings.stats)
}
