//! Moving about in the trace of a real search.

use breadth::Limits;
use breadth_draw::{Ending, Stride, Textbook, Watched};
use breadth_maze::{Algorithm, Cell, Grid, Moves};

fn open_field(side: u32, algorithm: Algorithm, max_nodes: usize) -> Watched<'static, Cell> {
    let (grid, ends) = (
        Grid::from_fn(side, side, |_| true).unwrap(),
        [[Cell::new(0, 0)], [Cell::new(side - 1, side - 1)]],
    );
    let mut watched = Watched::maze(
        grid,
        [&ends[0], &ends[1]],
        (Moves::Four, algorithm),
        Limits::new(),
        max_nodes,
    );
    while watched.ending.is_none() {
        watched.advance(3);
    }
    watched
}

#[test]
fn a_layer_at_a_time_visits_the_diagonals() {
    let trace = open_field(5, Algorithm::Bfs, 100).trace;
    let forward: Vec<f64> =
        std::iter::successors(Some(0.0), |&at| Some(trace.moved(at, Stride::Layer, true)))
            .take(6)
            .collect();
    assert_eq!(forward, [0.0, 1.0, 3.0, 6.0, 10.0, 15.0]);
    assert_eq!(trace.moved(10.0, Stride::Layer, false), 6.0);
    let (len, queue) = trace.at(3.0).frontier(2, false);
    assert_eq!(
        (len, queue[0].state, queue[1].state),
        (3, Cell::new(0, 2), Cell::new(1, 1))
    );
}

#[test]
fn a_line_at_a_time_follows_the_pseudocode_and_goes_back() {
    let watched = open_field(3, Algorithm::Bfs, 100);
    let positions: Vec<f64> = std::iter::successors(Some(0.0), |&at| {
        Some(watched.trace.moved(at, Stride::Line, true))
    })
    .take(8)
    .collect();
    assert_eq!(
        positions
            .iter()
            .map(|&at| watched.line_at(at))
            .collect::<Vec<_>>(),
        [0, 2, 5, 5, 2, 5, 5, 4]
    );
    assert!(
        positions
            .windows(2)
            .all(|pair| watched.trace.moved(pair[1], Stride::Line, false) == pair[0])
    );
    assert_eq!(watched.line_at(watched.trace.end()), 6);
}

#[test]
fn the_front_of_the_frontier_is_what_is_expanded_next() {
    for algorithm in [
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::AStar,
        Algorithm::Bidirectional,
    ] {
        let watched = open_field(7, algorithm, 1000);
        for position in (0..watched.trace.end() as u32).map(f64::from) {
            let front = watched
                .trace
                .at(position)
                .frontier(1, watched.textbook == Textbook::Dfs)
                .1[0]
                .state;
            assert_eq!(
                front,
                watched.trace.at(position + 1.0).current().unwrap().state
            );
        }
    }
}

#[test]
fn history_is_bounded_and_the_search_still_ends() {
    let watched = open_field(60, Algorithm::Bfs, 50);
    assert!(watched.trace.is_cut() && watched.trace.nodes().len() < 55);
    assert!(matches!(watched.ending, Some(Ending::Found(cells, true)) if cells.len() == 119));
}

#[test]
fn every_algorithm_solves_a_puzzle_and_only_dfs_proves_nothing() {
    let (board, goal) = (
        "4 1 2/5 0 3".parse().unwrap(),
        "1 2 3/4 5 0".parse().unwrap(),
    );
    for textbook in [
        Textbook::Bfs,
        Textbook::Bidirectional,
        Textbook::AStar,
        Textbook::Dijkstra,
        Textbook::Dfs,
    ] {
        let mut watched = Watched::puzzle(&board, &goal, textbook, Limits::new());
        watched.advance(u64::MAX);
        let Some(Ending::Found(boards, shortest)) = watched.ending else {
            panic!("{textbook:?}")
        };
        assert_eq!(
            (shortest, boards.last()),
            (textbook != Textbook::Dfs, Some(&goal))
        );
        assert!(boards.len() == 6 || !shortest);
    }
}

#[test]
fn when_a_star_ends_the_goal_is_first_in_its_queue() {
    let watched = open_field(7, Algorithm::AStar, 1000);
    let first = watched.trace.at(watched.trace.end()).frontier(1, false).1[0];
    assert_eq!((first.state, first.cost), (Cell::new(6, 6), [12.0, 0.0]));
}

#[test]
fn counts_are_grouped_in_threes() {
    assert_eq!(
        [0, 999, 1000, 12_345_678].map(breadth_draw::grouped),
        ["0", "999", "1,000", "12,345,678"]
    );
}
