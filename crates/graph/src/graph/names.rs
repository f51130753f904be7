//! Which node has which name.
//!
//! Names are text. But those of a large graph are nearly always whole numbers, which need neither a
//! string nor a hash. So a graph's nodes come in three groups, one after another:
//!
//! 1. The *numbers*, in ascending order.
//! 2. The *texts*, in the order in which they first came.
//! 3. The *unlisted* nodes. A header may declare two billion nodes above a handful of edges. Those
//!    that no edge names are then not stored at all, here or in any table of a search.

use std::fmt;
use std::ops::Range;

use super::node::Node;
use super::texts::Texts;
use crate::memory::bytes_of;

/// A greater number is kept as a text.
pub const MAX_NUMBER: u32 = i32::MAX as u32;

/// The number that `name` is, if printing that number gives `name` back. So `007` is none.
#[inline]
pub fn plain_number(name: &str) -> Option<u32> {
    match name.as_bytes() {
        [b'0'] => Some(0),
        [b'1'..=b'9', ..] => name.parse().ok().filter(|&number| number <= MAX_NUMBER),
        _ => None,
    }
}

/// The name of a node. It is shown as it came.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name<'a>(Spelling<'a>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Spelling<'a> {
    Number(u32),
    Text(&'a str),
}

impl Name<'_> {
    /// Appends the name as UTF-8. For millions of names this is several times faster than `write!`.
    #[inline]
    pub fn push_to(self, bytes: &mut Vec<u8>) {
        match self.0 {
            Spelling::Number(number) => {
                bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
            }
            Spelling::Text(text) => bytes.extend_from_slice(text.as_bytes()),
        }
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Spelling::Number(number) => f.pad(itoa::Buffer::new().format(number)),
            Spelling::Text(text) => f.pad(text),
        }
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(f)
    }
}

/// Different numbers in ascending order.
#[derive(Clone, Debug)]
pub enum Numbers {
    Consecutive(Range<u32>),
    Listed(Vec<u32>),
}

impl Numbers {
    pub fn of(ascending: Vec<u32>) -> Self {
        match ascending[..] {
            [first, .., last] if (last - first) as usize == ascending.len() - 1 => {
                Self::Consecutive(first..last + 1)
            }
            _ => Self::Listed(ascending),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Consecutive(range) => range.len(),
            Self::Listed(list) => list.len(),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        match self {
            Self::Consecutive(range) => range.start + index as u32,
            Self::Listed(list) => list[index],
        }
    }

    pub fn memory(&self) -> usize {
        match self {
            Self::Consecutive(_) => 0,
            Self::Listed(list) => bytes_of(list),
        }
    }

    /// How many are less than `number`.
    fn count_below(&self, number: u32) -> usize {
        match self {
            Self::Consecutive(range) => (range.start..number.min(range.end)).len(),
            Self::Listed(list) => list.partition_point(|&listed| listed < number),
        }
    }
}

/// The names of all the nodes of a graph.
#[derive(Clone, Debug)]
pub struct Names {
    pub numbers: Numbers,
    pub texts: Texts,
    /// These are nodes whether or not they are among `numbers`.
    pub declared: Range<u32>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.listed() + self.unlisted_below(self.declared.end)
    }

    /// How many nodes are numbers or texts.
    #[inline]
    pub fn listed(&self) -> usize {
        self.numbers.len() + self.texts.len()
    }

    #[inline]
    pub fn name(&self, node: Node) -> Name<'_> {
        let index = node.index();
        let spelling = if index < self.numbers.len() {
            Spelling::Number(self.numbers.get(index))
        } else if index < self.listed() {
            Spelling::Text(self.texts.get((index - self.numbers.len()) as u32))
        } else {
            Spelling::Number(self.unlisted_number(index - self.listed()))
        };
        Name(spelling)
    }

    /// The node with exactly this name.
    pub fn find(&self, name: &str) -> Option<Node> {
        if let Some(number) = plain_number(name) {
            return self.find_number(number);
        }
        let text = self.texts.find(name, Texts::hash(name))?;
        Some(Node::at(self.numbers.len() + text as usize))
    }

    pub fn find_number(&self, number: u32) -> Option<Node> {
        let index = self.numbers.count_below(number);
        if index < self.numbers.len() && self.numbers.get(index) == number {
            return Some(Node::at(index));
        }
        let is_declared = self.declared.contains(&number);
        is_declared.then(|| Node::at(self.listed() + self.unlisted_below(number)))
    }

    pub fn memory(&self) -> usize {
        self.numbers.memory() + self.texts.memory()
    }

    /// How many unlisted nodes have a number below `bound`, which is in the declared range or at its
    /// end.
    fn unlisted_below(&self, bound: u32) -> usize {
        let first = self.declared.start;
        let listed = self.numbers.count_below(bound) - self.numbers.count_below(first);
        (first..bound).len() - listed
    }

    /// The number of the unlisted node that has `rank` others before it, by binary search.
    fn unlisted_number(&self, rank: usize) -> u32 {
        let count = self.unlisted_below(self.declared.end);
        assert!(rank < count, "the node is of another graph");
        let mut range = self.declared.clone();
        while range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            if self.unlisted_below(middle) <= rank {
                range.start = middle;
            } else {
                range.end = middle;
            }
        }
        range.start
    }
}
