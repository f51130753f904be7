//! The nodes at which a search begins and ends.

use std::collections::HashSet;

use breadth_graph::{Graph, Node};
use breadth_shell::{Failure, Result, note};

use super::input::Input;
use super::text::{listed, shown};

/// An error shows so many names, as examples.
const EXAMPLES: usize = 5;

/// The starts, of which there is one at least, and the goals.
#[derive(Clone)]
pub struct Ends {
    pub starts: Vec<Node>,
    pub goals: Vec<Node>,
    pub rule: EndsRule,
}

/// What chose the ends.
#[derive(Clone, Copy, PartialEq)]
pub enum EndsRule {
    Given,
    /// An end that was not named is the first or the last node of the judge form.
    FirstAndLast,
    /// No start was named, so it is the first node.
    First,
}

impl EndsRule {
    /// The value of `ends` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::FirstAndLast => "first-and-last",
            Self::First => "first",
        }
    }
}

impl Ends {
    /// The ends of a path, by the values of `--from` and `--to`.
    pub fn of_path(input: Input, from: &[String], to: &[String]) -> Result<Self> {
        let mut ends = Self {
            starts: nodes_named(input.graph, from, "--from")?,
            goals: nodes_named(input.graph, to, "--to")?,
            rule: EndsRule::Given,
        };
        let missing = match (from, to) {
            ([], []) => "the ends with --from NODE and --to NODE",
            ([], _) => "the start with --from NODE",
            (_, []) => "the goal with --to NODE",
            _ => return Ok(ends),
        };
        let Some((first, last)) = input.file.ends() else {
            return Err(ask_for(missing, input.graph));
        };
        if from.is_empty() {
            ends.starts.push(first);
        }
        if to.is_empty() {
            ends.goals.push(last);
        }
        ends.rule = EndsRule::FirstAndLast;
        Ok(ends)
    }

    /// The starts of a search that has no goal, by the values of `--from`.
    pub fn without_goals(input: Input, from: &[String]) -> Result<Self> {
        let mut ends = Self {
            starts: nodes_named(input.graph, from, "--from")?,
            goals: Vec::new(),
            rule: EndsRule::Given,
        };
        if from.is_empty() {
            ends.starts.push(first_node(input)?);
            ends.rule = EndsRule::First;
        }
        Ok(ends)
    }
}

/// The nodes that the values of `flag` name, each once.
fn nodes_named(graph: &Graph, names: &[String], flag: &str) -> Result<Vec<Node>> {
    let mut seen = HashSet::new();
    let mut nodes = Vec::new();
    for name in names {
        let node = graph.node(name);
        let node = node.map_err(|unknown| Failure::input(format!("{flag}: {unknown}")))?;
        if seen.insert(node) {
            nodes.push(node);
        }
    }
    Ok(nodes)
}

/// Only the judge form says which node is first. In any other, it is a guess.
fn first_node(input: Input) -> Result<Node> {
    if let Some((first, _last)) = input.file.ends() {
        return Ok(first);
    }
    let first = input.graph.nodes().next().ok_or_else(no_nodes)?;
    let name = shown(input.graph, first);
    note(format!(
        "the start is the first node, {name}; --from names another"
    ));
    Ok(first)
}

fn ask_for(missing: &str, graph: &Graph) -> Failure {
    if graph.node_count() == 0 {
        return no_nodes();
    }
    let examples: Vec<Node> = graph.nodes().take(EXAMPLES).collect();
    let nodes = listed(graph, &examples, graph.node_count());
    Failure::input(format!("name {missing}. The nodes are {nodes}"))
}

fn no_nodes() -> Failure {
    Failure::input("the graph has no nodes, so a search has nowhere to start")
}
