//! How a pattern's placements are numbered: by zone, and then by the order of the tiles.
//!
//! A *zone* is a set of occupied cells together with the region of the other cells that holds the
//! blank. Within its region the blank moves for free, so its exact cell does not matter. These six
//! occupied cells wall in two regions, `a` and `b`, and so make two zones:
//!
//! ```text
//! a # b b
//! a # b b
//! # # b b
//! # # b b
//! ```
//!
//! The index of a placement in its table is `zone × the number of orders + order`.

use super::cell_set::{CellSet, MAX_CELLS, all_cells, cells_of, moved, region_of};
use super::orders::{MAX_TILES, Orders, rank};
use crate::model::Size;

/// The tiles are split into this many patterns.
pub const PATTERNS: usize = 3;

const CELL_SETS: usize = 1 << MAX_CELLS;

#[derive(Clone, Copy)]
pub struct Zone {
    pub occupied: CellSet,
    /// The free cells that the blank can reach.
    pub region: CellSet,
}

/// A pattern's placement, and what its table says of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    occupied: CellSet,
    order: u16,
    tile_count: u8,
    pub distance: u8,
}

/// The zones and orders of the patterns with one number of tiles.
#[derive(Default)]
pub struct Numbering {
    pub zones: Vec<Zone>,
    pub orders: Orders,
}

/// The numbers of the zones that one set of occupied cells makes, in a single word, so that finding
/// a zone takes one read of memory.
///
/// Those zones have consecutive numbers. The top 16 bits hold the first. Below them each cell has
/// three bits, which say which of the regions it lies in; 16 cells cannot make more than eight.
///
/// ```text
/// 63         48 47     45       5      3 2      0
/// [ first zone | cell 15 | ... | cell 1 | cell 0 ]
/// ```
type ZoneNumbers = u64;

const REGION_BITS: usize = 3;
const REGION_MASK: u64 = (1 << REGION_BITS) - 1;
const FIRST_ZONE_SHIFT: usize = REGION_BITS * MAX_CELLS;

/// The numbering of placements on a board of one size.
pub struct Zones {
    pub size: Size,
    /// By number of tiles.
    pub numberings: [Numbering; MAX_TILES + 1],
    /// By set of occupied cells. Every `CellSet` is within its bounds, so none is checked.
    zone_numbers: Box<[ZoneNumbers; CELL_SETS]>,
}

impl Zones {
    /// The numbering for patterns of the given numbers of tiles.
    pub fn new(size: Size, tile_counts: [usize; PATTERNS]) -> Self {
        // By way of a `Vec`, because the array is too large for the stack.
        let zone_numbers = vec![0; CELL_SETS].try_into().expect("the length is right");
        let mut zones = Self {
            size,
            numberings: Default::default(),
            zone_numbers,
        };
        for occupied in 0..=all_cells(size) {
            if tile_counts.contains(&(occupied.count_ones() as usize)) {
                zones.add_zones(occupied);
            }
        }
        for tile_count in tile_counts {
            zones.numberings[tile_count].orders = Orders::new(tile_count);
        }
        zones
    }

    /// Numbers a zone for each region that `occupied` leaves free.
    fn add_zones(&mut self, occupied: CellSet) {
        let zones = &mut self.numberings[occupied.count_ones() as usize].zones;
        let first_zone = zones.len();
        let mut numbers = (first_zone as u64) << FIRST_ZONE_SHIFT;
        let mut free = all_cells(self.size) & !occupied;
        while free != 0 {
            let first_free = free.trailing_zeros() as usize;
            let region = region_of(self.size, first_free, free);
            let region_number = (zones.len() - first_zone) as u64;
            for cell in cells_of(region) {
                numbers |= region_number << (REGION_BITS * cell);
            }
            zones.push(Zone { occupied, region });
            free &= !region;
        }
        self.zone_numbers[usize::from(occupied)] = numbers;
    }

    /// The number of the zone with these occupied cells and the blank in the cell `blank`.
    #[inline(always)]
    pub fn zone(&self, occupied: CellSet, blank: usize) -> usize {
        let numbers = self.zone_numbers[usize::from(occupied)];
        let first_zone = numbers >> FIRST_ZONE_SHIFT;
        let region_number = (numbers >> (REGION_BITS * blank)) & REGION_MASK;
        (first_zone + region_number) as usize
    }

    /// The entry in `distances` for the tiles in `placed`, each given as its cell and its home.
    pub fn entry(&self, mut placed: Vec<(u8, u8)>, blank: usize, distances: &[u8]) -> Entry {
        placed.sort_unstable();
        let mut occupied = 0;
        let mut sequence = Vec::new();
        for &(cell, home) in &placed {
            occupied |= 1 << cell;
            sequence.push(home);
        }
        let order = rank(&sequence);
        let orders = &self.numberings[placed.len()].orders;
        let index = self.zone(occupied, blank) * orders.count + usize::from(order);
        Entry {
            occupied,
            order,
            tile_count: placed.len() as u8,
            distance: distances[index],
        }
    }

    /// The entry after the tile in `from` slides to `to`, which leaves the blank in `from`.
    #[inline(always)]
    pub fn slide(&self, entry: Entry, from: usize, to: usize, distances: &[u8]) -> Entry {
        let orders = &self.numberings[usize::from(entry.tile_count)].orders;
        let order = orders.reordering(entry.occupied, from, to)[usize::from(entry.order)];
        let occupied = moved(entry.occupied, from, to);
        let index = self.zone(occupied, from) * orders.count + usize::from(order);
        Entry {
            occupied,
            order,
            distance: distances[index],
            ..entry
        }
    }
}
