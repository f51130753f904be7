//! The router under edits, threads and limits.

use std::collections::{BTreeSet, HashSet};

use breadth_maze::{
    Cell, Grid, Kind, Limits, Method, Movement, OwnedRouter, Regions, Route, Stop, Terrain,
    generate,
};
use breadth_random::Random;
use proptest::prelude::*;

use crate::plain::{Fixed, as_float, move_cost, moves_from};
use crate::terrains::{config, open_cells, terrains};

/// Dijkstra's algorithm for one pair, which is quick enough for large maps.
fn plain_cost(terrain: &Terrain, from: Cell, to: Cell) -> Option<Fixed> {
    let mut frontier = BTreeSet::from([(0, from)]);
    let mut settled = HashSet::new();
    while let Some((cost, cell)) = frontier.pop_first() {
        if !terrain.grid().is_open(cell) || !settled.insert(cell) {
            continue;
        }
        if cell == to {
            return Some(cost);
        }
        for (next, step) in moves_from(terrain, cell) {
            frontier.insert((cost + step, next));
        }
    }
    None
}

/// Asks `router`, and checks its route against `terrain`.
fn check(router: &mut OwnedRouter, terrain: &Terrain, [from, to]: [Cell; 2]) {
    let expected = plain_cost(terrain, from, to);
    let length = router.length(from, to).unwrap();
    let route = router.route(from, to).unwrap();
    assert_eq!(route.map(Route::length), length);
    assert_eq!(route.is_some(), expected.is_some(), "from {from} to {to}");
    let (Some(route), Some(expected)) = (route, expected) else {
        return;
    };
    let cells: Vec<Cell> = route.cells().collect();
    assert_eq!([cells[0], cells[cells.len() - 1]], [from, to]);
    let costs = cells
        .windows(2)
        .map(|pair| move_cost(terrain, pair[0], pair[1]));
    assert_eq!(
        costs.sum::<Option<Fixed>>(),
        Some(expected),
        "from {from} to {to}"
    );
    assert!((route.length().cost() - as_float(expected)).abs() < 1e-6);
}

/// It may lie just outside the grid.
fn any_cell(grid: &Grid, random: &mut Random) -> Cell {
    let row = random.below(grid.rows() as usize + 1);
    let col = random.below(grid.cols() as usize + 1);
    Cell::new(row as u32, col as u32)
}

fn open_pairs(grid: &Grid, count: usize) -> Vec<[Cell; 2]> {
    let open = open_cells(grid);
    let mut random = Random::new(5);
    let mut pick = || open[random.below(open.len())];
    (0..count).map(|_| [pick(), pick()]).collect()
}

fn braid(movement: Movement) -> Terrain {
    Terrain::new(generate(121, 121, Kind::Braid, 1).unwrap(), movement)
}

fn ask_all(router: &mut OwnedRouter, pairs: &[[Cell; 2]]) {
    for &[from, to] in pairs {
        router.length(from, to).unwrap();
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_router_agrees_with_a_plain_search_after_random_edits(
        mut terrain in prop_oneof![terrains(1..20, 1..20), terrains(1..5, 60..70)],
        edits_costs: bool,
        seed: u64,
    ) {
        let mut random = Random::new(seed);
        let mut router = OwnedRouter::new(terrain.clone()).unwrap();
        let first_terrain = terrain.clone();
        let mut first_router = router.share();
        for _ in 0..12 {
            let cell = any_cell(terrain.grid(), &mut random);
            if edits_costs && random.below(4) == 0 {
                let cost = [0, 1, 2, 70][random.below(4)];
                terrain.set_cost(cell, cost);
                router.set_cost(cell, cost);
            } else {
                let open = !terrain.grid().is_open(cell);
                terrain.set_open(cell, open);
                router.set_open(cell, open);
            }
            if random.below(3) == 0 {
                let regions = Regions::new(terrain.grid(), terrain.movement(), Limits::new());
                prop_assert_eq!(router.regions().unwrap().sizes(), regions.unwrap().sizes());
            }
            let ends = [(); 2].map(|()| any_cell(terrain.grid(), &mut random));
            check(&mut router, &terrain, ends);
            check(&mut first_router, &first_terrain, ends);
        }
    }
}

#[test]
fn an_index_is_dropped_by_an_edit_and_built_again_when_queries_have_paid_for_it() {
    for kind in [Kind::Perfect, Kind::Braid, Kind::Rooms] {
        for movement in [Movement::Four, Movement::Eight] {
            let mut terrain = Terrain::new(generate(121, 121, kind, 1).unwrap(), movement);
            let pairs = open_pairs(terrain.grid(), 2000);
            let mut router = OwnedRouter::new(terrain.clone()).unwrap();
            let mut random = Random::new(1);
            for round in 0..3 {
                for _ in 0..20 {
                    let cell = any_cell(terrain.grid(), &mut random);
                    terrain.set_open(cell, round != 1);
                    router.set_open(cell, round != 1);
                }
                assert!(![Method::Tree, Method::Hierarchy].contains(&router.method()));
                check(&mut router, &terrain, pairs[round]);
                ask_all(&mut router, &pairs);
                assert_eq!(router.method(), Method::Hierarchy, "{kind:?} {movement:?}");
                for &ends in &pairs[..5] {
                    check(&mut router, &terrain, ends);
                }
            }
            terrain.set_cost(pairs[0][1], 9);
            router.set_cost(pairs[0][1], 9);
            check(&mut router, &terrain, pairs[0]);
        }
    }
}

#[test]
fn short_queries_build_no_hierarchy() {
    let terrain = braid(Movement::Four);
    let mut router = OwnedRouter::new(terrain.clone()).unwrap();
    for cell in open_cells(terrain.grid()) {
        for next in terrain.neighbours(cell) {
            assert_eq!(router.length(cell, next).unwrap().unwrap().steps(), 1);
        }
    }
    assert_eq!(router.method(), Method::Queue);
}

#[test]
fn a_kernel_that_only_looked_right_is_replaced_even_between_edits() {
    // Most of the map is open ground, but all the queries are in the corridors below it.
    let corridors = generate(121, 121, Kind::Perfect, 1).unwrap();
    let is_open = |cell: Cell| match cell.row.checked_sub(120) {
        Some(row) => corridors.is_open(Cell::new(row, cell.col)),
        None => cell.row < 119,
    };
    let mut terrain = Terrain::new(Grid::from_fn(241, 121, is_open).unwrap(), Movement::Four);
    let mut router = OwnedRouter::new(terrain.clone()).unwrap();
    assert_eq!(router.method(), Method::Bitboards);

    let below = |cell: Cell| Cell::new(cell.row + 120, cell.col);
    let pairs: Vec<_> = open_pairs(&corridors, 2000)
        .iter()
        .map(|ends| ends.map(below))
        .collect();
    for (frame, pairs) in pairs.chunks(5).enumerate() {
        terrain.set_open(Cell::new(0, 0), frame % 2 == 1);
        router.set_open(Cell::new(0, 0), frame % 2 == 1);
        ask_all(&mut router, pairs);
    }
    assert_eq!(router.method(), Method::Queue);
    check(&mut router, &terrain, pairs[0]);
}

#[test]
fn a_router_that_is_told_not_to_adapt_waits_to_be_asked() {
    let terrain = braid(Movement::Four);
    let mut router = OwnedRouter::new(terrain.clone()).unwrap();
    router.set_auto_adapt(false);
    ask_all(&mut router.share(), &open_pairs(terrain.grid(), 1000));
    assert_eq!(router.method(), Method::Queue);
    router.adapt();
    assert_eq!(router.method(), Method::Hierarchy);
}

#[test]
fn threads_share_the_map_and_what_is_built_for_it() {
    let terrain = braid(Movement::Eight);
    let pairs = open_pairs(terrain.grid(), 1200);
    let router = OwnedRouter::new(terrain.clone()).unwrap();
    std::thread::scope(|scope| {
        for pairs in pairs.chunks(300) {
            let (mut router, terrain) = (router.share(), &terrain);
            scope.spawn(move || {
                for pairs in pairs.chunks(30) {
                    ask_all(&mut router, pairs);
                    check(&mut router, terrain, pairs[0]);
                }
            });
        }
    });
    assert_eq!(router.method(), Method::Hierarchy);
}

#[test]
fn a_router_keeps_to_its_memory_limit_while_it_adapts() {
    let terrain = braid(Movement::Four);
    let pairs = open_pairs(terrain.grid(), 1000);
    let mut methods = HashSet::new();
    for limit in (1..=12).map(|tenths| tenths * 100_000) {
        let terrain = terrain.clone();
        let allocations = allocation_counter::measure(|| {
            let limits = Limits::new().memory(limit);
            let mut router = OwnedRouter::with_limits(terrain, limits).unwrap();
            ask_all(&mut router, &pairs);
            methods.insert(router.method());
        });
        assert!(
            allocations.bytes_max as usize <= limit,
            "{allocations:?} over {limit}"
        );
    }
    assert_eq!(methods, HashSet::from([Method::Queue, Method::Hierarchy]));
}

#[test]
fn the_limit_on_depth_holds_in_a_hierarchy() {
    let terrain = braid(Movement::Four);
    let mut router = OwnedRouter::with_limits(terrain.clone(), Limits::new().depth(150)).unwrap();
    let pairs = open_pairs(terrain.grid(), 2000);
    for &[from, to] in &pairs {
        let _ = router.length(from, to);
    }
    assert_eq!(router.method(), Method::Hierarchy);
    for &[from, to] in &pairs[..30] {
        let steps = as_float(plain_cost(&terrain, from, to).unwrap()) as u32;
        let expected = if steps <= 150 {
            Ok(steps)
        } else {
            Err(Stop::Depth)
        };
        assert_eq!(
            router
                .length(from, to)
                .map(|length| length.unwrap().steps()),
            expected
        );
    }
}

#[test]
fn adapting_loses_no_answer_under_a_limit_on_states() {
    let terrain = Terrain::new(generate(201, 201, Kind::Rooms, 1).unwrap(), Movement::Eight);
    let pairs = open_pairs(terrain.grid(), 2000);
    let mut router = OwnedRouter::with_limits(terrain, Limits::new().states(300)).unwrap();
    let mut answers = || {
        pairs
            .iter()
            .map(|&[from, to]| router.length(from, to))
            .collect::<Vec<_>>()
    };
    let at_first = answers();
    assert!(at_first.iter().any(Result::is_ok) && at_first.contains(&Err(Stop::States)));
    assert!(answers() == at_first);
}

#[test]
fn a_short_query_needs_no_table_for_the_whole_terrain() {
    for movement in [Movement::Four, Movement::King, Movement::Knight] {
        let mut terrain = Terrain::new(Grid::from_fn(300, 300, |_| true).unwrap(), movement);
        terrain.set_cost(Cell::new(0, 1), 4);
        let limits = Limits::new().memory(300_000);
        let mut router = OwnedRouter::with_limits(terrain.clone(), limits).unwrap();
        check(&mut router, &terrain, [Cell::new(0, 0), Cell::new(0, 3)]);
        terrain.set_open(Cell::new(1, 2), false);
        router.set_open(Cell::new(1, 2), false);
        check(&mut router, &terrain, [Cell::new(0, 0), Cell::new(0, 3)]);
    }
}

#[test]
fn a_cost_too_large_to_add_does_not_hide_that_there_is_no_route() {
    let grid = Grid::from_fn(3, 5, |_| true).unwrap();
    let mut router = OwnedRouter::new(Terrain::new(grid, Movement::Eight)).unwrap();
    router.set_cost(Cell::new(1, 1), 1_000_000_000);
    for row in 0..3 {
        router.set_open(Cell::new(row, 3), false);
    }
    assert_eq!(router.length(Cell::new(0, 0), Cell::new(0, 4)), Ok(None));
    assert_eq!(
        router.length(Cell::new(0, 0), Cell::new(1, 1)),
        Err(Stop::Overflow)
    );
}
