//! Finding a node by its name.

use std::fmt::Display;

use super::{Graph, Node};

/// A name that no node of the graph has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the graph has no node '{}'", breadth_text::excerpt(name))]
pub struct UnknownNode {
    name: String,
}

impl Graph {
    /// The node with this name.
    pub fn node(&self, name: impl Display) -> Result<Node, UnknownNode> {
        let name = name.to_string();
        self.names.find(&name).ok_or(UnknownNode { name })
    }
}
