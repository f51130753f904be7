//! Printing what was found, in each format.

use std::io::{self, Write};

use breadth_draw::grouped;
use breadth_graph::{Answer, Direction, Graph, Node, Path};
use serde_json::{Value, json};

use super::findings::Findings;
use crate::graph::common::answer::{self, Report, ends_of, length_of, spelt_out};
use crate::graph::common::text::{one_or_any, shown};
use crate::graph::common::{Ends, EndsRule, Input};
use crate::options::Options;
use crate::output::{BOLD, Out, write_work};

/// Human format spells out no longer path.
const MAX_NODES: usize = 1000;

/// The first start, the first goal, and the rule that chose them.
pub fn ends_json(graph: &Graph, ends: &Ends) -> Value {
    let first = |nodes: &[Node]| graph.name(nodes[0]).to_string();
    json!({"start": first(&ends.starts), "goal": first(&ends.goals), "ends": ends.rule.name()})
}

pub fn write_object(
    graph: &Graph,
    findings: &Findings,
    options: &Options,
    out: &mut Out,
) -> io::Result<()> {
    let ends = &findings.ends;
    let report = Report {
        graph,
        answer: &findings.answer,
        method: findings.method,
        stats: findings.stats,
        asked: [ends.starts[0], ends.goals[0]],
        rule: ends.rule,
        path_count: findings.path_count.as_deref(),
        line: None,
    };
    report.write_json(options, out)
}

pub fn write_judge(findings: &Findings, out: &mut Out) -> io::Result<()> {
    match &findings.path_count {
        Some(count) => writeln!(out, "{count}"),
        None => answer::write_judge(findings.answer.path(), out),
    }
}

pub fn write_human(input: Input, findings: &Findings, out: &mut Out) -> io::Result<()> {
    match &findings.answer {
        Answer::Found(path) => write_path(input.graph, path, findings, out)?,
        Answer::Unreachable => write_no_path(input.graph, &findings.ends, out)?,
        Answer::Stopped(_) => return Ok(()),
    }
    if findings.ends.rule == EndsRule::FirstAndLast {
        writeln!(
            out,
            "Unless --from or --to names it, the start is the first node and the goal the last."
        )?;
    }
    input.describe_with_weights(out)?;
    write_work(out, findings.method, &findings.stats)
}

fn write_path(graph: &Graph, path: &Path, findings: &Findings, out: &mut Out) -> io::Result<()> {
    writeln!(out, "{}", spelt_out(graph, path, MAX_NODES))?;
    let kind = match (path.is_proven_shortest(), graph.is_weighted()) {
        (true, false) => "Shortest path",
        (true, true) => "Cheapest path",
        (false, _) => "A path, not proven shortest",
    };
    let length = length_of(graph, path);
    let [start, goal] = ends_of(path).map(|node| shown(graph, node));
    write!(
        out,
        "{BOLD}{kind}: {length}{BOLD:#}, from {start} to {goal}."
    )?;
    if let Some(count) = &findings.path_count {
        let kind = if graph.is_weighted() {
            "Cheapest"
        } else {
            "Shortest"
        };
        write!(out, " {BOLD}{kind} paths: {}{BOLD:#}.", grouped(count))?;
    }
    writeln!(out)?;
    if path.nodes().len() > MAX_NODES {
        writeln!(out, "It is too long to show here; --format json lists it.")?;
    }
    Ok(())
}

fn write_no_path(graph: &Graph, ends: &Ends, out: &mut Out) -> io::Result<()> {
    let start = one_or_any(graph, &ends.starts, "starts");
    let goal = one_or_any(graph, &ends.goals, "goals");
    write!(out, "{BOLD}No path{BOLD:#} leads from {start} to {goal}.")?;
    if graph.direction() == Direction::Directed {
        write!(out, " Each edge leads one way; with --undirected, both.")?;
    }
    writeln!(out)
}
