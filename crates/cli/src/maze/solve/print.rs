//! Printing what was found, in each format.

use std::io::{self, Write};

use breadth_draw::{counted, grouped, why_no_route};
use breadth_maze::{Answer, Movement, Route};
use serde_json::{Value, json};

use super::findings::Findings;
use super::labels::{self, ON_ANOTHER};
use crate::maze::answer::{Report, letters_of, write_judge};
use crate::maze::common::distance_table::Distance;
use crate::maze::common::{Question, terminal};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, WithKey, write_json, write_work};

/// Human format spells out no longer route.
const MAX_LETTERS: u32 = 1000;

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
        (Format::Judge, _) => match findings.path_count() {
            Some(count) => writeln!(out, "{count}"),
            None => {
                let length = findings.route().map(Route::length);
                write_judge(length, question.terrain.movement(), out)
            }
        },
        (Format::Human, Some(line)) => {
            write!(out, "line {line}: ")?;
            write_verdict(question, findings, out)
        }
        (Format::Human, None) => write_human(question, findings, out),
    }
}

/// The first start, the first goal, and the rule that chose them.
pub fn ends_json(question: Option<&Question>) -> Value {
    let first = |end: usize| question.map(|question| question.origin.pair(question.ends()[end][0]));
    let rule = question.map(|question| question.ends.rule.name());
    json!({"start": first(0), "goal": first(1), "ends": rule})
}

/// `8 steps`, with the cost if that may differ.
pub fn length_of(route: &Route, question: &Question) -> String {
    let length = route.length();
    let movement = question.terrain.movement();
    let unit = if movement == Movement::Knight {
        "jump"
    } else {
        "step"
    };
    let steps = counted(length.steps(), unit);
    match Distance::of(length, movement) {
        Distance::Whole(_) if !question.has_costs() => steps,
        Distance::Whole(cost) => format!("{steps} at a cost of {}", grouped(cost)),
        cost => format!("{steps} at a cost of {cost}"),
    }
}

fn write_object(
    question: &Question,
    findings: &Findings,
    line: Option<usize>,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    let failure = findings.failure(options);
    let reason = match (&findings.answer, &failure) {
        (Answer::Stopped(_), Some(failure)) => failure.message(),
        _ => why_no_route(&question.terrain, question.ends()),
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
    if let Some(count) = findings.path_count() {
        object["path_count"] = count.into();
        object["cells_on_shortest"] = findings.paths().map_or(0, |paths| paths.cells()).into();
    }
    if let Some(letters) = findings
        .route()
        .and_then(|route| letters_of(route, &question.terrain))
    {
        object["moves"] = letters.into();
    }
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
        let kind = match (route.is_proven_shortest(), question.has_costs()) {
            (true, false) => "Shortest route",
            (true, true) => "Cheapest route",
            (false, _) => "A route, not proven shortest",
        };
        let length = length_of(route, question);
        let between = from_to(route.start(), route.end());
        write!(out, "{BOLD}{kind}: {length}{BOLD:#}{between}.")?;
        if let Some(paths) = findings.paths() {
            let cells = counted(paths.cells() as u64, "cell");
            write!(
                out,
                " {BOLD}Shortest paths: {paths}{BOLD:#}, through {cells}."
            )?;
        }
        return writeln!(out);
    }

    let why = why_no_route(&question.terrain, question.ends());
    let between = match question.ends() {
        [&[start], &[goal]] => from_to(start, goal),
        _ => String::new(),
    };
    writeln!(out, "{BOLD}No route:{BOLD:#} {why}{between}.")?;
    if let Some(route) = findings.closest_route() {
        let length = length_of(route, question);
        let start = shown(route.start());
        let end = shown(route.end());
        writeln!(out, "The closest cell is {end}: {length} from {start}.")?;
    }
    Ok(())
}

fn write_human(question: &Question, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let is_drawn = terminal::draw(question.grid(), || labels::of(question, findings), out)?;
    write_verdict(question, findings, out)?;
    let is_short = |route: &&Route| (1..=MAX_LETTERS).contains(&route.length().steps());
    let spelt_out = findings.route().filter(is_short);
    if let Some(letters) = spelt_out.and_then(|route| letters_of(route, &question.terrain)) {
        writeln!(out, "Moves: {letters}")?;
    }
    if is_drawn
        && findings
            .path_count()
            .is_some_and(|count| !["0", "1"].contains(&count))
    {
        writeln!(
            out,
            "The cells marked {ON_ANOTHER} lie on another shortest path."
        )?;
    }
    question.describe(
        &format!("; its ends are {}", question.ends.rule),
        is_drawn,
        out,
    )?;
    write_work(out, findings.method, &findings.stats)
}
