//! Moving about in the trace of a real search.

use std::f32::consts::SQRT_2;

use breadth::{Limits, Side};
use breadth_maze::{Cell, Costs, Grid, Moves, Terrain};
use breadth_puzzle::Board;
use breadth_record::{Algorithm, FrontierKind, Line, PathCost, Recording, Stride};

/// A finished search of a square grid, from its first corner to the opposite one.
fn across(
    grid: Grid,
    moves: Moves,
    algorithm: Algorithm,
    max_nodes: usize,
) -> Recording<'static, Cell> {
    let start = Cell::new(0, 0);
    let goal = Cell::new(grid.rows() - 1, grid.cols() - 1);
    let ends: [&[Cell]; 2] = [&[start], &[goal]];
    let terrain = Terrain::new(grid, moves).into();
    let mut recording = Recording::maze(terrain, ends, algorithm, Limits::new(), max_nodes);
    while recording.ending.is_none() {
        recording.advance(3);
    }
    recording
}

fn open_field(side: u32, algorithm: Algorithm, max_nodes: usize) -> Recording<'static, Cell> {
    let grid = Grid::from_fn(side, side, |_| true).unwrap();
    across(grid, Moves::Four, algorithm, max_nodes)
}

#[test]
fn a_layer_at_a_time_visits_the_diagonals() {
    let trace = open_field(5, Algorithm::Bfs, 100).trace;
    let next = |&at: &f64| Some(trace.moved(at, Stride::Layer, true));
    let forward: Vec<f64> = std::iter::successors(Some(0.0), next).take(6).collect();
    assert_eq!(forward, [0.0, 1.0, 3.0, 6.0, 10.0, 15.0]);
    assert_eq!(trace.moved(10.0, Stride::Layer, false), 6.0);
    let (size, queue) = trace
        .at(3.0)
        .frontier(Side::Forward, 2, FrontierKind::Queue);
    assert_eq!(size, 3);
    assert_eq!(queue[0].state, Cell::new(0, 2));
    assert_eq!(queue[1].state, Cell::new(1, 1));
}

#[test]
fn the_front_of_the_frontier_is_what_is_expanded_next() {
    for algorithm in [
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::AStar,
        Algorithm::Bidirectional,
    ] {
        let trace = open_field(7, algorithm, 1000).trace;
        for position in (0..trace.end() as u32).map(f64::from) {
            let next = trace.at(position + 1.0).current().unwrap();
            let (_, front) = trace
                .at(position)
                .frontier(next.side, 1, algorithm.frontier_kind());
            assert_eq!(front[0].state, next.state);
        }
    }
}

#[test]
fn history_is_bounded_and_the_search_still_ends() {
    let recording = open_field(60, Algorithm::Bfs, 50);
    assert!(recording.trace.is_cut() && recording.trace.nodes().len() < 55);
    let path = recording.ending.unwrap().unwrap().unwrap();
    assert!(path.is_proven_shortest && path.states.len() == 119);
}

#[test]
fn every_algorithm_solves_a_puzzle_and_only_dfs_proves_nothing() {
    let board = "4 1 2/5 0 3".parse().unwrap();
    let goal = "1 2 3/4 5 0".parse().unwrap();
    for algorithm in [
        Algorithm::Auto,
        Algorithm::Bfs,
        Algorithm::Bidirectional,
        Algorithm::AStar,
        Algorithm::Dijkstra,
        Algorithm::Dfs,
        Algorithm::IdaStar,
    ] {
        let mut recording = Recording::puzzle(&board, &goal, algorithm, Limits::new());
        recording.advance(u64::MAX);
        let Some(Ok(Some(path))) = recording.ending else {
            panic!("{algorithm:?}")
        };
        assert_eq!(path.is_proven_shortest, algorithm != Algorithm::Dfs);
        assert_eq!(path.states.last(), Some(&goal));
        assert!(path.states.len() == 6 || !path.is_proven_shortest);
    }
}

#[test]
fn when_a_star_ends_the_goal_is_first_in_its_queue() {
    let trace = open_field(7, Algorithm::AStar, 1000).trace;
    let last_moment = trace.at(trace.end());
    let (_, queue) = last_moment.frontier(Side::Forward, 1, FrontierKind::PriorityQueue);
    let first = queue[0];
    assert_eq!(first.state, Cell::new(6, 6));
    assert_eq!([first.cost, first.estimate], [12.0, 0.0]);
}

/// The cost from one cell to another if there were no walls.
fn distance(from: Cell, to: Cell, moves: Moves) -> f32 {
    let rows = from.row.abs_diff(to.row) as f32;
    let cols = from.col.abs_diff(to.col) as f32;
    match moves {
        Moves::Four => rows + cols,
        Moves::Eight => (rows - cols).abs() + rows.min(cols) * SQRT_2,
    }
}

#[test]
fn in_a_maze_costs_add_up_along_the_parents_and_estimates_ignore_walls() {
    // A wall with a gap at its far end makes A* search the whole of the near side.
    let grid = Grid::from_fn(12, 12, |cell| cell.col != 8 || cell.row == 0).unwrap();
    let goal = Cell::new(11, 11);
    for (moves, algorithm) in [
        (Moves::Four, Algorithm::AStar),
        (Moves::Eight, Algorithm::AStar),
        (Moves::Eight, Algorithm::Dijkstra),
    ] {
        let recording = across(grid.clone(), moves, algorithm, 1000);
        assert_eq!(recording.algorithm, algorithm);
        let nodes = recording.trace.nodes();
        assert!(nodes.len() > 20);
        for node in nodes {
            let cost = match node.parent().map(|index| &nodes[index]) {
                Some(parent) => parent.cost + distance(parent.state, node.state, moves),
                None => 0.0,
            };
            let estimate = match algorithm {
                Algorithm::AStar => distance(node.state, goal, moves),
                _ => 0.0,
            };
            assert!((node.cost - cost).abs() < 1e-4, "{node:?}");
            assert!((node.estimate - estimate).abs() < 1e-4, "{node:?}");
        }
    }
}

#[test]
fn in_a_puzzle_costs_count_the_moves_and_estimates_are_manhattan_distances() {
    let board: Board = "2 3 4/1 5 0/7 6 8".parse().unwrap();
    let goal: Board = "1 2 3/4 5 6/7 8 0".parse().unwrap();
    let mut recording = Recording::puzzle(&board, &goal, Algorithm::AStar, Limits::new());
    recording.advance(u64::MAX);

    let cell_of = |index: u32| Cell::new(index / 3, index % 3);
    let nodes = recording.trace.nodes();
    assert!(nodes.len() > 100);
    for node in nodes {
        let mut manhattan = 0.0;
        for (index, &tile) in (0..).zip(node.state.tiles()) {
            if tile != 0 {
                let home = cell_of(u32::from(tile) - 1);
                manhattan += distance(cell_of(index), home, Moves::Four);
            }
        }
        let cost = node.parent().map_or(0.0, |index| nodes[index].cost + 1.0);
        assert_eq!([node.cost, node.estimate], [cost, manhattan], "{node:?}");
    }
    let solved = nodes.iter().rfind(|node| node.state == goal).unwrap();
    assert_eq!([solved.cost, solved.estimate], [19.0, 0.0]);
}

#[test]
fn a_cell_that_is_found_again_more_cheaply_is_seen_once() {
    let grid = Grid::from_fn(9, 9, |_| true).unwrap();
    let costs = Costs::from_fn(9, 9, |cell| 1 + (cell.row * 5 + cell.col * 7) % 9).unwrap();
    let terrain = Terrain::new(grid, Moves::Eight).with_costs(costs).unwrap();
    let ends: [&[Cell]; 2] = [&[Cell::new(0, 0)], &[]];
    let mut recording = Recording::terrain(terrain, ends, Algorithm::Bfs, Limits::new(), 1000);
    recording.advance(u64::MAX);
    assert!(recording.trace.nodes().len() > 81);
    assert_eq!(recording.trace.at(recording.trace.end()).state_count(), 81);
}

#[test]
fn what_dfs_puts_on_top_is_on_top() {
    let trace = open_field(6, Algorithm::Dfs, 1000).trace;
    let mut pushes = 0;
    let mut position = 0.0;
    while position < trace.end() {
        position = trace.moved(position, Stride::Line, true);
        let moment = trace.at(position);
        if moment.line() == Line::Add {
            let (_, stack) = moment.frontier(Side::Forward, 1, FrontierKind::Stack);
            assert_eq!(Some(&stack[0].state), moment.examined());
            pushes += 1;
        }
    }
    assert_eq!(pushes, trace.nodes().len() - 1);
}

#[test]
fn bfs_takes_the_fewest_steps_whatever_they_cost_and_dijkstra_goes_round() {
    let grid = Grid::from_fn(2, 3, |_| true).unwrap();
    let mut terrain = Terrain::new(grid, Moves::Four);
    terrain.set_cost(Cell::new(0, 1), 9);
    let ends: [&[Cell]; 2] = [&[Cell::new(0, 0)], &[Cell::new(0, 2)]];
    let path = |algorithm| {
        let terrain = terrain.clone().into();
        let mut recording = Recording::maze(terrain, ends, algorithm, Limits::new(), 100);
        recording.advance(u64::MAX);
        assert_eq!(recording.algorithm, algorithm);
        recording.ending.unwrap().unwrap().unwrap()
    };
    assert_eq!(path(Algorithm::Bfs).cost, Some(PathCost::Sum(10.0)));
    assert_eq!(path(Algorithm::Bidirectional).states.len(), 3);
    assert_eq!(path(Algorithm::Dijkstra).states.len(), 5);
    assert_eq!(
        open_field(3, Algorithm::Dijkstra, 100).algorithm,
        Algorithm::Dijkstra
    );
}
