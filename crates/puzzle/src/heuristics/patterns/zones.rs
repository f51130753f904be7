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

use super::cell_set::{CellSet, Combinations, all_cells, cells_of, contains, moved, region_of};
use super::orders::{Orders, Reordering};
use crate::model::Size;
use crate::packed::Geometry;

/// On average a tile has fewer free neighbours than this.
const MOVES_PER_TILE: usize = 3;

/// A tile sliding into the blank's region, which leads to another zone.
#[derive(Clone, Copy)]
pub struct ZoneMove {
    pub next_zone: u32,
    pub reordering: Reordering,
}

/// The zones that one set of occupied cells makes. They have consecutive numbers.
///
/// Each cell has three bits that say which of the regions it lies in, since seven tiles cannot wall
/// in more than eight. `region_bits[k]` is the set of the cells whose bit `k` is 1.
#[derive(Clone, Copy)]
struct Regions {
    first_zone: u32,
    region_bits: [CellSet; 3],
}

/// The numbering of the placements of one number of tiles, on a board of one size.
pub struct Zones {
    pub orders: Orders,
    combinations: Combinations,
    /// By the rank of the occupied cells.
    regions: Vec<Regions>,
    /// The moves of all zones, one zone after the other.
    moves: Vec<ZoneMove>,
    /// For each zone and one more, where its moves begin.
    first_move: Vec<u32>,
}

impl Zones {
    pub fn new(size: Size, tile_count: usize) -> Self {
        let mut zones = Self {
            orders: Orders::new(tile_count),
            combinations: Combinations::new(size, tile_count),
            regions: Vec::new(),
            moves: Vec::new(),
            first_move: vec![0],
        };
        // For each zone, its occupied cells and its region.
        let mut listed = Vec::new();
        for &occupied in &zones.combinations.sets {
            zones.regions.push(list_zones(size, occupied, &mut listed));
        }
        let geometry = Geometry::new(size, 0);
        for (occupied, region) in listed {
            zones.add_moves(&geometry, occupied, region);
        }
        zones
    }

    /// A little more than the zones that there will be. It takes about as many tiles as the board
    /// is narrow to wall in one more region.
    pub fn max_count(size: Size, tile_count: usize) -> usize {
        let sets = Combinations::count(size, tile_count);
        sets + sets * tile_count / size.rows().min(size.cols())
    }

    /// A little more than the bytes that the numbering will take.
    pub fn max_bytes(size: Size, tile_count: usize) -> usize {
        let moves = MOVES_PER_TILE * tile_count * size_of::<ZoneMove>();
        let per_set = size_of::<CellSet>() + size_of::<Regions>() + moves;
        let per_zone = size_of::<u32>() + size_of::<(CellSet, CellSet)>();
        Combinations::count(size, tile_count) * per_set
            + Self::max_count(size, tile_count) * per_zone
            + Orders::bytes(tile_count)
    }

    /// Adds the moves of the next zone.
    fn add_moves(&mut self, geometry: &Geometry, occupied: CellSet, region: CellSet) {
        for from in cells_of(occupied) {
            for to in geometry.neighbours(from).filter(|&to| contains(region, to)) {
                self.moves.push(ZoneMove {
                    next_zone: self.zone(moved(occupied, from, to), from) as u32,
                    reordering: Reordering::new(occupied, from, to),
                });
            }
        }
        self.first_move.push(self.moves.len() as u32);
    }

    /// How many zones there are.
    pub fn count(&self) -> usize {
        self.first_move.len() - 1
    }

    /// The number of the zone with these occupied cells and the blank in the cell `blank`.
    #[inline(always)]
    pub fn zone(&self, occupied: CellSet, blank: usize) -> usize {
        let regions = self.regions[self.combinations.rank(occupied)];
        let [ones, twos, fours] = regions.region_bits.map(|cells| (cells >> blank) & 1);
        (regions.first_zone + ones + 2 * twos + 4 * fours) as usize
    }

    /// Every move of a tile of the pattern in `zone`.
    #[inline]
    pub fn moves(&self, zone: usize) -> &[ZoneMove] {
        &self.moves[self.first_move[zone] as usize..self.first_move[zone + 1] as usize]
    }
}

/// Adds a zone to `listed` for each region that `occupied` leaves free.
fn list_zones(size: Size, occupied: CellSet, listed: &mut Vec<(CellSet, CellSet)>) -> Regions {
    let first_zone = listed.len();
    let mut region_bits = [0; 3];
    let mut free = all_cells(size) & !occupied;
    while let Some(first_free) = cells_of(free).next() {
        let region = region_of(size, first_free, free);
        let region_number = listed.len() - first_zone;
        for (bit, cells) in region_bits.iter_mut().enumerate() {
            if (region_number >> bit) & 1 == 1 {
                *cells |= region;
            }
        }
        listed.push((occupied, region));
        free &= !region;
    }
    Regions {
        first_zone: first_zone as u32,
        region_bits,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forecast_is_never_too_low() {
        for (rows, cols, tile_count) in [
            (4, 4, 7),
            (4, 4, 3),
            (2, 8, 7),
            (5, 3, 6),
            (2, 5, 6),
            (5, 5, 5),
            (2, 12, 5),
            (3, 8, 4),
        ] {
            let size = Size::new(rows, cols).unwrap();
            let zones = Zones::new(size, tile_count);
            let sets = Combinations::count(size, tile_count);
            assert_eq!(zones.regions.len(), sets);
            assert!(zones.count() <= Zones::max_count(size, tile_count));
            assert!(zones.moves.len() <= sets * tile_count * MOVES_PER_TILE);
        }
    }
}
