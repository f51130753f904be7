//! One pattern's table, which holds one bit for each placement.
//!
//! A move takes one tile one step, so it changes the pattern's distance by exactly 1. A search that
//! knows the distance before the move needs to learn only whether it went up or down. The two
//! candidates differ by 2, and so in their second lowest bit, which is all that the table keeps
//! (as in clausecker/24puzzle):
//!
//! ```text
//! distance   0 1 2 3 4 5 6 7
//! its bit    0 0 1 1 0 0 1 1      from 5, a 0 means 4 and a 1 means 6
//! ```

use std::sync::Arc;

use super::cell_set::{CellSet, moved};
use super::orders::{Reordering, rank};
use super::placement_set::PlacementSet;
use super::zones::Zones;
use crate::model::Size;

/// All that a table depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pattern {
    pub size: Size,
    /// The homes of the pattern's tiles.
    pub homes: CellSet,
    pub blank_home: usize,
}

impl Pattern {
    pub fn tile_count(self) -> usize {
        self.homes.count_ones() as usize
    }
}

/// A pattern's placement, and the moves of its tiles that bring them home.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    occupied: CellSet,
    order: u16,
    pub distance: u8,
}

/// What a table keeps of `distance`.
#[inline(always)]
pub fn has_bit_set(distance: u8) -> bool {
    distance & 2 != 0
}

pub struct Table {
    pattern: Pattern,
    zones: Arc<Zones>,
    /// The placements whose distance [has the bit set](has_bit_set).
    bits: PlacementSet,
}

impl Table {
    pub fn new(pattern: Pattern, zones: Arc<Zones>, bits: PlacementSet) -> Self {
        Self {
            pattern,
            zones,
            bits,
        }
    }

    /// Moves the tile in `from` to `to`, which leaves the blank in `from`, but keeps the old
    /// distance. Gives the index for [`distance_after`](Self::distance_after), whose bit is fetched
    /// from memory meanwhile.
    #[inline(always)]
    pub fn slide(&self, entry: &mut Entry, from: usize, to: usize) -> usize {
        let reordering = Reordering::new(entry.occupied, from, to);
        entry.order = self.zones.orders.after(reordering)[usize::from(entry.order)];
        entry.occupied = moved(entry.occupied, from, to);
        let zone = self.zones.zone(entry.occupied, from);
        let index = self.bits.index(zone, entry.order);
        self.bits.prefetch(index);
        index
    }

    /// The distance of the placement at `index`, which is one move from a placement at `before`.
    #[inline(always)]
    pub fn distance_after(&self, before: u8, index: usize) -> u8 {
        let goes_down = self.bits.contains(index) != has_bit_set(before + 1);
        before + 1 - 2 * u8::from(goes_down)
    }

    /// The entry for the tiles in `placed`, each given as its cell and its home.
    pub fn entry(&self, mut placed: Vec<(u8, u8)>, blank: usize) -> Entry {
        placed.sort_unstable();
        let mut occupied = 0;
        let mut sequence = Vec::new();
        let mut steps_to_homes = 0;
        for &(cell, home) in &placed {
            occupied |= 1 << cell;
            sequence.push(home);
            steps_to_homes += self.pattern.size.distance(cell.into(), home.into());
        }
        let order = rank(&sequence);
        let zone = self.zones.zone(occupied, blank);
        Entry {
            occupied,
            order,
            distance: self.walk_home(zone, order, steps_to_homes % 2 == 1),
        }
    }

    /// The distance of a placement, found by moving downhill until no move does.
    ///
    /// The distance is odd if the tiles' Manhattan distance is. With the table's bit, that gives
    /// its remainder by 4, which is enough to tell which way a move goes.
    fn walk_home(&self, mut zone: usize, mut order: u16, is_odd: bool) -> u8 {
        let bit = |zone, order| self.bits.contains(self.bits.index(zone, order));
        let mut remainder = 2 * u8::from(bit(zone, order)) + u8::from(is_odd);
        let mut distance = 0;
        loop {
            remainder = (remainder + 3) % 4;
            let mut successors = self.zones.moves(zone).iter().map(|zone_move| {
                let reordered = self.zones.orders.after(zone_move.reordering);
                (zone_move.next_zone as usize, reordered[usize::from(order)])
            });
            match successors.find(|&(zone, order)| bit(zone, order) == has_bit_set(remainder)) {
                Some(nearer) => (zone, order) = nearer,
                None => return distance,
            }
            distance += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use breadth::Limits;

    use super::super::builder::BuildBudget;
    use super::super::cache::Cache;
    use super::super::cell_set::cells_of;
    use super::*;
    use crate::packed::Geometry;

    /// The cell of each tile of a pattern, and the blank's.
    type Placement = (Vec<usize>, usize);

    /// By a plain 0-1 breadth-first search, in which only the moves of the pattern's tiles count.
    fn plain_distances(pattern: Pattern) -> HashMap<Placement, u8> {
        let geometry = Geometry::new(pattern.size, pattern.blank_home);
        let solved: Placement = (cells_of(pattern.homes).collect(), pattern.blank_home);
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(solved, 0)]);
        while let Some((placement, distance)) = queue.pop_front() {
            if distances.contains_key(&placement) {
                continue;
            }
            let (cells, blank) = &placement;
            for next_blank in geometry.neighbours(*blank) {
                let mut next = cells.clone();
                match next.iter_mut().find(|cell| **cell == next_blank) {
                    Some(cell) => {
                        *cell = *blank;
                        queue.push_back(((next, next_blank), distance + 1));
                    }
                    None => queue.push_front(((next, next_blank), distance)),
                }
            }
            distances.insert(placement, distance);
        }
        distances
    }

    #[test]
    fn tables_agree_with_a_plain_search() {
        let cache = Cache::default();
        for (rows, cols, homes, blank_home) in [
            (3, 3, 0b011_110_110, 0),
            (2, 5, 0b10011_01100, 4),
            (4, 4, 0b1000_0110_0000_0000, 5),
            (5, 5, 1 << 24 | 1 << 12, 0),
            (12, 2, 1 << 23 | 1 << 13 | 1 << 2, 0),
        ] {
            let size = Size::new(rows, cols).unwrap();
            let pattern = Pattern {
                size,
                homes,
                blank_home,
            };
            let mut budget = BuildBudget::new(Limits::new(), u64::MAX);
            let table = cache.table(pattern, &mut budget).unwrap();
            for ((cells, blank), distance) in plain_distances(pattern) {
                let placed = cells.iter().zip(cells_of(homes));
                let placed = placed.map(|(&cell, home)| (cell as u8, home as u8));
                assert_eq!(table.entry(placed.collect(), blank).distance, distance);
            }
        }
    }
}
