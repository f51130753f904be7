//! Boards with their estimates from pattern databases, and their successors.
//!
//! The tables are larger than the processor's nearest caches, so a search that takes one state at a
//! time mostly waits for memory. Here the successors of many states are generated first, and their
//! bits are read afterwards, when they have arrived.

use std::ops::Range;
use std::sync::Arc;

use breadth::Stop;

use super::builder::BuildBudget;
use super::cache::Cache;
use super::cell_set::{MAX_CELLS, contains};
use super::partitions::MAX_PATTERNS;
use super::table::{Entry, Pattern, Table};
use super::views::{Symmetry, VIEWS, View};
use crate::model::Move;
use crate::packed::{Geometry, Layered, Origin, Problem, Successor, Tiles};

/// A view with its tables.
struct Lookup {
    symmetry: Symmetry,
    /// For each tile, its pattern. The blank has none.
    pattern_of: [u8; MAX_CELLS],
    tables: Vec<Arc<Table>>,
}

impl Lookup {
    fn new(view: &View, cache: &Cache, budget: &mut BuildBudget) -> Result<Self, Stop> {
        let mut tables = Vec::new();
        for &pattern in &view.patterns {
            tables.push(cache.table(pattern, budget)?);
        }
        let pattern_of = view.symmetry.map(|home| {
            let has_tile = |pattern: &Pattern| contains(pattern.homes, home.into());
            let pattern = view.patterns.iter().position(has_tile);
            pattern.unwrap_or(MAX_PATTERNS) as u8
        });
        Ok(Self {
            symmetry: view.symmetry,
            pattern_of,
            tables,
        })
    }

    /// Looks every pattern of a board up from scratch.
    fn entries(&self, problem: &Problem) -> [Entry; MAX_PATTERNS] {
        let blank = usize::from(self.symmetry[problem.blank()]);
        let mut entries = [Entry::default(); MAX_PATTERNS];
        for (pattern, table) in self.tables.iter().enumerate() {
            let mut placed = Vec::new();
            for (cell, &tile) in problem.homes.iter().enumerate() {
                let tile = usize::from(tile);
                if usize::from(self.pattern_of[tile]) == pattern {
                    placed.push((self.symmetry[cell], self.symmetry[tile]));
                }
            }
            entries[pattern] = table.entry(placed, blank);
        }
        entries
    }

    /// Moves the tile in the entry of `change`, which still has the old distance afterwards.
    #[inline(always)]
    fn slide(&self, change: &mut Change) {
        let table = &self.tables[usize::from(change.pattern)];
        change.index = table.slide(&mut change.entry, change.from.into(), change.to.into()) as u32;
    }

    /// Brings the distance of `change`, and the `sum` that it is part of, up to date.
    #[inline(always)]
    fn read_distance(&self, change: &mut Change, sum: &mut u16) {
        let table = &self.tables[usize::from(change.pattern)];
        let before = change.entry.distance;
        change.entry.distance = table.distance_after(before, change.index as usize);
        *sum = *sum + u16::from(change.entry.distance) - u16::from(before);
    }
}

/// A board with its entry in each table of each view.
#[derive(Clone, Copy)]
pub(crate) struct PatternState {
    tiles: u128,
    entries: [[Entry; MAX_PATTERNS]; VIEWS],
    /// For each view, the sum of its entries' distances.
    sums: [u16; VIEWS],
    blank: u8,
    pub origin: Origin,
}

/// How a successor differs from its parent.
#[derive(Clone, Copy)]
pub(crate) struct PatternSuccessor {
    parent: u32,
    step: Move,
    blank: u8,
    sums: [u16; VIEWS],
    /// Only the pattern of the tile that slides changes: for the others the blank stays in its
    /// region.
    changes: [Change; VIEWS],
}

/// A pattern's new entry.
#[derive(Clone, Copy, Default)]
struct Change {
    pattern: u8,
    /// The cells that the tile leaves and takes, in this view.
    from: u8,
    to: u8,
    entry: Entry,
    index: u32,
}

impl Successor for PatternSuccessor {
    type State = PatternState;

    #[inline]
    fn estimate(&self) -> u32 {
        self.sums[0].max(self.sums[1]).into()
    }

    /// The sum of both views.
    #[inline]
    fn rank(&self) -> usize {
        usize::from(self.sums[0] + self.sums[1])
    }

    /// The tiles themselves, so that no two boards are taken for one.
    #[inline]
    fn key(&self, parents: &[PatternState]) -> u128 {
        let parent = &parents[self.parent as usize];
        let mut tiles = parent.tiles;
        tiles.swap(parent.blank.into(), self.blank.into());
        tiles
    }

    #[inline]
    fn add_to(&self, layer: &mut Vec<PatternState>, tiles: u128, parents: &[PatternState]) {
        let state = layer.push_mut(parents[self.parent as usize]);
        state.tiles = tiles;
        state.sums = self.sums;
        state.blank = self.blank;
        state.origin = Origin {
            parent: self.parent,
            step: Some(self.step),
        };
        for (entries, change) in state.entries.iter_mut().zip(&self.changes) {
            entries[usize::from(change.pattern)] = change.entry;
        }
    }
}

/// The state space of [`PatternState`]s.
pub(crate) struct Patterns {
    geometry: Geometry,
    lookups: [Lookup; VIEWS],
}

impl Patterns {
    /// The space of `geometry`, with the tables of `views`.
    pub(super) fn new(
        geometry: &Geometry,
        [first, second]: &[View; VIEWS],
        cache: &Cache,
        budget: &mut BuildBudget,
    ) -> Result<Self, Stop> {
        let first = Lookup::new(first, cache, budget)?;
        let second = Lookup::new(second, cache, budget)?;
        Ok(Self {
            geometry: geometry.clone(),
            lookups: [first, second],
        })
    }

    /// The board of `problem` as a state.
    pub fn start(&self, problem: &Problem) -> PatternState {
        let entries = self
            .lookups
            .each_ref()
            .map(|lookup| lookup.entries(problem));
        let distance = |entry: &Entry| u16::from(entry.distance);
        PatternState {
            tiles: Tiles::pack(&problem.homes),
            entries,
            sums: entries.map(|entries| entries.iter().map(distance).sum()),
            blank: problem.blank() as u8,
            origin: Origin::default(),
        }
    }

    /// Notes for each view which pattern the move from `parent` changes, and its entry before.
    #[inline(always)]
    fn find_patterns(&self, parent: &PatternState, successor: &mut PatternSuccessor) {
        // The tile slides `from` the blank's next cell `to` its present one.
        let to = usize::from(parent.blank);
        let from = self.geometry.after(to, successor.step);
        let tile = parent.tiles.get(from);
        successor.blank = from as u8;
        for (view, lookup) in self.lookups.iter().enumerate() {
            let change = &mut successor.changes[view];
            change.pattern = lookup.pattern_of[tile];
            change.from = lookup.symmetry[from];
            change.to = lookup.symmetry[to];
            change.entry = parent.entries[view][usize::from(change.pattern)];
        }
    }
}

impl Layered for Patterns {
    type State = PatternState;
    type Successor = PatternSuccessor;

    fn generate(
        &self,
        layer: &[PatternState],
        parents: Range<usize>,
        successors: &mut Vec<PatternSuccessor>,
    ) {
        successors.clear();
        for parent in parents {
            let state = &layer[parent];
            let moves = self
                .geometry
                .onward_moves(state.blank.into(), state.origin.step);
            let successor = |&step| PatternSuccessor {
                parent: parent as u32,
                step,
                blank: 0,
                sums: state.sums,
                changes: Default::default(),
            };
            successors.extend(moves.as_slice().iter().map(successor));
        }
        // Each stage is a short loop whose rounds do not depend on each other, and the processor
        // works on many of them at once.
        for successor in successors.iter_mut() {
            self.find_patterns(&layer[successor.parent as usize], successor);
        }
        for (view, lookup) in self.lookups.iter().enumerate() {
            for successor in successors.iter_mut() {
                lookup.slide(&mut successor.changes[view]);
            }
        }
        for (view, lookup) in self.lookups.iter().enumerate() {
            for successor in successors.iter_mut() {
                lookup.read_distance(&mut successor.changes[view], &mut successor.sums[view]);
            }
        }
    }

    fn origin(state: &PatternState) -> Origin {
        state.origin
    }

    /// It is odd only if the moves left are.
    fn estimate(state: &PatternState) -> u32 {
        state.sums[0].max(state.sums[1]).into()
    }
}
