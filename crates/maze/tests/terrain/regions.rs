//! Regions, against a plain flood fill.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use breadth_maze::{Cancel, Cell, Grid, Limits, Movement, Regions, Stop, Terrain};
use proptest::prelude::*;

use crate::plain::moves_from;
use crate::terrains::{config, open_cells, terrains};

fn plain_regions(terrain: &Terrain) -> Vec<Vec<Cell>> {
    let mut regions = Vec::new();
    let mut seen = HashSet::new();
    for first in open_cells(terrain.grid()) {
        let mut region = Vec::new();
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if seen.insert(cell) {
                region.push(cell);
                waiting.extend(moves_from(terrain, cell).iter().map(|&(next, _)| next));
            }
        }
        if !region.is_empty() {
            regions.push(region);
        }
    }
    regions
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn regions_are_those_of_a_flood_fill(
        terrain in prop_oneof![terrains(1..9, 1..200), terrains(1..9, 63..66), terrains(1..30, 1..30)]
    ) {
        let grid = terrain.grid();
        let regions = Regions::new(grid, terrain.movement(), Limits::new()).unwrap();
        let expected = plain_regions(&terrain);
        prop_assert_eq!(regions.count(), expected.len());

        let mut region_of = HashMap::new();
        for (number, cells) in (0..).zip(&expected) {
            prop_assert_eq!(regions.size(number), cells.len());
            region_of.extend(cells.iter().map(|&cell| (cell, number)));
        }
        let outside = [Cell::new(0, grid.cols()), Cell::new(grid.rows(), 0)];
        for cell in grid.cells().chain(outside) {
            prop_assert_eq!(regions.of(cell), region_of.get(&cell).copied());
        }
        let mut sizes: Vec<usize> = expected.iter().map(Vec::len).collect();
        sizes.sort_by(|a, b| b.cmp(a));
        prop_assert_eq!(regions.sizes(), sizes);
    }
}

#[test]
fn regions_obey_the_limits() {
    let chessboard = Grid::from_fn(300, 300, |cell| (cell.row + cell.col) % 2 == 0).unwrap();
    let cancel = Cancel::new();
    cancel.cancel();
    for movement in [Movement::Four, Movement::Knight] {
        let stop_at = |limits| Regions::new(&chessboard, movement, limits).unwrap_err();
        assert_eq!(stop_at(Limits::new().memory(100_000)), Stop::Memory);
        assert_eq!(stop_at(Limits::new().time(Duration::ZERO)), Stop::Time);
        assert_eq!(
            stop_at(Limits::new().cancel(cancel.clone())),
            Stop::Cancelled
        );
    }
}

#[test]
fn the_regions_of_open_ground_take_a_few_bits_a_cell() {
    let grid = Grid::from_fn(512, 512, |cell| cell.col != 100).unwrap();
    let regions = Regions::new(&grid, Movement::Eight, Limits::new().memory(100_000)).unwrap();
    assert_eq!(regions.sizes(), [411 * 512, 100 * 512]);
    assert!(regions.bytes() * 8 < 3 * 512 * 512);
}
