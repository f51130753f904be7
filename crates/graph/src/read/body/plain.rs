//! The fast path, for lines of two plain whole numbers. Nearly all of a large file is such lines.
//!
//! It knows no errors. It stops at the first line that is in any way unusual, and leaves that to
//! the general path, which reads the usual lines just as they are read here.

use std::ops::RangeInclusive;

use crate::build::{Batch, Key};

/// The largest number that is its own key has ten digits.
const MAX_DIGITS: usize = 10;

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
        let mut at = 0;
        while batch.edge_count() < max_edges
            && let Some(next_line) = self.read_line(text, at, batch)
        {
            at = next_line;
        }
        &text[at..]
    }

    /// Adds the line that begins `at`, and gives the start of the next.
    #[inline(always)]
    fn read_line(&self, text: &str, mut at: usize, batch: &mut Batch) -> Option<usize> {
        let bytes = text.as_bytes();
        if let Some(tag) = self.tag {
            at = after(tag, bytes, at)?;
            at = after(self.separator, bytes, at)?;
        }
        let (from, at) = self.node(bytes, at)?;
        let at = after(self.separator, bytes, at)?;
        let (to, mut at) = self.node(bytes, at)?;

        let mut weight = None;
        for index in 0..self.further {
            let start = after(self.separator, bytes, at)?;
            at = end_of_number(bytes, start)?;
            if self.is_weighted && index == 0 {
                weight = Some(text[start..at].parse().ok()?);
            }
        }
        let at = after(b'\r', bytes, at).unwrap_or(at);
        let next_line = after(b'\n', bytes, at)?;
        match weight {
            Some(weight) => batch.add_weighted_edge(from, to, weight),
            None => batch.add_edge(from, to),
        }
        Some(next_line)
    }

    /// The node whose number begins at `start`, and where that ends.
    #[inline(always)]
    fn node(&self, bytes: &[u8], start: usize) -> Option<(Key, usize)> {
        let mut number = 0_u64;
        let mut at = start;
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            number = number
                .wrapping_mul(10)
                .wrapping_add(u64::from(digit - b'0'));
            at += 1;
        }
        let digits = at - start;
        // `007` is a text.
        if digits == 0 || digits > MAX_DIGITS || (digits > 1 && bytes[start] == b'0') {
            return None;
        }
        let number = u32::try_from(number).ok()?;
        self.nodes
            .contains(&number)
            .then(|| (Key::number(number), at))
    }
}

/// The place after `at`, if `byte` stands there.
#[inline(always)]
fn after(byte: u8, bytes: &[u8], at: usize) -> Option<usize> {
    (bytes.get(at) == Some(&byte)).then_some(at + 1)
}

/// The end of the characters of a number that begin at `start`.
#[inline(always)]
fn end_of_number(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = after(b'-', bytes, start).unwrap_or(start);
    bytes.get(at).filter(|first| first.is_ascii_digit())?;
    while let Some(b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-') = bytes.get(at) {
        at += 1;
    }
    Some(at)
}
