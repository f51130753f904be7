//! Searching a part of IDA*'s tree, a chunk of states at a time.
//!
//! The textbook expands one state, and then goes into its first successor. Here a chunk of a layer
//! is expanded at once, and its successors are the next layer, which is searched to its end before
//! the next chunk. So there are many table lookups to overlap, and little to keep.
//!
//! ```text
//! layer 0   a b | c d | e f       a and b are done, c and d expanded, e and f to come
//! layer 1   g h | i               the successors of c and d within the bound
//! layer 2   j k | l m             those of g and h
//! ```
//!
//! States of one depth still come in the textbook's order. All solutions within the bound are
//! equally long, or an earlier pass would have found one. So the first is the textbook's too. It
//! also stays the first when a board that was reached before, in as few moves, is dropped.

use std::ops::AddAssign;

use breadth::Budget;

use crate::heuristics::patterns::{PatternState, PatternSuccessor, Patterns};
use crate::model::Move;
use crate::packed::{Layered, Successor};
use crate::solve::sieve::Sieve;

/// States expanded, and successors generated.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    expanded: u64,
    pub generated: u64,
}

impl Work {
    pub fn spend_from(self, budget: &mut Budget) {
        budget.spend(self.expanded, self.generated);
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.expanded += more.expanded;
        self.generated += more.generated;
    }
}

#[derive(Default)]
struct Layer {
    states: Vec<PatternState>,
    /// How many of them have been expanded.
    expanded: usize,
}

/// A depth-first search below some roots. Its buffers serve one search after another.
pub(super) struct Subtree {
    bound: u32,
    root_depth: u32,
    /// The first `height` are in use.
    layers: Vec<Layer>,
    height: usize,
    successors: Vec<PatternSuccessor>,
    sieve: Sieve,
}

/// A solution below one of the roots.
#[derive(Clone)]
pub(super) struct Found {
    pub root: usize,
    pub moves: Vec<Move>,
}

impl Subtree {
    /// One that remembers so many boards, to tell duplicates.
    pub fn new(slots: usize) -> Self {
        Self {
            bound: 0,
            root_depth: 0,
            layers: vec![Layer::default()],
            height: 0,
            successors: Vec::new(),
            sieve: Sieve::new(slots),
        }
    }

    /// Starts to look for a solution of `bound` moves through `roots`, which are `depth` moves from
    /// the start.
    pub fn start(&mut self, roots: &[PatternState], depth: u32, bound: u32) {
        self.bound = bound;
        self.root_depth = depth;
        self.layers[0].states.clear();
        self.layers[0].states.extend_from_slice(roots);
        self.layers[0].expanded = 0;
        self.height = 1;
        self.sieve.forget();
        self.back_up();
    }

    /// Whether it has found a solution or has nothing left to expand.
    pub fn has_ended(&self) -> bool {
        self.height == 0 || self.depth() == self.bound
    }

    /// The depth of the deepest layer.
    pub fn depth(&self) -> u32 {
        self.root_depth + self.height as u32 - 1
    }

    /// The states of the deepest layer.
    pub fn deepest(&self) -> &[PatternState] {
        match self.height {
            0 => &[],
            height => &self.layers[height - 1].states,
        }
    }

    /// Expands the next `chunk` states of the deepest layer, unless it [has ended](Self::has_ended).
    pub fn expand(&mut self, space: &Patterns, chunk: usize) -> Work {
        let depth = self.depth() + 1;
        if self.layers.len() == self.height {
            self.layers.push(Layer::default());
        }
        let (above, below) = self.layers.split_at_mut(self.height);
        let layer = &mut above[self.height - 1];
        let next = &mut below[0];

        let first = layer.expanded;
        layer.expanded = layer.states.len().min(first.saturating_add(chunk));
        space.generate(&layer.states, first..layer.expanded, &mut self.successors);
        let work = Work {
            expanded: (layer.expanded - first) as u64,
            generated: self.successors.len() as u64,
        };

        next.states.clear();
        next.expanded = 0;
        let is_within_bound =
            |successor: &PatternSuccessor| depth + successor.estimate() <= self.bound;
        self.sieve.keep(
            &self.successors,
            is_within_bound,
            &layer.states,
            depth,
            &mut next.states,
        );
        self.height += 1;
        self.back_up();
        work
    }

    /// Leaves the layers that have nothing more to expand.
    fn back_up(&mut self) {
        let is_done = |layer: &Layer| layer.expanded == layer.states.len();
        while self.height > 0 && is_done(&self.layers[self.height - 1]) {
            self.height -= 1;
        }
    }

    /// The solution, if it has ended with one. A state at the bound has the estimate 0, and so is
    /// the goal.
    pub fn solution(&self) -> Option<Found> {
        (self.height > 0 && self.depth() == self.bound).then(|| self.path_to(0))
    }

    /// The way to a state of the deepest layer.
    pub fn path_to(&self, mut index: usize) -> Found {
        let mut moves = Vec::new();
        for layer in self.layers[1..self.height].iter().rev() {
            let origin = layer.states[index].origin;
            moves.extend(origin.step);
            index = origin.parent as usize;
        }
        moves.reverse();
        Found { root: index, moves }
    }
}
