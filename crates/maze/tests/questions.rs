//! Solving, against a plain search that shares nothing with the engine.

use breadth::{Limits, Stop};
use breadth_maze::{
    Algorithm, Answer, Cell, Distances, Grid, Kind, Maze, Moves, Router, closest, generate, solve,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const KINDS: [Kind; 4] = [Kind::Perfect, Kind::Braid, Kind::Random, Kind::Rooms];

const ALGORITHMS: [Algorithm; 5] = [
    Algorithm::Auto,
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::AStar,
    Algorithm::Dfs,
];

/// Relaxes every step until nothing changes.
fn plain_costs(
    open: &[Vec<bool>],
    starts: &[Cell],
    moves: Moves,
) -> impl Fn(Cell) -> Option<f64> + use<> {
    let is_open = |row: i32, col: i32| {
        open.get(row as usize)
            .and_then(|cells| cells.get(col as usize))
            == Some(&true)
    };
    let mut costs = vec![vec![f64::INFINITY; open[0].len()]; open.len()];
    let mut queue: Vec<_> = starts
        .iter()
        .map(|cell| (cell.row as i32, cell.col as i32, 0.0))
        .collect();
    while let Some((row, col, cost)) = queue.pop() {
        if is_open(row, col) && cost < costs[row as usize][col as usize] - 1e-9 {
            costs[row as usize][col as usize] = cost;
            for (down, right) in (0..9).map(|at| (at / 3 - 1, at % 3 - 1)) {
                if (moves == Moves::Eight || down * right == 0)
                    && is_open(row + down, col)
                    && is_open(row, col + right)
                {
                    queue.insert(
                        0,
                        (
                            row + down,
                            col + right,
                            cost + f64::from(down * down + right * right).sqrt(),
                        ),
                    );
                }
            }
        }
    }
    move |cell| Some(costs[cell.row as usize][cell.col as usize]).filter(|cost| cost.is_finite())
}

fn questions() -> impl Strategy<Value = (Vec<Vec<bool>>, Vec<Cell>, Vec<Cell>, Moves)> {
    (1..14_u32, 1..14_u32).prop_flat_map(|(rows, cols)| {
        let open = prop::collection::vec(
            prop::collection::vec(prop::bool::weighted(0.72), cols as usize),
            rows as usize,
        );
        let cells = prop::collection::vec(
            (0..rows, 0..cols).prop_map(|(row, col)| Cell::new(row, col)),
            1..3,
        );
        (
            open,
            cells.clone(),
            cells,
            prop::sample::select(&[Moves::Four, Moves::Eight]),
        )
    })
}

/// Some of them lie outside the grid.
fn many_goals() -> impl Strategy<Value = Vec<Cell>> {
    let cell = (0..18_u32, 0..18_u32).prop_map(|(row, col)| Cell::new(row, col));
    prop::collection::vec(cell, 5..9)
}

fn grid_of(open: &[Vec<bool>]) -> Grid {
    Grid::from_fn(open.len() as u32, open[0].len() as u32, |cell| {
        open[cell.row as usize][cell.col as usize]
    })
    .unwrap()
}

fn rounded(cost: Option<f64>) -> Option<i64> {
    cost.map(|cost| (cost * 1e6).round() as i64)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_algorithm_finds_the_nearest_pair((open, starts, goals, moves) in questions()) {
        let grid = grid_of(&open);
        let cost_to = plain_costs(&open, &starts, moves);
        let best = goals.iter().filter_map(|&goal| rounded(cost_to(goal))).min();
        for algorithm in ALGORITHMS {
            let solution = solve(&grid, &starts, &goals, moves, algorithm, Limits::new());
            let Answer::Found(route) = solution.answer else {
                assert_eq!(best, None);
                continue;
            };
            assert!(starts.contains(&route.start()) && goals.contains(&route.end()));
            let mut steps = route.cells().zip(route.steps());
            assert!(steps.all(|(cell, &step)| grid.step(cell, step).is_some()));
            assert_eq!(route.is_proven_shortest(), algorithm != Algorithm::Dfs);
            assert!(algorithm == Algorithm::Dfs || rounded(Some(route.length().cost())) == best);
        }
        let distances = Distances::new(&grid, &starts, moves, Limits::new()).unwrap();
        assert!(grid.cells().all(|cell| rounded(distances.get(cell)) == rounded(cost_to(cell))));
    }

    #[test]
    fn the_closest_cell_is_the_nearest_reachable_one((open, starts, goals, _) in questions()) {
        let grid = grid_of(&open);
        let cost_to = plain_costs(&open, &starts, Moves::Four);
        let gap_to = |cell: Cell, goal: &Cell| {
            goal.row.abs_diff(cell.row) + goal.col.abs_diff(cell.col)
        };
        let gap = |cell: Cell| goals.iter().map(|goal| gap_to(cell, goal)).min();
        let best = grid.cells().filter_map(|cell| Some((gap(cell), cost_to(cell)? as u32))).min();
        match closest(&grid, &starts, &goals, Moves::Four, Limits::new()) {
            Answer::Found(route) => {
                assert_eq!(Some((gap(route.end()), route.length().steps())), best);
            }
            _ => assert_eq!(best, None),
        }
    }

    #[test]
    fn the_closest_cell_is_found_for_many_goals_too(
        (open, starts, _, moves) in questions(),
        goals in many_goals(),
    ) {
        let grid = grid_of(&open);
        let cost_to = plain_costs(&open, &starts, moves);
        let diagonal = if moves == Moves::Eight { 2_f64.sqrt() } else { 2.0 };
        let gap_to = |cell: Cell, goal: &Cell| {
            let down = f64::from(goal.row.abs_diff(cell.row));
            let across = f64::from(goal.col.abs_diff(cell.col));
            rounded(Some((down - across).abs() + down.min(across) * diagonal))
        };
        let gap = |cell: Cell| goals.iter().map(|goal| gap_to(cell, goal)).min();
        let best = grid.cells().filter_map(|cell| Some((gap(cell), rounded(cost_to(cell))?))).min();
        match closest(&grid, &starts, &goals, moves, Limits::new()) {
            Answer::Found(route) => {
                let cost = rounded(Some(route.length().cost())).unwrap();
                assert_eq!(Some((gap(route.end()), cost)), best);
            }
            _ => assert_eq!(best, None),
        }
    }

    #[test]
    fn generated_mazes_are_solvable(
        rows in 1..50_u32,
        cols in 1..50_u32,
        kind in prop::sample::select(&KINDS),
        seed: u64,
    ) {
        let grid = generate(rows, cols, kind, seed).unwrap();
        let mut router = Router::new(&grid, Moves::Four).unwrap();
        assert!(router.length(Cell::new(0, 0), Cell::new(rows - 1, cols - 1)).unwrap().is_some());
        assert!(kind != Kind::Perfect || router.method() == breadth_maze::Method::Tree);
    }
}

#[test]
fn a_seed_names_a_maze_for_ever() {
    let fingerprint = |kind| {
        let grid = generate(31, 40, kind, 7).unwrap();
        grid.cells().fold(0_u32, |sum, cell| {
            sum.wrapping_mul(31)
                .wrapping_add(u32::from(grid.is_open(cell)))
        })
    };
    assert_eq!(
        KINDS.map(fingerprint),
        [4030962604, 763741282, 1882799456, 208927026]
    );
}

#[test]
fn diagonals_in_a_wall_drawing_cut_no_post_with_a_wall() {
    let maze =
        Maze::read(b"+-+-+-+\n|S    |\n+ + + +\n|     |\n+ + +-+\n|    E|\n+-+-+-+").unwrap();
    let mut router = Router::new(maze.grid(), Moves::Eight).unwrap();
    let length = router
        .length(Cell::new(0, 0), Cell::new(2, 2))
        .unwrap()
        .unwrap();
    assert_eq!(
        (length.steps(), rounded(Some(length.cost()))),
        (3, Some(3_414_214))
    );
}

#[test]
fn kernels_obey_limits() {
    for (kind, moves) in [
        (Kind::Braid, Moves::Four),
        (Kind::Rooms, Moves::Four),
        (Kind::Rooms, Moves::Eight),
    ] {
        let grid = generate(101, 101, kind, 1).unwrap();
        for (limits, stop) in [
            (Limits::new().states(20), Stop::States),
            (Limits::new().memory(999), Stop::Memory),
            (Limits::new().depth(50), Stop::Depth),
        ] {
            let solution = solve(
                &grid,
                &[Cell::new(0, 0)],
                &[Cell::new(100, 100)],
                moves,
                Algorithm::Auto,
                limits,
            );
            assert_eq!(solution.answer, Answer::Stopped(stop));
        }
    }
}

#[test]
fn a_router_that_has_warmed_up_allocates_nothing() {
    for (kind, moves) in KINDS
        .into_iter()
        .flat_map(|kind| [(kind, Moves::Four), (kind, Moves::Eight)])
    {
        let grid = generate(99, 99, kind, 3).unwrap();
        let mut router = Router::new(&grid, moves).unwrap();
        let mut ask = || {
            (0..99)
                .filter(|&at| {
                    router
                        .route(Cell::new(at, 0), Cell::new(98, 98 - at))
                        .unwrap()
                        .is_some()
                })
                .count()
        };
        assert!(ask() > 0);
        assert_eq!(
            allocation_counter::measure(|| assert!(ask() > 0)).count_total,
            0
        );
    }
}

#[test]
fn a_grid_of_any_width_has_the_cells_asked_for_and_ends_as_a_matrix_does() {
    for cols in [2, 63, 64, 65, 200] {
        let is_open = |cell: Cell| cell.row != 1 || cell.col % 3 == 1;
        let grid = Grid::from_fn(3, cols, is_open).unwrap();
        assert!(grid.cells().all(|cell| grid.is_open(cell) == is_open(cell)));

        let maze = Maze::from(grid);
        assert_eq!(maze.ends(&[], &[]).unwrap().goals, [Cell::new(2, cols - 1)]);
        assert!(maze.ends(&[Cell::new(1, 0)], &[]).is_err());
    }
}
