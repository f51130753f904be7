//! Every node's distance, nearest first, for a program to read.

use std::io::{self, Write};
use std::ops::Range;

use breadth_graph::{Graph, Name};

use super::findings::Findings;
use crate::graph::common::Input;
use crate::graph::common::json::NameJson;
use crate::output::{Out, write_parts};

const NODES_PER_PART: usize = 1 << 14;
const USUAL_BYTES_PER_NODE: usize = 20;

#[derive(Clone, Copy)]
pub enum Layout {
    /// `NAME DISTANCE` on each line.
    Lines,
    /// The entries of a JSON object, without its braces.
    Entries,
}

pub fn write(input: Input, findings: &Findings, layout: Layout, out: &mut Out) -> io::Result<()> {
    let reached = findings.distances.reached();
    let text_of_part = |part: usize| {
        let first = part * NODES_PER_PART;
        let ranks = first..reached.min(first + NODES_PER_PART);
        let text = match layout {
            Layout::Lines => lines(input.graph, findings, ranks),
            Layout::Entries => entries(input.graph, findings, ranks),
        };
        text.expect("a vector takes any bytes")
    };
    let parts = reached.div_ceil(NODES_PER_PART);
    write_parts(parts, input.threads(), text_of_part, out)
}

fn lines(graph: &Graph, findings: &Findings, ranks: Range<usize>) -> io::Result<Vec<u8>> {
    let mut text = Vec::with_capacity(ranks.len() * USUAL_BYTES_PER_NODE);
    // What follows a name is the same throughout a group, so it is made only once.
    let mut after_name = Vec::new();
    for group in findings.groups(ranks) {
        after_name.clear();
        writeln!(after_name, " {}", group.distance)?;
        for &node in group.nodes {
            graph.name(node).push_to(&mut text);
            text.extend_from_slice(&after_name);
        }
    }
    Ok(text)
}

fn entries(graph: &Graph, findings: &Findings, ranks: Range<usize>) -> io::Result<Vec<u8>> {
    let is_last_part = ranks.end == findings.distances.reached();
    let mut text = Vec::with_capacity(ranks.len() * USUAL_BYTES_PER_NODE);
    let mut after_name = Vec::new();
    for group in findings.groups(ranks) {
        after_name.clear();
        write!(after_name, ":{},", group.distance)?;
        for &node in group.nodes {
            push_quoted(&mut text, graph.name(node))?;
            text.extend_from_slice(&after_name);
        }
    }
    if is_last_part {
        // JSON allows no comma after the last entry.
        text.pop();
    }
    Ok(text)
}

/// Appends `name` as a JSON string. Hardly any name needs escapes, so it is first tried without.
#[inline]
fn push_quoted(text: &mut Vec<u8>, name: Name<'_>) -> io::Result<()> {
    let start = text.len();
    text.push(b'"');
    name.push_to(text);
    let needs_escape = |byte: &u8| matches!(byte, b'"' | b'\\' | ..b' ');
    if text[start + 1..].iter().any(needs_escape) {
        text.truncate(start);
        return Ok(serde_json::to_writer(text, &NameJson(name))?);
    }
    text.push(b'"');
    Ok(())
}
