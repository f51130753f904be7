//! Every question, with every movement, against the plain search.

use std::collections::BTreeSet;

use breadth_maze::{
    Algorithm, Answer, Cell, Costs, CountError, Grid, GridSearch, Limits, Movement, Route, Terrain,
};
use breadth_random::Random;
use proptest::prelude::*;

use crate::plain::{Fixed, ONE, as_float, costs_from, move_cost, moves_from, ways_from};
use crate::terrains::{config, open_cells, terrains};

const ALGORITHMS: [Algorithm; 5] = [
    Algorithm::Auto,
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::AStar,
    Algorithm::Dfs,
];

/// A terrain, starts and goals. Some ends are walls, repeated, or outside the grid.
fn questions() -> impl Strategy<Value = (Terrain, Vec<Cell>, Vec<Cell>)> {
    let counts = prop::sample::select(vec![0, 1, 1, 1, 1, 2, 2, 3, 6, 20]);
    let greatest_cost = prop::option::weighted(0.3, prop::sample::select(vec![9, 5000, u32::MAX]));
    let choices = (
        terrains(1..15, 1..15),
        counts.clone(),
        counts,
        greatest_cost,
        any::<u64>(),
    );
    choices.prop_map(|(mut terrain, starts, goals, greatest_cost, seed)| {
        let mut random = Random::new(seed);
        let (rows, cols) = (terrain.grid().rows(), terrain.grid().cols());
        if let Some(mut greatest) = greatest_cost {
            if terrain.movement() == Movement::Eight {
                greatest = greatest.min(1_000_000);
            }
            let cost_of = |_| 1 + random.below(greatest as usize) as u32;
            let costs = Costs::from_fn(rows, cols, cost_of).unwrap();
            terrain = terrain.with_costs(costs).unwrap();
        }
        let mut cells = |count: usize| -> Vec<Cell> {
            let mut up_to = |len: u32| random.below(len as usize + count / 3) as u32;
            (0..count)
                .map(|_| Cell::new(up_to(rows), up_to(cols)))
                .collect()
        };
        (terrain, cells(starts), cells(goals))
    })
}

/// The cost of walking `route`, which must be allowed and agree with what it says of itself.
fn walk(terrain: &Terrain, route: &Route) -> Fixed {
    let cells: Vec<Cell> = route.cells().collect();
    let cost_of = |pair: &[Cell]| move_cost(terrain, pair[0], pair[1]).expect("an allowed move");
    let cost: Fixed = cells.windows(2).map(cost_of).sum();
    let length = route.length();
    assert_eq!(cells.last(), Some(&route.end()));
    assert_eq!(length.steps() as usize, cells.len() - 1);
    assert_close(length.cost(), cost);
    assert_eq!(length.whole_cost(), whole(cost));
    cost
}

fn whole(cost: Fixed) -> Option<u64> {
    cost.is_multiple_of(ONE).then_some((cost / ONE) as u64)
}

fn assert_close(found: f64, expected: Fixed) {
    let expected = as_float(expected);
    assert!(
        (found - expected).abs() <= expected * 1e-12,
        "{found} is not {expected}"
    );
}

/// The gap between two cells, by which `closest` goes.
fn gap(movement: Movement, one: Cell, other: Cell) -> u64 {
    let rows = u64::from(one.row.abs_diff(other.row));
    let cols = u64::from(one.col.abs_diff(other.col));
    match movement {
        Movement::Four => rows + cols,
        Movement::King => rows.max(cols),
        _ => rows.abs_diff(cols) * 1_000_000 + rows.min(cols) * 1_414_214,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..config() })]

    #[test]
    fn neighbours_follow_the_rules(terrain in terrains(1..8, 1..8)) {
        for cell in open_cells(terrain.grid()) {
            let mut found: Vec<Cell> = terrain.neighbours(cell).collect();
            found.sort();
            let expected: Vec<Cell> = moves_from(&terrain, cell).iter().map(|way| way.0).collect();
            assert_eq!(found, expected);
        }
    }

    #[test]
    fn every_algorithm_finds_the_cheapest_route((terrain, starts, goals) in questions()) {
        let ways = ways_from(&terrain, &starts);
        let best = goals.iter().filter_map(|goal| Some(ways.get(goal)?.cost)).min();
        for algorithm in ALGORITHMS {
            let solved = terrain.solve(&starts, &goals, algorithm, Limits::new()).answer;
            let mut search = GridSearch::on(&terrain, &starts, &goals, algorithm, Limits::new());
            for answer in [solved, search.run_for(u64::MAX, &mut ())] {
                let Answer::Found(route) = answer else {
                    assert_eq!((answer, best), (Answer::Unreachable, None));
                    continue;
                };
                assert!(starts.contains(&route.start()) && goals.contains(&route.end()));
                let cost = walk(&terrain, &route);
                assert_eq!(route.is_proven_shortest(), algorithm != Algorithm::Dfs);
                assert!(algorithm == Algorithm::Dfs || Some(cost) == best, "{algorithm:?}");
            }
        }
    }

    #[test]
    fn the_tuned_breadth_first_search_gives_the_textbooks_route(
        (terrain, starts, goals) in questions(),
    ) {
        let tuned = terrain.solve(&starts, &goals, Algorithm::Auto, Limits::new());
        let textbook = terrain.solve(&starts, &goals, Algorithm::Bfs, Limits::new());
        if tuned.method == breadth_maze::Method::Bfs {
            assert_eq!(tuned.answer, textbook.answer);
        }
    }

    #[test]
    fn distances_are_the_cheapest_costs((terrain, starts, _) in questions()) {
        let ways = ways_from(&terrain, &starts);
        let distances = terrain.distances(&starts, Limits::new()).unwrap();
        for cell in terrain.grid().cells() {
            let expected = ways.get(&cell).map(|ways| ways.cost);
            assert_eq!(distances.get(cell).is_some(), expected.is_some());
            assert_close(distances.get(cell).unwrap_or(0.0), expected.unwrap_or(0));
            assert_eq!(distances.whole(cell), expected.and_then(whole));
        }
        assert_eq!(distances.reached(), ways.len());
        let farthest = ways.values().map(|ways| ways.cost).max();
        assert_close(distances.farthest(), farthest.unwrap_or(0));
    }

    #[test]
    fn pruning_eight_moves_loses_no_shortest_way((terrain, starts, goals) in questions()) {
        let terrain = Terrain::new(terrain.grid().clone(), Movement::Eight);
        let ways = ways_from(&terrain, &starts);
        let cost_to = |cell: &Cell| Some(ways.get(cell)?.cost);
        let distances = terrain.distances(&starts, Limits::new()).unwrap();
        for cell in terrain.grid().cells() {
            assert_close(distances.get(cell).unwrap_or(0.0), cost_to(&cell).unwrap_or(0));
        }
        let found = match terrain.solve(&starts, &goals, Algorithm::Auto, Limits::new()).answer {
            Answer::Found(route) => Some(walk(&terrain, &route)),
            _ => None,
        };
        assert_eq!(found, goals.iter().filter_map(cost_to).min());
    }

    #[test]
    fn the_closest_cell_is_the_nearest_and_then_the_cheapest(
        (terrain, starts, goals) in questions(),
    ) {
        let gap_to_goals = |cell| goals.iter().map(|&goal| gap(terrain.movement(), cell, goal)).min();
        let best = ways_from(&terrain, &starts)
            .into_iter()
            .filter_map(|(cell, ways)| Some((gap_to_goals(cell)?, ways.cost, cell)))
            .min();
        match terrain.closest(&starts, &goals, Limits::new()) {
            Answer::Found(route) => {
                let (_, cost, cell) = best.unwrap();
                assert_eq!((route.end(), walk(&terrain, &route)), (cell, cost));
            }
            answer => assert_eq!((answer, best), (Answer::Unreachable, None)),
        }
    }

    #[test]
    fn paths_are_counted_and_their_cells_found((terrain, starts, goals) in questions()) {
        let counted = terrain.count_paths(&starts, &goals, Limits::new());
        let free = open_cells(terrain.grid()).into_iter().find(|&cell| terrain.cost(cell) == 0);
        if let Some(cell) = free {
            assert_eq!(counted.unwrap_err(), CountError::ZeroCost(cell));
            return Ok(());
        }
        let mut to_goals = ways_from(&terrain, &starts);
        to_goals.retain(|cell, _| goals.contains(cell));
        let best = to_goals.values().map(|ways| ways.cost).min();
        to_goals.retain(|_, ways| Some(ways.cost) == best);
        let Some(paths) = counted.unwrap() else {
            assert_eq!(best, None);
            return Ok(());
        };
        let count: u128 = to_goals.values().map(|ways| ways.count).sum();
        let cells: BTreeSet<Cell> = to_goals.into_values().flat_map(|ways| ways.cells).collect();
        assert_eq!(paths.count(), count.to_string());
        assert_eq!(paths.cells(), cells.len());
        assert!(terrain.grid().cells().all(|cell| paths.contains(cell) == cells.contains(&cell)));
        assert_close(paths.length().cost(), best.unwrap());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..config() })]

    /// Only ends that lie far apart get the search for rough ground.
    #[test]
    fn long_routes_over_rough_ground_are_the_cheapest(
        (rows, cols) in prop::sample::select(vec![(1, 90), (90, 1), (20, 64), (20, 65), (9, 129), (70, 12)]),
        walls_in_100 in prop::sample::select(vec![0, 0, 10, 25, 40]),
        (least, greatest) in prop::sample::select(vec![(0, 0), (0, 1), (1, 9), (0, 250), (248, 250), (249, 251)]),
        seed in any::<u64>(),
    ) {
        let mut random = Random::new(seed);
        let corners = [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)];
        let is_open = |cell| corners.contains(&cell) || random.below(100) >= walls_in_100;
        let grid = Grid::from_fn(rows, cols, is_open).unwrap();
        let cost_of = |_| (least + random.below(greatest - least + 1)) as u32;
        let costs = Costs::from_fn(rows, cols, cost_of).unwrap();
        let terrain = Terrain::new(grid, Movement::Four).with_costs(costs).unwrap();

        for [from, to] in [corners, [corners[1], corners[0]]] {
            let solved = terrain.solve(&[from], &[to], Algorithm::Auto, Limits::new());
            if (least, greatest) == (1, 9) {
                assert_eq!(solved.method, breadth_maze::Method::Dial);
            }
            let best = costs_from(&terrain, &[from]).get(&to).copied();
            let Answer::Found(route) = solved.answer else {
                assert_eq!((solved.answer, best), (Answer::Unreachable, None));
                continue;
            };
            assert_eq!((route.start(), route.end()), (from, to));
            assert_eq!(Some(walk(&terrain, &route)), best);
            assert!(route.is_proven_shortest());
        }
    }

    /// Only wide, open ground has the long straight runs that a flood expands ahead of their turn.
    #[test]
    fn floods_of_open_ground_correct_what_they_ran_over(
        walls_in_1000 in prop::sample::select(vec![0, 3, 20, 80]),
        start_count in 1..6_usize,
        seed in any::<u64>(),
    ) {
        let mut random = Random::new(seed);
        let grid = Grid::from_fn(50, 90, |_| random.below(1000) >= walls_in_1000).unwrap();
        let terrain = Terrain::new(grid, Movement::Eight);
        let any_cell = |_| Cell::new(random.below(50) as u32, random.below(90) as u32);
        let starts: Vec<Cell> = (0..start_count).map(any_cell).collect();

        let costs = costs_from(&terrain, &starts);
        let distances = terrain.distances(&starts, Limits::new()).unwrap();
        let field = terrain.flow_field(&starts, Limits::new()).unwrap();
        assert_eq!(distances.reached(), costs.len());
        for (&cell, &cost) in &costs {
            assert_close(distances.get(cell).unwrap(), cost);
            let via = |next| move_cost(&terrain, cell, next).unwrap() + costs[&next];
            assert_eq!(field.next(cell).map_or(0, via), cost);
        }
    }
}
