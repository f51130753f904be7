//! Cases that random terrains do not reach: the largest numbers, the limits, and what is shown.

use std::time::Duration;

use breadth_maze::{
    Algorithm, Answer, Cell, Costs, CountError, Direction, Grid, Limits, Method, Movement,
    OwnedRouter, Route, Stop, Terrain,
};

const FIRST: Cell = Cell::new(0, 0);

fn open(rows: u32, cols: u32, movement: Movement) -> Terrain {
    Terrain::new(Grid::from_fn(rows, cols, |_| true).unwrap(), movement)
}

fn costing(terrain: Terrain, cost_of: impl FnMut(Cell) -> u32) -> Terrain {
    let costs = Costs::from_fn(terrain.grid().rows(), terrain.grid().cols(), cost_of);
    terrain.with_costs(costs.unwrap()).unwrap()
}

fn route_to(terrain: &Terrain, goal: Cell, algorithm: Algorithm) -> Route {
    match terrain
        .solve(&[FIRST], &[goal], algorithm, Limits::new())
        .answer
    {
        Answer::Found(route) => route,
        answer => panic!("{answer:?}"),
    }
}

#[test]
fn a_jump_is_one_move_of_two_steps() {
    let route = route_to(
        &open(3, 3, Movement::Knight),
        Cell::new(2, 1),
        Algorithm::Auto,
    );
    assert_eq!(route.steps(), [Direction::Down, Direction::DownRight]);
    assert_eq!(route.cells().collect::<Vec<_>>(), [FIRST, Cell::new(2, 1)]);
    assert_eq!(route.length().steps(), 1);
    assert_eq!(route.letters(), None);
}

#[test]
fn straight_moves_have_letters() {
    let rows = [".#...", ".###.", "....."];
    let is_open = |cell: Cell| rows[cell.row as usize].as_bytes()[cell.col as usize] == b'.';
    let terrain = Terrain::new(Grid::from_fn(3, 5, is_open).unwrap(), Movement::Four);
    let route = route_to(&terrain, Cell::new(0, 2), Algorithm::Auto);
    assert_eq!(route.letters().unwrap(), "DDRRRRUULL");
}

#[test]
fn costs_must_have_the_size_of_the_grid() {
    let costs = Costs::from_fn(3, 2, |_| 1).unwrap();
    let error = open(2, 3, Movement::Four).with_costs(costs).unwrap_err();
    assert_eq!(error.to_string(), "the costs are 3×2, but the grid is 2×3");
}

#[test]
fn a_route_does_not_wander_where_cells_cost_nothing() {
    let terrain = costing(open(30, 30, Movement::Four), |cell| {
        u32::from(cell.col == 15)
    });
    for algorithm in [Algorithm::Auto, Algorithm::Bfs] {
        let goal = Cell::new(0, 29);
        let solution = terrain.solve(&[FIRST], &[goal], algorithm, Limits::new());
        assert_eq!(solution.method, Method::ZeroOneBfs);
        let length = route_to(&terrain, goal, algorithm).length();
        assert_eq!((length.whole_cost(), length.steps()), (Some(1), 29));
    }
}

#[test]
fn the_estimate_follows_edits_that_make_cells_cheaper() {
    let mut terrain = open(2, 20, Movement::Four);
    terrain.set_open(Cell::new(1, 9), false);
    let mut terrain = costing(terrain, |cell| if cell == Cell::new(1, 9) { 0 } else { 9 });
    terrain.set_open(Cell::new(1, 9), true);
    for col in (0..20).filter(|&col| col != 9) {
        terrain.set_cost(Cell::new(1, col), 1);
    }
    for algorithm in [Algorithm::Auto, Algorithm::AStar] {
        let route = route_to(&terrain, Cell::new(0, 19), algorithm);
        assert_eq!(route.length().whole_cost(), Some(19 + 9));
    }
}

#[test]
fn sums_are_exact_beyond_what_a_float_holds() {
    let goal = Cell::new(0, 2_200_001);
    let terrain = costing(open(1, goal.col + 1, Movement::Four), |_| u32::MAX);
    let expected = u64::from(goal.col) * u64::from(u32::MAX);
    assert_ne!(expected as f64 as u64, expected);
    let route = route_to(&terrain, goal, Algorithm::Auto);
    assert_eq!(route.length().whole_cost(), Some(expected));
    let distances = terrain.distances(&[FIRST], Limits::new()).unwrap();
    assert_eq!(distances.whole(goal), Some(expected));
}

#[test]
fn a_diagonal_is_told_from_straight_moves_that_cost_nearly_the_same() {
    // Each sum is within two billionths of √2 times the goal's cost, on one side or the other.
    for (sum, goal_cost, moves) in [(318_281_039, 225_058_681, 2), (131_836_323, 93_222_358, 1)] {
        let goal = Cell::new(1, 1);
        let cost_of = |cell| {
            if cell == goal {
                goal_cost
            } else {
                sum - goal_cost
            }
        };
        let terrain = costing(open(2, 2, Movement::Eight), cost_of);
        for algorithm in [Algorithm::Auto, Algorithm::Bfs] {
            assert_eq!(route_to(&terrain, goal, algorithm).length().steps(), moves);
        }
    }
}

#[test]
fn eight_moves_refuse_a_cost_that_may_not_compare_exactly() {
    let costs = [1, 499_999_999, 1, u32::MAX];
    let terrain = costing(open(1, 4, Movement::Eight), |cell| costs[cell.col as usize]);
    for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::AStar] {
        let within = route_to(&terrain, Cell::new(0, 1), algorithm);
        assert_eq!(within.length().whole_cost(), Some(499_999_999));
        for goal in [Cell::new(0, 2), Cell::new(0, 3)] {
            let beyond = terrain.solve(&[FIRST], &[goal], algorithm, Limits::new());
            assert_eq!(beyond.answer, Answer::Stopped(Stop::Overflow));
        }
    }
    let distances = terrain.distances(&[FIRST], Limits::new());
    assert_eq!(distances.err(), Some(Stop::Overflow));
}

#[test]
fn lengths_are_ordered_by_cost_and_then_by_moves() {
    let length = |moves: u32, cost: u32| {
        let terrain = costing(open(1, moves + 1, Movement::Four), |_| cost);
        route_to(&terrain, Cell::new(0, moves), Algorithm::Auto).length()
    };
    let diagonal = costing(open(2, 2, Movement::Eight), |_| 5);
    let diagonal = route_to(&diagonal, Cell::new(1, 1), Algorithm::Auto).length();
    assert!(length(7, 1) < diagonal && diagonal < length(1, 8));
    assert!(length(1, 8) < length(2, 4));
}

#[test]
fn a_count_may_have_any_number_of_digits() {
    let terrain = open(101, 101, Movement::Four);
    let paths = terrain.count_paths(&[FIRST], &[Cell::new(100, 100)], Limits::new());
    let paths = paths.unwrap().unwrap();
    // 200 choose 100.
    let expected = "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!(paths.to_string(), expected);
    assert_eq!(paths.cells(), 101 * 101);
}

#[test]
fn every_question_obeys_every_limit() {
    let terrain = costing(open(50, 50, Movement::King), |cell| {
        1 + (cell.row ^ cell.col) % 9
    });
    let (starts, goals) = ([FIRST], [Cell::new(49, 49)]);
    for (limits, stop) in [
        (Limits::new().states(100), Stop::States),
        (Limits::new().depth(10), Stop::Depth),
        (Limits::new().memory(2000), Stop::Memory),
        (Limits::new().time(Duration::ZERO), Stop::Time),
    ] {
        let solution = terrain.solve(&starts, &goals, Algorithm::Auto, limits.clone());
        assert_eq!(solution.answer, Answer::Stopped(stop));
        let closest = terrain.closest(&starts, &goals, limits.clone());
        assert_eq!(closest, Answer::Stopped(stop));
        assert_eq!(terrain.distances(&starts, limits.clone()).err(), Some(stop));
        let paths = terrain.count_paths(&starts, &goals, limits);
        assert_eq!(paths.err(), Some(CountError::Stopped(stop)));
    }
}

#[test]
fn a_short_query_needs_no_memory_for_the_whole_grid() {
    let terrain = costing(open(500, 500, Movement::Four), |_| 2);
    let limits = Limits::new().memory(200_000);
    let solution = terrain.solve(&[FIRST], &[Cell::new(5, 5)], Algorithm::Auto, limits);
    assert!(matches!(solution.answer, Answer::Found(route) if route.length().steps() == 10));
}

#[test]
fn a_goal_at_the_depth_limit_is_found() {
    let terrain = open(9, 9, Movement::King);
    for goal in (0..5).flat_map(|other| [Cell::new(4, other), Cell::new(other, 4)]) {
        let within = |depth| {
            let limits = Limits::new().depth(depth);
            terrain
                .solve(&[FIRST], &[goal], Algorithm::Auto, limits)
                .answer
        };
        assert!(matches!(within(4), Answer::Found(_)));
        assert_eq!(within(3), Answer::Stopped(Stop::Depth));
    }
}

#[test]
fn a_router_forgets_each_search_however_great_its_costs() {
    // Each search looks at the dear cell, so a few use up the range of the router's table.
    let dear = Cell::new(1, 1);
    let terrain = costing(open(3, 3, Movement::Eight), |cell| {
        if cell == dear { u32::MAX } else { 2 }
    });
    let mut router = OwnedRouter::new(terrain).unwrap();
    for (from, to) in [(FIRST, Cell::new(0, 2)), (Cell::new(2, 0), FIRST)].repeat(20) {
        let length = router.length(from, to).unwrap().unwrap();
        assert_eq!(length.whole_cost(), Some(4));
    }
}

#[test]
fn a_long_route_over_rough_ground_keeps_to_its_limits() {
    let grid = Grid::from_fn(100, 100, |_| true).unwrap();
    let costs = Costs::from_fn(100, 100, |cell| 1 + (cell.row * 7 + cell.col) % 9).unwrap();
    let terrain = Terrain::new(grid, Movement::Four)
        .with_costs(costs)
        .unwrap();
    let ends = [[Cell::new(0, 0)], [Cell::new(99, 99)]];
    let within = |limits| {
        terrain
            .solve(&ends[0], &ends[1], Algorithm::Auto, limits)
            .answer
    };
    let stopped = Answer::Stopped;
    assert_eq!(within(Limits::new().states(500)), stopped(Stop::States));
    assert_eq!(within(Limits::new().depth(197)), stopped(Stop::Depth));
    assert_eq!(within(Limits::new().memory(5000)), stopped(Stop::Memory));
    assert!(matches!(
        within(Limits::new().memory(50_000)),
        Answer::Found(_)
    ));
}
