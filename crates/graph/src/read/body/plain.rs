//! The fast path, for lines of two plain whole numbers. Nearly all of a large file is such lines.
//!
//! It knows no errors. It stops at the first line that is in any way unusual, and leaves that to
//! the general path, which reads the usual lines just as they are read here.

use std::ops::RangeInclusive;

use super::digits::leading_number;
use crate::Weight;
use crate::build::{Batch, Key};

/// What a usual line looks like: `123 456`, `123,456,0.5` or `a 123 456 7`.
#[derive(Clone, Debug)]
pub struct PlainLines {
    /// The letter that stands before the numbers.
    pub tag: Option<u8>,
    pub separator: u8,
    /// The numbers that may be at either end. Each must be a valid [`Key::number`].
    pub nodes: RangeInclusive<u32>,
    /// How many numbers of any kind follow the two nodes.
    pub further: usize,
    /// Whether the first of those is read as the weight.
    pub is_weighted: bool,
}

impl PlainLines {
    /// Adds the usual lines at the start of `text` to `batch`, one edge each, until that has
    /// `max_edges`. Returns the rest of `text`.
    pub fn read<'a>(&self, text: &'a str, batch: &mut Batch, max_edges: usize) -> &'a str {
        let rest = if self.tag.is_none() && self.further == 0 {
            // The same code, in which the compiler now knows that a line is two numbers alone.
            let two_numbers = Self {
                tag: None,
                further: 0,
                ..self.clone()
            };
            two_numbers.read_lines(text.as_bytes(), batch, max_edges)
        } else {
            self.read_lines(text.as_bytes(), batch, max_edges)
        };
        &text[text.len() - rest.len()..]
    }

    #[inline(always)]
    fn read_lines<'a>(&self, mut rest: &'a [u8], batch: &mut Batch, max_edges: usize) -> &'a [u8] {
        while batch.edge_count() < max_edges
            && let Some(next_line) = self.read_line(rest, batch)
        {
            rest = next_line;
        }
        rest
    }

    /// Adds the first line of `rest`, and gives what follows it.
    #[inline(always)]
    fn read_line<'a>(&self, mut rest: &'a [u8], batch: &mut Batch) -> Option<&'a [u8]> {
        if let Some(tag) = self.tag {
            rest = rest.strip_prefix(&[tag, self.separator])?;
        }
        let (from, rest) = self.node(rest)?;
        let rest = rest.strip_prefix(&[self.separator])?;
        let (to, mut rest) = self.node(rest)?;

        let mut weight = None;
        for index in 0..self.further {
            let number;
            (number, rest) = split_number(rest.strip_prefix(&[self.separator])?)?;
            if self.is_weighted && index == 0 {
                weight = Some(weight_of(number)?);
            }
        }
        let ([b'\n', next_line @ ..] | [b'\r', b'\n', next_line @ ..]) = rest else {
            return None;
        };
        match weight {
            Some(weight) => batch.add_weighted_edge(from, to, weight),
            None => batch.add_edge(from, to),
        }
        Some(next_line)
    }

    /// The node whose number `bytes` begin with, and what follows it.
    #[inline(always)]
    fn node<'a>(&self, bytes: &'a [u8]) -> Option<(Key, &'a [u8])> {
        let (number, digits) = leading_number(bytes)?;
        let is_node = *self.nodes.start() <= number && number <= *self.nodes.end();
        is_node.then(|| (Key::number(number), &bytes[digits..]))
    }
}

/// The characters of the number of any kind that `bytes` begin with, and what follows them.
#[inline(always)]
fn split_number(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let ([b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) = bytes else {
        return None;
    };
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    let len = bytes.iter().position(|byte| !is_in_number(byte))?;
    Some(bytes.split_at(len))
}

fn weight_of(number: &[u8]) -> Option<Weight> {
    str::from_utf8(number).ok()?.parse().ok()
}
