//! The answer to a question for a path, in each format.

use std::io::{self, Write};

use breadth::Stats;
use breadth_draw::counted;
use breadth_graph::{Answer, Graph, Method, Node, Path};
use serde::Serialize;

use super::ends::EndsRule;
use super::json::{NameJson, WeightJson};
use super::text::shown;
use crate::options::Options;
use crate::output::{StatsJson, Streamed};

const UNREACHABLE: &str = "no path leads from the start to the goal";
const ARROW: &str = " → ";
/// Of a path that is too long to show, so many nodes are shown at each end.
const NODES_AT_AN_END: usize = 5;

/// The cost, which without weights is the number of steps.
pub fn write_judge(path: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
    match path {
        Some(path) => writeln!(out, "{}", path.cost()),
        None => writeln!(out, "-1"),
    }
}

/// `3 steps`, with the cost if that may differ.
pub fn length_of(graph: &Graph, path: &Path) -> String {
    let steps = counted(path.len(), "step");
    if graph.is_weighted() {
        format!("{steps} at a cost of {}", path.cost())
    } else {
        steps
    }
}

/// `a → b → c`. A path of more than `max_nodes` is shown without its middle.
pub fn spelt_out(graph: &Graph, path: &Path, max_nodes: usize) -> String {
    let with_arrows = |nodes: &[Node]| {
        let names: Vec<String> = nodes.iter().map(|&node| shown(graph, node)).collect();
        names.join(ARROW)
    };
    let nodes = path.nodes();
    if nodes.len() <= max_nodes.max(2 * NODES_AT_AN_END) {
        return with_arrows(nodes);
    }
    let beginning = with_arrows(&nodes[..NODES_AT_AN_END]);
    let end = with_arrows(&nodes[nodes.len() - NODES_AT_AN_END..]);
    format!("{beginning}{ARROW}…{ARROW}{end}")
}

/// What JSON says about an answer.
pub struct Report<'a> {
    pub graph: &'a Graph,
    pub answer: &'a Answer,
    pub method: Method,
    pub stats: Stats,
    /// A start and a goal that were asked about. A path's own ends take their place.
    pub asked: [Node; 2],
    pub rule: EndsRule,
    pub path_count: Option<&'a str>,
    /// That of a query in a batch.
    pub line: Option<usize>,
}

#[derive(Serialize)]
struct Object<'a, P> {
    status: &'a str,
    #[serde(flatten)]
    measures: Option<Measures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    start: NameJson<'a>,
    goal: NameJson<'a>,
    ends: &'a str,
    method: &'a str,
    stats: StatsJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    path_count: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<P>,
}

#[derive(Serialize)]
struct Measures {
    length: usize,
    shortest: bool,
    cost: WeightJson,
}

impl Report<'_> {
    pub fn write_json(&self, options: &Options, out: &mut impl Write) -> io::Result<()> {
        let stats = &self.stats;
        let (status, reason) = match *self.answer {
            Answer::Found(_) => ("solved", None),
            Answer::Unreachable => ("unsolvable", Some(UNREACHABLE.into())),
            Answer::Stopped(stop) => ("stopped", Some(options.explain(stop, stats, ""))),
        };
        let path = self.answer.path();
        let [start, goal] = path.map_or(self.asked, ends_of);
        let name_of = |node: &Node| NameJson(self.graph.name(*node));
        let object = Object {
            status,
            measures: path.map(|path| Measures {
                length: path.len(),
                shortest: path.is_proven_shortest(),
                cost: WeightJson(path.cost()),
            }),
            reason,
            start: name_of(&start),
            goal: name_of(&goal),
            ends: self.rule.name(),
            method: self.method.name(),
            stats: StatsJson::of(stats),
            path_count: self.path_count,
            line: self.line,
            path: path.map(|path| Streamed(move || path.nodes().iter().map(name_of))),
        };
        serde_json::to_writer(&mut *out, &object)?;
        writeln!(out)
    }
}

/// The first node and the last.
pub fn ends_of(path: &Path) -> [Node; 2] {
    let nodes = path.nodes();
    [nodes[0], nodes[path.len()]]
}
