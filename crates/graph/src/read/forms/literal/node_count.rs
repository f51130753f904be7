//! The number of nodes beside a graph, as in `n = 6, edges = […]`. It adds those without edges.

use breadth_text::{excerpt, offset_in, whole_number};

use super::syntax::Value;
use crate::read::forms::document::{Collector, first_line};

/// Its names, in small letters and without underscores.
const NAMES: &str = "n nodes vertices numnodes numvertices nodecount vertexcount numberofnodes \
                     numcourses";

pub struct NodeCount<'a> {
    name: &'a str,
    count: u64,
}

impl<'a> NodeCount<'a> {
    fn new(name: &'a str, value: &str) -> Option<Self> {
        let plain = name.replace('_', "").to_ascii_lowercase();
        // A small `v` is one vertex.
        let is_known = name == "V" || NAMES.split_whitespace().any(|known| known == plain);
        let count = whole_number(value).filter(|_| is_known)?;
        Some(Self { name, count })
    }

    /// The one among the entries of `dictionary`.
    pub fn in_dictionary(dictionary: &Value<'a>) -> Option<Self> {
        let mut entries = dictionary.entries().iter();
        entries.find_map(|(key, value)| Self::new(key.inside(), value.source))
    }

    /// The one that `text` assigns last before its `literal`, or else just after it, in `rest`.
    pub fn in_program(text: &'a str, literal: &str, rest: &'a str) -> Option<Self> {
        let above = &text[..offset_in(text, literal)];
        let mut statements = above
            .rsplit([',', ';', '\n'])
            .chain(first_line(rest).split([',', ';']));
        statements.find_map(Self::assigned_by)
    }

    pub fn assigned_by(statement: &'a str) -> Option<Self> {
        let (target, value) = statement.split_once('=')?;
        let name = target.split_whitespace().next_back()?;
        Self::new(name, value.split('#').next()?.trim())
    }

    /// Adds the nodes to a `graph` that has been read. As in the judge form they begin with 1,
    /// unless a 0 occurs.
    pub fn add_to(&self, graph: &mut Collector) {
        let Self { name, count } = self;
        let name = excerpt(name);
        let note = match graph.number_nodes(*count) {
            Some((first, last)) => {
                format!("took {name} = {count} for the number of nodes: they are {first} to {last}")
            }
            None => format!(
                "ignored {name} = {count}, since the nodes are not numbered from 0 or 1 up to \
                 that: a node without edges may be missing"
            ),
        };
        graph.note(note);
    }
}
