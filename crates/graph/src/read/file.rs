//! A graph together with what its file said.

use super::contents::Contents;
use super::{Form, LoadError, ReadOptions};
use crate::{Graph, Node};

/// A graph that was read, and how it was read.
#[derive(Clone, Debug)]
pub struct GraphFile {
    graph: Graph,
    form: Form,
    has_weights: bool,
    ends: Option<(Node, Node)>,
    notes: Vec<String>,
}

impl GraphFile {
    pub(crate) fn of(contents: Contents, options: &ReadOptions) -> Result<Self, LoadError> {
        let direction = options.direction.unwrap_or(contents.direction);
        let graph = contents.builder.build(direction, &options.limits)?;
        let node = |number| graph.names.find_number(number);
        let ends = contents
            .ends
            .and_then(|ends| node(ends.0).zip(node(ends.1)));
        Ok(Self {
            graph,
            form: contents.form,
            has_weights: contents.has_weights,
            ends,
            notes: contents.notes,
        })
    }

    /// The graph.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The graph alone.
    pub fn into_graph(self) -> Graph {
        self.graph
    }

    /// The form that it was written in.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Whether the file has weights, whether or not they were asked for.
    pub fn has_weights(&self) -> bool {
        self.has_weights
    }

    /// The default start and goal, which in the judge form are the first node and the last.
    pub fn ends(&self) -> Option<(Node, Node)> {
        self.ends
    }

    /// What was guessed, and which options changed nothing: one line each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
