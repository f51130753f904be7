//! The distances for people: the nodes at each, a histogram, and a sentence that sums them up.

use std::io::{self, Write};

use breadth_draw::{counted, grouped};
use breadth_graph::Graph;

use super::findings::{Findings, Group};
use super::histogram;
use crate::graph::common::Input;
use crate::graph::common::text::{listed, shown};
use crate::output::{BOLD, DIM, Out, write_work};

/// So many nodes are all listed.
const MAX_LISTED_WHOLE: usize = 500;
/// Of more, the list has so many rows, with so many names in each.
const SHORT_LIST_ROWS: usize = 20;
const SHORT_LIST_NAMES: usize = 10;

pub fn write(input: Input, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let distances = &findings.distances;
    if findings.request.has_table {
        write_list(input.graph, findings, out)?;
        writeln!(out)?;
    }
    if let Some(layers) = distances.layers() {
        histogram::write(layers, out)?;
        writeln!(out)?;
    }
    write_verdict(input.graph, findings, out)?;
    input.describe_with_weights(out)?;
    write_work(out, distances.method(), &distances.stats())
}

fn write_list(graph: &Graph, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let reached = findings.distances.reached();
    let (max_rows, max_names) = if reached <= MAX_LISTED_WHOLE {
        (reached, reached)
    } else {
        (SHORT_LIST_ROWS, SHORT_LIST_NAMES)
    };
    let rows: Vec<Group> = findings.groups(0..reached).take(max_rows).collect();
    let heading = "Distance";
    let widths = rows.iter().map(|row| row.distance.to_string().len());
    let width = widths.fold(heading.len(), usize::max);

    writeln!(out, "{DIM}{heading:>width$}  Nodes{DIM:#}")?;
    for row in rows {
        let distance = row.distance.to_string();
        let named = &row.nodes[..row.nodes.len().min(max_names)];
        let names = listed(graph, named, row.nodes.len());
        writeln!(out, "{distance:>width$}  {names}")?;
    }
    if reached > MAX_LISTED_WHOLE {
        writeln!(
            out,
            "These are only some; --format judge or --format json lists every node."
        )?;
    }
    Ok(())
}

fn write_verdict(graph: &Graph, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let start = match findings.request.ends.starts[..] {
        [start] => shown(graph, start),
        ref starts => format!("the nearest of {} starts", grouped(starts.len())),
    };
    let reached = findings.distances.reached();
    let rest = match (graph.node_count() - reached, findings.request.within) {
        (0, _) => "none is cut off".into(),
        (rest, None) => format!("{} cut off", grouped(rest)),
        (rest, Some(within)) => format!("{} farther than {within} or cut off", grouped(rest)),
    };
    let farthest = findings.farthest;
    let reached = counted(reached, "node");
    writeln!(
        out,
        "{BOLD}Farthest: {farthest}{BOLD:#}, from {start}. {reached} reached, {rest}."
    )
}
