//! The kernels and the hierarchy against the engine.

use breadth::{Budget, Limits, Stop};
use breadth_random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::hierarchy::{Hierarchy, HierarchySearch};
use super::kernel::Kernel;
use super::pass_budget::PassBudget;
use super::work::Work;
use crate::{
    Algorithm, Answer, Cell, Grid, GridSearch, Kind, Length, Method, Moves, Route, Router, generate,
};

const KERNELS: [(Method, Moves); 4] = [
    (Method::Queue, Moves::Four),
    (Method::Bitboards, Moves::Four),
    (Method::JumpPoints, Moves::Four),
    (Method::JumpPoints, Moves::Eight),
];

fn sides() -> impl Strategy<Value = u32> {
    prop_oneof![
        1..=3_u32,
        6..=10_u32,
        15..=17_u32,
        61..=66_u32,
        126..=130_u32,
        1..=40_u32
    ]
}

fn grids() -> impl Strategy<Value = Grid> {
    (sides(), sides(), 0..9_usize, any::<u64>()).prop_map(|(rows, cols, kind, seed)| {
        let mut random = Random::new(seed);
        match [Kind::Perfect, Kind::Braid, Kind::Rooms].get(kind) {
            Some(&kind) => generate(rows, cols, kind, seed),
            None => Grid::from_fn(rows, cols, |_| {
                random.below(100) >= [0, 3, 10, 25, 40, 60][kind - 3]
            }),
        }
        .unwrap()
    })
}

fn open_pairs(grid: &Grid, seed: u64) -> Vec<(Cell, Cell)> {
    let open: Vec<Cell> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
    let mut random = Random::new(seed);
    (0..open.len().min(6))
        .map(|_| {
            (
                open[random.below(open.len())],
                open[random.below(open.len())],
            )
        })
        .collect()
}

fn by_engine(grid: &Grid, from: Cell, to: Cell, moves: Moves) -> Option<Length> {
    match GridSearch::new(grid, &[from], &[to], moves, Algorithm::Bfs, Limits::new())
        .run_for(u64::MAX, &mut ())
    {
        Answer::Found(route) => Some(route.length()),
        _ => None,
    }
}

fn walked(grid: &Grid, route: &Route, to: Cell) -> Length {
    assert_eq!(
        route
            .steps()
            .iter()
            .try_fold(route.start(), |cell, &step| grid.step(cell, step)),
        Some(to)
    );
    route.length()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn each_kernel_agrees_with_the_engine(grid in grids(), seed: u64) {
        for (method, moves) in KERNELS {
            let mut budget = Budget::new(Limits::new());
            let mut preparation = PassBudget::new(&Limits::new());
            let mut kernel = Kernel::new(&grid, method, moves, &mut preparation).unwrap();
            for (from, to) in open_pairs(&grid, seed) {
                // A search that was cut short must leave nothing behind.
                let mut small_budget = Budget::new(Limits::new().states(seed % 200));
                let _ = kernel.search(to, from, &mut small_budget);
                let length = kernel.search(from, to, &mut budget).unwrap();
                let expected = by_engine(&grid, from, to, moves);
                assert_eq!(length, expected, "{method:?} from {from} to {to}");
                if length.is_some() {
                    let mut route = Route::shortest_from(from);
                    kernel.trace(from, to, &mut route.steps);
                    assert_eq!(Some(walked(&grid, &route, to)), length);
                }
            }
        }
    }

    #[test]
    fn each_kernel_follows_edits(grid in grids(), seed: u64) {
        for (method, moves) in KERNELS {
            let mut grid = grid.clone();
            let mut budget = Budget::new(Limits::new());
            let mut preparation = PassBudget::new(&Limits::new());
            let mut kernel = Kernel::new(&grid, method, moves, &mut preparation).unwrap();
            let cells: Vec<Cell> = grid.cells().collect();
            let mut random = Random::new(seed);
            for round in 0..3 {
                for _ in 0..cells.len().div_ceil(20) {
                    let cell = cells[random.below(cells.len())];
                    grid.set_open(cell, !grid.is_open(cell));
                    kernel.set_open(cell, grid.is_open(cell));
                }
                for (from, to) in open_pairs(&grid, seed ^ round).into_iter().take(2) {
                    let length = kernel.search(from, to, &mut budget).unwrap();
                    assert_eq!(length, by_engine(&grid, from, to, moves), "{method:?}");
                }
            }
        }
    }

    #[test]
    fn the_hierarchy_agrees_with_the_engine(grid in grids(), seed: u64) {
        for moves in [Moves::Four, Moves::Eight] {
            let mut preparation = PassBudget::new(&Limits::new());
            let enough = Work::of_milliseconds(1_000_000);
            let hierarchy = Hierarchy::new(&grid, moves, enough, &mut preparation).unwrap();
            let mut search = HierarchySearch::new(&hierarchy, &mut preparation).unwrap();
            let mut budget = Budget::new(Limits::new());
            for (from, to) in open_pairs(&grid, seed) {
                let mut small_budget = Budget::new(Limits::new().states(seed % 50));
                let _ = search.search(&hierarchy, to, from, &mut small_budget);
                let length = search.search(&hierarchy, from, to, &mut budget).unwrap();
                assert_eq!(length, by_engine(&grid, from, to, moves), "from {from} to {to}");
                if length.is_some() {
                    let mut route = Route::shortest_from(from);
                    search.trace(&hierarchy, from, to, &mut route.steps);
                    assert_eq!(Some(walked(&grid, &route, to)), length);
                }
            }
        }
    }

    #[test]
    fn units_give_their_length_back(straight in 0..1_u32 << 27, diagonal in 0..1_u32 << 27) {
        let length = Length::new(straight, diagonal);
        assert_eq!(Length::of_units(length.units()), length);
    }

    #[test]
    fn the_router_agrees_with_the_engine(grid in grids(), seed: u64) {
        for moves in [Moves::Four, Moves::Eight] {
            let mut router = Router::new(&grid, moves).unwrap();
            for (from, to) in open_pairs(&grid, seed) {
                let expected = by_engine(&grid, from, to, moves);
                assert_eq!(router.length(from, to), Ok(expected));
                let route = router.route(from, to).unwrap();
                assert_eq!(route.map(|route| walked(&grid, route, to)), expected);
            }
        }
    }
}

#[test]
fn preparing_a_kernel_obeys_the_time_limit() {
    let grid = Grid::from_fn(300, 300, |_| true).unwrap();
    let no_time = Limits::new().time(std::time::Duration::ZERO);
    for (method, moves) in KERNELS {
        let kernel = Kernel::new(&grid, method, moves, &mut PassBudget::new(&no_time));
        assert_eq!(kernel.err(), Some(Stop::Time), "{method:?}");
    }
}
