//! Random terrains of every kind.

use std::ops::Range;

use breadth_maze::{Cell, Costs, Grid, Maze, Movement, Terrain};
use breadth_random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    }
}

/// With every movement, few or many walls, and now and then thin walls or costs.
pub fn terrains(rows: Range<u32>, cols: Range<u32>) -> impl Strategy<Value = Terrain> {
    let movements = [
        Movement::Four,
        Movement::Eight,
        Movement::King,
        Movement::Knight,
    ];
    let walls_in_100 = prop::sample::select(vec![0, 1, 5, 15, 40, 70]);
    // Each cell costs one of these.
    let costs = prop::sample::select(vec![
        vec![],
        vec![],
        vec![0],
        vec![3],
        vec![0, 0, 1],
        vec![1, 1, 1, 1, 1, 1, 1, 5],
        vec![0, 1, 2, 9, 1000],
    ]);
    let movement = prop::sample::select(movements.to_vec());
    let has_fences = prop::bool::weighted(0.25);
    let choices = (
        rows,
        cols,
        movement,
        walls_in_100,
        has_fences,
        costs,
        any::<u64>(),
    );
    choices.prop_map(
        |(rows, cols, movement, walls_in_100, has_fences, costs, seed)| {
            let mut random = Random::new(seed);
            let mut is_wall = || random.below(100) < walls_in_100;
            let mut grid = Grid::from_fn(rows, cols, |_| true).unwrap();
            if has_fences {
                grid = with_thin_walls(rows, cols, &mut is_wall);
            }
            for cell in grid.cells() {
                grid.set_open(cell, !is_wall());
            }
            let terrain = Terrain::new(grid, movement);
            if costs.is_empty() {
                return terrain;
            }
            let cost_of = |_| costs[random.below(costs.len())];
            terrain
                .with_costs(Costs::from_fn(rows, cols, cost_of).unwrap())
                .unwrap()
        },
    )
}

fn with_thin_walls(rows: u32, cols: u32, mut is_wall: impl FnMut() -> bool) -> Grid {
    let border = "+--".repeat(cols as usize) + "+\n";
    let mut drawing = border.clone();
    for row in 0..rows {
        if row > 0 {
            drawing.extend((0..cols).map(|_| if is_wall() { "+--" } else { "+  " }));
            drawing += "+\n";
        }
        drawing += "|  ";
        drawing.extend((1..cols).map(|_| if is_wall() { "|  " } else { "   " }));
        drawing += "|\n";
    }
    drawing += &border;
    let grid = Maze::read(drawing.as_bytes()).unwrap().grid().clone();
    assert_eq!(
        (grid.rows(), grid.cols(), grid.has_fences()),
        (rows, cols, true)
    );
    grid
}

pub fn open_cells(grid: &Grid) -> Vec<Cell> {
    grid.cells().filter(|&cell| grid.is_open(cell)).collect()
}
