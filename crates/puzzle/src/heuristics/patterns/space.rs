//! The state space that IDA* searches with pattern databases.
//!
//! Making and taking back a move is nearly all of its time. Where an index there is written as
//! `index % LEN`, it is below `LEN` already. The remainder by a power of two is a single AND, and
//! it shows the compiler that no bounds check is needed.

use std::sync::Arc;

use breadth::{Budget, InPlace, Space, Stop, Successors};

use super::cache::{Cache, Tables, TablesKey};
use super::cell_set::{MAX_CELLS, contains};
use super::orders::MAX_TILES;
use super::views::{Symmetry, VIEWS, View, choose_views};
use super::zones::{Entry, PATTERNS};
use crate::model::Move;
use crate::packed::{Geometry, Problem, Tiles};

/// The pattern of the blank, which belongs to none.
const NO_PATTERN: usize = PATTERNS;
/// A state has room for this many entries in each view. The last is unused.
const ENTRY_SLOTS: usize = PATTERNS.next_power_of_two();
/// What the tables take beside those of the two large patterns.
const SMALL_TABLES_BYTES: usize = 1 << 20;

/// A view with its tables.
struct Lookup {
    symmetry: Symmetry,
    /// For each tile, its pattern.
    pattern_of: [u8; MAX_CELLS],
    tables: Arc<Tables>,
}

impl Lookup {
    fn new(
        view: View,
        geometry: &Geometry,
        cache: &Cache,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let View {
            symmetry,
            partition,
        } = view;
        let key = TablesKey {
            size: geometry.size,
            blank_home: symmetry[geometry.blank_home].into(),
            partition,
        };
        let tables = cache.tables(key, budget)?;
        let pattern_of = symmetry.map(|home| {
            let pattern = partition
                .iter()
                .position(|&homes| contains(homes, home.into()));
            pattern.unwrap_or(NO_PATTERN) as u8
        });
        Ok(Self {
            symmetry,
            pattern_of,
            tables,
        })
    }

    /// Looks every pattern of a board up from scratch.
    fn entries(&self, problem: &Problem) -> [Entry; ENTRY_SLOTS] {
        let blank = usize::from(self.symmetry[problem.blank()]);
        let mut entries = [Entry::default(); ENTRY_SLOTS];
        for (pattern, distances) in self.tables.distances.iter().enumerate() {
            let mut placed = Vec::new();
            for (cell, &tile) in problem.homes.iter().enumerate() {
                let tile = usize::from(tile);
                if usize::from(self.pattern_of[tile]) == pattern {
                    placed.push((self.symmetry[cell], self.symmetry[tile]));
                }
            }
            entries[pattern] = self.tables.zones.entry(placed, blank, distances);
        }
        entries
    }
}

/// A board with its entry in each table of each view.
#[derive(Clone, PartialEq)]
pub(crate) struct PatternState {
    tiles: [u8; MAX_CELLS],
    blank: u8,
    entries: [[Entry; ENTRY_SLOTS]; VIEWS],
    /// For each view, the sum of its entries' distances.
    sums: [u8; VIEWS],
}

impl PatternState {
    /// A lower bound on the moves left. It is 0 only at the goal.
    #[inline]
    pub fn estimate(&self) -> u32 {
        self.sums[0].max(self.sums[1]).into()
    }
}

/// The state space of [`PatternState`]s.
pub(crate) struct Patterns {
    geometry: Geometry,
    lookups: [Lookup; VIEWS],
}

impl Patterns {
    /// A little more than the bytes that the tables for `geometry` take.
    pub fn bytes(geometry: &Geometry) -> usize {
        let cells = geometry.size.cells();
        let arrangements: usize = (0..MAX_TILES).map(|placed| cells - placed).product();
        // Two patterns have six tiles, and their arrangements have about two regions on average.
        // That makes four bytes for each, and half a byte is added to be safe.
        let per_partition = arrangements * 9 / 2 + SMALL_TABLES_BYTES;
        let [first, second] = choose_views(geometry);
        if first.partition == second.partition {
            per_partition
        } else {
            2 * per_partition
        }
    }

    /// The space of `problem`, and its start. The tables are built unless `cache` has them.
    pub fn new(
        problem: &Problem,
        cache: &Cache,
        budget: &mut Budget,
    ) -> Result<(Self, PatternState), Stop> {
        let geometry = problem.geometry.clone();
        let [first, second] = choose_views(&geometry);
        let lookups = [
            Lookup::new(first, &geometry, cache, budget)?,
            Lookup::new(second, &geometry, cache, budget)?,
        ];
        let entries = lookups.each_ref().map(|lookup| lookup.entries(problem));
        let sums = entries.map(|entries| entries.iter().map(|entry| entry.distance).sum());
        let start = PatternState {
            tiles: Tiles::pack(&problem.homes),
            blank: problem.blank() as u8,
            entries,
            sums,
        };
        Ok((Self { geometry, lookups }, start))
    }
}

impl Space for Patterns {
    type State = PatternState;
    type Action = Move;

    fn successors(&self, state: &PatternState, out: &mut Successors<PatternState, Move>) {
        for (step, _) in self.geometry.moves(state.blank.into()) {
            let mut next = state.clone();
            self.apply(&mut next, step);
            out.push(step, next);
        }
    }
}

/// What a move changed.
#[derive(Clone, Copy)]
pub(crate) struct Undo {
    /// For each view, the pattern that moved and its entry before.
    entries: [(u8, Entry); VIEWS],
    sums: [u8; VIEWS],
    blank: u8,
}

impl InPlace for Patterns {
    type Undo = Undo;

    #[inline]
    fn actions(&self, state: &PatternState, previous: Option<Move>, out: &mut Vec<Move>) {
        self.geometry.push_moves(state.blank.into(), previous, out);
    }

    /// Only the pattern of the tile that slides changes: for the others the blank stays in its
    /// region.
    #[inline(always)]
    fn apply(&self, state: &mut PatternState, step: Move) -> Undo {
        let mut undo = Undo {
            entries: Default::default(),
            sums: state.sums,
            blank: state.blank,
        };
        // The tile slides `from` the blank's next cell `to` its present one.
        let to = usize::from(state.blank) % MAX_CELLS;
        let from = self.geometry.after(to, step) % MAX_CELLS;
        let tile = usize::from(state.tiles[from]) % MAX_CELLS;
        state.tiles.swap(from, to);
        state.blank = from as u8;

        for (view, lookup) in self.lookups.iter().enumerate() {
            let pattern = lookup.pattern_of[tile];
            let entry = &mut state.entries[view][usize::from(pattern) % ENTRY_SLOTS];
            undo.entries[view] = (pattern, *entry);

            let distances = &lookup.tables.distances[usize::from(pattern)];
            let viewed_from = usize::from(lookup.symmetry[from]);
            let viewed_to = usize::from(lookup.symmetry[to]);
            let zones = &lookup.tables.zones;
            let moved = zones.slide(*entry, viewed_from, viewed_to, distances);
            state.sums[view] = state.sums[view] - entry.distance + moved.distance;
            *entry = moved;
        }
        undo
    }

    #[inline(always)]
    fn undo(&self, state: &mut PatternState, undo: Undo) {
        let blank_now = usize::from(state.blank) % MAX_CELLS;
        let blank_before = usize::from(undo.blank) % MAX_CELLS;
        state.tiles.swap(blank_now, blank_before);
        state.blank = undo.blank;
        state.sums = undo.sums;
        for (entries, (pattern, entry)) in state.entries.iter_mut().zip(undo.entries) {
            entries[usize::from(pattern) % ENTRY_SLOTS] = entry;
        }
    }
}
