//! The distances as one JSON object.

use std::io::{self, Write};

use breadth_graph::Graph;
use serde::Serialize;
use serde_json::{Value, json};

use super::findings::Findings;
use super::table::{self, Layout};
use crate::graph::common::json::WeightJson;
use crate::graph::common::{Ends, Input};
use crate::output::{Out, StatsJson, write_json};

/// All the keys but `distances`.
#[derive(Serialize)]
struct Summary<'a> {
    status: &'a str,
    #[serde(flatten)]
    starts: Value,
    nodes: usize,
    edges: usize,
    reached: usize,
    farthest: WeightJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<&'a [usize]>,
    method: &'a str,
    stats: StatsJson,
}

/// The first start, their number, and the rule that chose them.
pub fn starts(graph: &Graph, ends: &Ends) -> Value {
    json!({
        "start": graph.name(ends.starts[0]).to_string(),
        "start_count": ends.starts.len(),
        "ends": ends.rule.name(),
    })
}

/// The keys of [`starts`], for a graph that was not read to its end.
pub fn no_starts() -> Value {
    json!({"start": null, "start_count": null, "ends": null})
}

pub fn write(input: Input, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let distances = &findings.distances;
    let summary = Summary {
        status: "solved",
        starts: starts(input.graph, &findings.request.ends),
        nodes: input.graph.node_count(),
        edges: input.graph.edge_count(),
        reached: distances.reached(),
        farthest: WeightJson(findings.farthest),
        layers: distances.layers(),
        method: distances.method().name(),
        stats: StatsJson::of(&distances.stats()),
    };
    if !findings.request.has_table {
        return write_json(out, &summary);
    }
    // Several threads make the table's text, which a serializer cannot take in. So the object is
    // opened again, by taking off its closing brace.
    let mut object = serde_json::to_vec(&summary)?;
    object.pop();
    out.write_all(&object)?;
    out.write_all(b",\"distances\":{")?;
    table::write(input, findings, Layout::Entries, out)?;
    out.write_all(b"}}\n")
}
