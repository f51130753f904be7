//! A graph together with what its file said.

use std::io::Read;

use breadth_text::excerpt;

use super::contents::Contents;
use super::input::{BLOCK_BYTES, Source};
use super::{Form, LoadError, ReadOptions, forms};
use crate::weight::Scale;
use crate::{Direction, Graph, Node};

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
    /// Reads a graph in any [`Form`], packed with gzip or not, on rayon's current pool.
    ///
    /// ```
    /// use breadth_graph::{GraphFile, ReadOptions};
    ///
    /// let text = "source,target\nNew York,Boston\nBoston,Chicago\n";
    /// let file = GraphFile::read(text.as_bytes(), &ReadOptions::new())?;
    /// assert_eq!(file.graph().node_count(), 3);
    /// # Ok::<(), breadth_graph::LoadError>(())
    /// ```
    pub fn read(input: impl Read + Send, options: &ReadOptions) -> Result<Self, LoadError> {
        Self::read_in_blocks(input, options, BLOCK_BYTES)
    }

    pub(super) fn read_in_blocks(
        input: impl Read + Send,
        options: &ReadOptions,
        block_bytes: usize,
    ) -> Result<Self, LoadError> {
        let mut source = Source::open(input, block_bytes, &options.limits)?;
        let mut contents = forms::read(&mut source, options)?;
        if let Some(encoding) = source.guessed_encoding() {
            contents.notes.insert(
                0,
                format!("the text is not UTF-8, and was read as {encoding}"),
            );
        }
        contents
            .notes
            .extend(notes_on_idle_options(&contents, options));
        let options = options.clone().limits(source.limits_left());
        // Building needs the memory of the blocks.
        drop(source);
        Self::of(contents, &options)
    }

    pub(crate) fn of(contents: Contents, options: &ReadOptions) -> Result<Self, LoadError> {
        let direction = options.direction.unwrap_or(contents.direction);
        let graph = contents.builder.build(direction, &options.limits)?;
        let node = |number| graph.names.find_number(number);
        let ends = contents
            .ends
            .and_then(|ends| node(ends.0).zip(node(ends.1)));
        let mut notes = contents.notes;
        notes.extend(notes_on(&graph));
        Ok(Self {
            graph,
            form: contents.form,
            has_weights: contents.has_weights,
            ends,
            notes,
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

/// A note for each thing that makes `graph` other than it looks.
fn notes_on(graph: &Graph) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(name) = graph.name_of_twins() {
        notes.push(format!(
            "two nodes look like '{}': one has its accents as characters of their own. To join \
             them, write the name alike everywhere",
            excerpt(&name)
        ));
    }
    if graph.scale == Scale::Float {
        notes.push(
            "the weights span more than 19 digits, so sums are rounded, and equal ones may differ"
                .into(),
        );
    }
    notes
}

/// A note for each option that changed nothing.
fn notes_on_idle_options(contents: &Contents, options: &ReadOptions) -> Vec<String> {
    let mut notes = Vec::new();
    if options.weighted && !contents.has_weights {
        notes.push(
            "--weighted changes nothing: the file has no weights, so each edge costs 1".into(),
        );
    }
    if options.direction == Some(contents.direction) {
        let word = match contents.direction {
            Direction::Directed => "directed",
            Direction::Undirected => "undirected",
        };
        notes.push(format!(
            "--{word} changes nothing: the graph is {word} anyway"
        ));
    }
    notes
}
