//! Printing the distances, in each format.

use std::io::{self, Write};

use anstyle::Style;
use breadth_draw::{counted, grouped};
use breadth_maze::{Cell, EndsRule};
use serde_json::{Value, json};

use super::findings::Findings;
use crate::maze::common::distance_table::{self, Distance};
use crate::maze::common::terminal::{self, Label, Labels};
use crate::maze::common::{Question, solved_json};
use crate::output::{BOLD, DIM, Out, WithKey, write_json};

pub fn write_judge(
    question: &Question,
    findings: &Findings,
    has_table: bool,
    out: &mut Out,
) -> io::Result<()> {
    if has_table {
        distance_table::write(&question.terrain, &findings.distances, b' ', out)
    } else if findings.unreached > 0 {
        writeln!(out, "{}", Distance::None)
    } else {
        writeln!(out, "{}", findings.farthest)
    }
}

/// The first start, their number, and the rule that chose them.
pub fn starts_json(question: Option<&Question>) -> Value {
    let Some(question) = question else {
        return json!({"start": null, "start_count": null, "ends": null});
    };
    let starts = &question.ends.starts;
    json!({
        "start": starts.first().map(|&start| question.origin.pair(start)),
        "start_count": starts.len(),
        "ends": question.ends.rule.name(),
    })
}

pub fn write_object(
    question: &Question,
    findings: &Findings,
    has_table: bool,
    line: Option<usize>,
    out: &mut Out,
) -> io::Result<()> {
    let mut keys = starts_json(Some(question));
    keys["reached"] = findings.reached.into();
    keys["unreached"] = findings.unreached.into();
    keys["farthest"] = json!(findings.farthest);
    let object = solved_json(keys, findings.elapsed, line);
    let rows = distance_table::rows(&question.terrain, &findings.distances);
    write_json(
        out,
        &WithKey(&object, "distances", has_table.then_some(rows)),
    )
}

pub fn caption(question: &Question, findings: &Findings) -> String {
    let starts = counted(question.ends.starts.len() as u64, "start");
    format!("{starts} · farthest: {}", briefly(findings.farthest))
}

pub fn write_human(
    question: &Question,
    findings: &Findings,
    has_table: bool,
    line: Option<usize>,
    out: &mut Out,
) -> io::Result<()> {
    if let Some(line) = line {
        write!(out, "line {line}: ")?;
        return write_verdict(question, findings, out);
    }
    let labels = || labels(question, findings);
    let is_too_large = has_table && !terminal::draw(question.grid(), labels, out)?;
    write_verdict(question, findings, out)?;
    let start = match (question.ends.rule, question.ends.starts.first()) {
        (EndsRule::Corners, _) => "; the start is its top-left corner",
        (EndsRule::Openings, _) => "; the start is an opening in its outer wall",
        (EndsRule::Markers, Some(_)) => "; the search starts at its markers",
        _ => "",
    };
    question.describe(start, !is_too_large, out)
}

fn write_verdict(question: &Question, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let shown = |cell| question.origin.shown(cell);
    let Some(farthest_cell) = findings.farthest_cell else {
        return writeln!(
            out,
            "{BOLD}No cell is reached:{BOLD:#} there is no open start."
        );
    };
    let starts = match question.ends.starts[..] {
        [start] => shown(start).to_string(),
        ref starts => format!("the nearest of {} starts", grouped(starts.len() as u64)),
    };
    let reached = counted(findings.reached as u64, "cell");
    let unreached = match findings.unreached {
        0 => "none is cut off".into(),
        count => format!("{} cut off", grouped(count as u64)),
    };
    writeln!(
        out,
        "{BOLD}Farthest: {}{BOLD:#}, at {}, from {starts}. {reached} reached, {unreached}.",
        findings.farthest,
        shown(farthest_cell),
    )
}

/// Each cell's distance, and a dash for an open cell that has none.
fn labels(question: &Question, findings: &Findings) -> Labels {
    let grid = question.grid();
    let label = |cell: Cell| match Distance::at(cell, &question.terrain, &findings.distances) {
        Distance::None => Label::number("-", DIM),
        distance => Label::number(briefly(distance), Style::new()),
    };
    let open = grid.cells().filter(|&cell| grid.is_open(cell));
    let mut labels = Labels::new(grid);
    for cell in open {
        labels.set(cell, label(cell));
    }
    for &start in question
        .ends
        .starts
        .iter()
        .filter(|&&cell| grid.is_open(cell))
    {
        labels.set(start, Label::number("0", terminal::START));
    }
    labels
}

fn briefly(distance: Distance) -> String {
    match distance {
        Distance::Real(cost) => format!("{cost:.1}"),
        _ => distance.to_string(),
    }
}
