//! Gathering the nodes, edges and notes of a file, within the user's limits.

use breadth::Budget;
use breadth_text::{TextError, excerpt};

use super::other_fields::OtherFields;
use crate::build::{Batch, Builder, Key, MAX_NODES};
use crate::graph::plain_number;
use crate::read::contents::Contents;
use crate::{Direction, Form, LoadError, ReadOptions, Weight, WeightError};

/// The bytes that are counted for an edge: its two ends and a weight, in lists that grow by half.
const BYTES_PER_EDGE: usize = 32;

/// Whether `text` is a number, even one that is not allowed as a weight.
pub fn is_number(text: &str) -> bool {
    let digits = text.trim().trim_start_matches(['-', '+', '.']);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && !matches!(text.trim().parse::<Weight>(), Err(WeightError::NotANumber))
}

/// A graph that is being read from `text`.
pub struct Collector<'a> {
    text: &'a str,
    builder: Builder,
    batch: Batch,
    budget: Budget,
    /// The bytes that the parser holds beside the graph.
    parser_memory: usize,
    /// The least and the greatest name, while all names are numbers.
    numbers: Option<(u32, u32)>,
    pub other_fields: OtherFields<'a>,
    wants_weights: bool,
    wanted_direction: Option<Direction>,
    declared_direction: Option<Direction>,
    has_weights: bool,
    edges_without_weight: usize,
    notes: Vec<String>,
    /// The subjects of the notes that are given only once.
    noted: Vec<&'static str>,
}

impl<'a> Collector<'a> {
    pub fn new(text: &'a str, options: &ReadOptions) -> Self {
        let builder = Builder::new();
        Self {
            text,
            batch: builder.batch(),
            builder,
            budget: Budget::new(options.limits.clone().states(u64::MAX)),
            parser_memory: 0,
            numbers: Some((u32::MAX, 0)),
            other_fields: OtherFields::new(text),
            wants_weights: options.weighted,
            wanted_direction: options.direction,
            declared_direction: None,
            has_weights: false,
            edges_without_weight: 0,
            notes: Vec::new(),
            noted: Vec::new(),
        }
    }

    pub fn wants_weights(&self) -> bool {
        self.wants_weights
    }

    pub fn has_weights(&self) -> bool {
        self.has_weights
    }

    /// The direction that the user gave, or else the one that the file declares.
    pub fn direction(&self) -> Option<Direction> {
        self.wanted_direction.or(self.declared_direction)
    }

    /// Records what the file says of its direction, which overrules the one usual for its shape.
    pub fn declare_direction(&mut self, direction: Direction) {
        self.declared_direction = Some(direction);
    }

    /// Adds the node `name`, if it is new.
    pub fn node(&mut self, name: &str) -> Key {
        let key = self.builder.key(&mut self.batch, name);
        self.batch.add_node(key);
        self.numbers = self.numbers.and_then(|(least, greatest)| {
            let number = plain_number(name)?;
            Some((least.min(number), greatest.max(number)))
        });
        key
    }

    /// Makes `count` numbers nodes, from 0 if that is a node and otherwise from 1. Gives the first
    /// and the last, or `None` if some node so far is not among them.
    pub fn number_nodes(&mut self, count: u64) -> Option<(u32, u32)> {
        let (least, greatest) = self.numbers?;
        if !(1..=MAX_NODES as u64).contains(&count) {
            return None;
        }
        let count = count as u32;
        let first = least.min(1);
        let last = first + count - 1;
        if greatest > last {
            return None;
        }
        self.builder.declare_numbers(first, count);
        Some((first, last))
    }

    /// Adds an edge. `weight` is a slice of the text, and is only checked if weights are wanted.
    pub fn edge(&mut self, tail: Key, head: Key, weight: Option<&str>) -> Result<(), LoadError> {
        self.has_weights = self.has_weights || weight.is_some_and(is_number);
        match weight {
            Some(weight) if self.wants_weights => {
                let weight = self.parse_weight(weight)?;
                self.batch.add_weighted_edge(tail, head, weight);
            }
            _ => {
                self.edges_without_weight += 1;
                self.batch.add_edge(tail, head);
            }
        }
        self.hold(0)
    }

    fn parse_weight(&self, weight: &str) -> Result<Weight, LoadError> {
        let parsed = weight.trim().parse::<Weight>();
        parsed.map_err(|cause| {
            self.error(
                weight,
                format!("{cause}, but this is '{}'", excerpt(weight)),
            )
        })
    }

    /// Counts `bytes` more that the parser holds, and checks the limits.
    pub fn hold(&mut self, bytes: usize) -> Result<(), LoadError> {
        self.parser_memory = self.parser_memory.saturating_add(bytes);
        let edges = self.batch.edge_count().saturating_mul(BYTES_PER_EDGE);
        let memory = self.parser_memory.saturating_add(edges);
        self.budget.spend(1, 0);
        self.budget.hold(memory)?;
        Ok(self.budget.check()?)
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Adds a note unless there is one on the same `subject`.
    pub fn note_once(&mut self, subject: &'static str, note: impl FnOnce() -> String) {
        if !self.noted.contains(&subject) {
            self.noted.push(subject);
            self.notes.push(note());
        }
    }

    /// An error at `part`, which is a slice of the text.
    pub fn error(&self, part: &str, message: impl Into<String>) -> LoadError {
        LoadError::invalid(TextError::at(self.text, part, message))
    }

    pub fn finish(mut self, form: Form, direction: Direction) -> Result<Contents, LoadError> {
        if self.wants_weights && self.has_weights && self.edges_without_weight > 0 {
            let missing = self.edges_without_weight;
            let all = self.batch.edge_count();
            self.note(format!(
                "took 1 for the edges without a weight: {missing} of {all}"
            ));
        }
        self.builder
            .append(self.batch)
            .map_err(LoadError::of_building)?;
        Ok(Contents {
            builder: self.builder,
            form,
            direction: self.declared_direction.unwrap_or(direction),
            has_weights: self.has_weights,
            ends: None,
            notes: self.notes,
        })
    }
}
