//! Additive pattern databases for boards of up to 16 cells, built in memory when first needed.
//!
//! The tiles are split into three patterns. A table holds, for every placing of a pattern's tiles, how many moves of
//! those tiles bring them home; no move counts for two patterns, so the three add up. The tables also know which of
//! the regions walled in by the pattern holds the blank (Clausecker and Reinefeld's zero-aware tables). Each board is
//! looked up in two views, and the larger sum counts.

mod cache;
mod table;
mod zones;

use std::sync::Arc;

use breadth::{Budget, InPlace, Space, Stop, Successors};

use crate::Move;
use crate::problem::{Geometry, Problem};
pub(crate) use cache::Cache;
use cache::{Split, Tables};
use zones::Entry;

pub(crate) const MAX_CELLS: usize = 16;

/// For the 15-puzzle with its blank's home at cell 0. Other 6-6-3 splits need up to three times the states.
const SQUARE_SPLIT: [&[usize]; 3] = [&[1, 4, 5, 8, 9, 12], &[2, 3, 6, 7, 10, 11], &[13, 14, 15]];

/// Where a reflection or a rotation takes each cell.
type Symmetry = [u8; MAX_CELLS];

struct View {
    symmetry: Symmetry,
    /// For each tile, its pattern.
    pattern_of: [u8; MAX_CELLS],
    tables: Arc<Tables>,
}

/// A board with its entry in each table of each view.
#[derive(Clone, PartialEq)]
pub(crate) struct Tracked {
    tiles: [u8; MAX_CELLS],
    blank: u8,
    /// The fourth of each view is unused, and spares a bounds check.
    entries: [[Entry; 4]; 2],
    sums: [u8; 2],
}

impl Tracked {
    /// It is 0 only at the goal.
    #[inline]
    pub fn estimate(&self) -> u32 {
        self.sums[0].max(self.sums[1]).into()
    }
}

pub(crate) struct Patterns {
    geometry: Geometry,
    views: [View; 2],
}

/// The two views of a goal. Symmetries move the blank's home to one standard cell, so that goals share tables.
fn plan(geometry: &Geometry) -> [(Symmetry, Split); 2] {
    let (rows, cols) = (geometry.size.rows(), geometry.size.cols());
    let symmetry = |kind: usize| -> Symmetry {
        std::array::from_fn(|cell| {
            let (row, col) = (cell / cols % rows, cell % cols);
            let (row, col) = (
                if kind & 1 == 0 { row } else { rows - 1 - row },
                if kind & 2 == 0 { col } else { cols - 1 - col },
            );
            (if kind & 4 == 0 {
                row * cols + col
            } else {
                col * cols + row
            }) as u8
        })
    };
    let mut symmetries: Vec<Symmetry> = (0..if rows == cols { 8 } else { 4 })
        .map(symmetry)
        .collect();
    symmetries.sort_by_key(|symmetry| symmetry[geometry.blank_home]);
    let blank = usize::from(symmetries[0][geometry.blank_home]);
    // The tile whose home is cell 0 takes the place of the one whose home the blank has.
    let bit = |cell: usize| 1_u16 << if cell == blank { 0 } else { cell };
    let split = |other: bool| -> Split {
        if (rows, cols) == (4, 4) {
            return SQUARE_SPLIT.map(|cells| {
                cells
                    .iter()
                    .map(|&cell| bit(if other { cell % 4 * 4 + cell / 4 } else { cell }))
                    .sum()
            });
        }
        let mut cells: Vec<usize> = (1..rows * cols).collect();
        cells.sort_by_key(|&cell| {
            if cols > rows {
                cell % cols
            } else {
                cell / cols
            }
        });
        let mut chunks = cells.rchunks(zones::MAX_TILES);
        [(); 3].map(|()| {
            chunks
                .next()
                .unwrap_or_default()
                .iter()
                .map(|&cell| bit(cell))
                .sum()
        })
    };
    let has_mirror = usize::from(symmetries[1][geometry.blank_home]) == blank;
    [
        (symmetries[0], split(false)),
        if has_mirror {
            (symmetries[1], split(false))
        } else {
            (symmetries[0], split(true))
        },
    ]
}

impl Patterns {
    /// A little more than the bytes that the tables for `geometry` take.
    pub fn bytes(geometry: &Geometry) -> usize {
        let [first, second] = plan(geometry);
        // Placings of six tiles, with two regions each on average, for two patterns.
        let placings: usize = (0..zones::MAX_TILES)
            .map(|placed| geometry.size.cells() - placed)
            .product();
        (placings * 9 / 2 + (1 << 20)) * if first.1 == second.1 { 1 } else { 2 }
    }

    /// The space of `problem`, and its start. The tables are built unless `cache` has them.
    pub fn new(
        problem: &Problem,
        cache: &Cache,
        budget: &mut Budget,
    ) -> Result<(Self, Tracked), Stop> {
        let geometry = problem.geometry.clone();
        let mut view = |(symmetry, split): (Symmetry, Split)| {
            let blank = usize::from(symmetry[geometry.blank_home]);
            let tables = cache.tables((geometry.size, blank, split), budget)?;
            let pattern_of = symmetry.map(|home| {
                split
                    .iter()
                    .position(|homes| homes >> home & 1 == 1)
                    .unwrap_or(3) as u8
            });
            Ok(View {
                symmetry,
                pattern_of,
                tables,
            })
        };
        let [first, second] = plan(&geometry);
        let views = [view(first)?, view(second)?];
        let tiles =
            std::array::from_fn(|cell| problem.homes.get(cell).map_or(0, |&home| home as u8));
        let blank = problem.blank();
        let entries = views.each_ref().map(|view| {
            std::array::from_fn(|pattern| {
                let Some(distances) = view.tables.distances.get(pattern) else {
                    return Entry::default();
                };
                let cells = (0..geometry.size.cells()).filter(|&cell| {
                    usize::from(view.pattern_of[usize::from(tiles[cell])]) == pattern
                });
                let placed = cells
                    .map(|cell| (view.symmetry[cell], view.symmetry[usize::from(tiles[cell])]))
                    .collect();
                view.tables
                    .zones
                    .entry(placed, view.symmetry[blank].into(), distances)
            })
        });
        let sums =
            entries.map(|entries: [Entry; 4]| entries.iter().map(|entry| entry.distance).sum());
        Ok((
            Self { geometry, views },
            Tracked {
                tiles,
                blank: blank as u8,
                entries,
                sums,
            },
        ))
    }
}

impl Space for Patterns {
    type State = Tracked;
    type Action = Move;

    fn successors(&self, state: &Tracked, out: &mut Successors<Tracked, Move>) {
        for (step, _) in self.geometry.moves(state.blank.into()) {
            let mut next = state.clone();
            self.apply(&mut next, step);
            out.push(step, next);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Undo {
    /// For each view, the pattern that moved and its entry.
    entries: [(u8, Entry); 2],
    sums: [u8; 2],
    blank: u8,
}

impl InPlace for Patterns {
    type Undo = Undo;

    #[inline]
    fn actions(&self, state: &Tracked, previous: Option<Move>, out: &mut Vec<Move>) {
        self.geometry.push_moves(state.blank.into(), previous, out);
    }

    /// Only the pattern of the tile that slides changes: for the others the blank stays in its region.
    #[inline(always)]
    fn apply(&self, state: &mut Tracked, step: Move) -> Undo {
        let mut undo = Undo {
            entries: Default::default(),
            sums: state.sums,
            blank: state.blank,
        };
        let to = usize::from(state.blank) % MAX_CELLS;
        let from = self.geometry.after(to, step) % MAX_CELLS;
        let tile = state.tiles[from];
        state.tiles.swap(from, to);
        state.blank = from as u8;
        for (index, view) in self.views.iter().enumerate() {
            let pattern = view.pattern_of[usize::from(tile) % MAX_CELLS];
            let entry = &mut state.entries[index][usize::from(pattern) % 4];
            undo.entries[index] = (pattern, *entry);
            let distances = &view.tables.distances[usize::from(pattern)];
            let moved = view.tables.zones.slide(
                *entry,
                view.symmetry[from].into(),
                view.symmetry[to].into(),
                distances,
            );
            state.sums[index] = state.sums[index] - entry.distance + moved.distance;
            *entry = moved;
        }
        undo
    }

    #[inline(always)]
    fn undo(&self, state: &mut Tracked, undo: Undo) {
        state.tiles.swap(
            usize::from(state.blank) % MAX_CELLS,
            usize::from(undo.blank) % MAX_CELLS,
        );
        (state.blank, state.sums) = (undo.blank, undo.sums);
        for (entries, (pattern, entry)) in state.entries.iter_mut().zip(undo.entries) {
            entries[usize::from(pattern) % 4] = entry;
        }
    }
}
