//! Watching and pausing a `GridSearch`.

use std::f64::consts::SQRT_2;

use breadth_maze::{
    Algorithm, Answer, Cell, Event, Fate, Grid, GridSearch, Limits, Moves, Observer, Stop,
};

/// A search across an empty room, from `0,0` to `3,5`.
fn across_a_room(moves: Moves, algorithm: Algorithm, limits: Limits) -> GridSearch<'static> {
    let room = Grid::from_fn(4, 6, |_| true).unwrap();
    let starts = [Cell::new(0, 0)];
    let goals = [Cell::new(3, 5)];
    GridSearch::new(room, &starts, &goals, moves, algorithm, limits)
}

/// The cost and the estimate with which `cell` first joins the frontier.
fn cost_and_estimate(moves: Moves, algorithm: Algorithm, cell: Cell) -> (f64, Option<f64>) {
    let mut first = None;
    let mut search = across_a_room(moves, algorithm, Limits::new());
    search.run_for(u64::MAX, &mut |event: Event<Cell>| {
        if event.fate == Fate::New && *event.state == cell && first.is_none() {
            first = Some((event.cost.unwrap(), event.estimate));
        }
    });
    first.unwrap()
}

#[test]
fn events_count_a_straight_step_as_one() {
    let at = |algorithm, row, col| cost_and_estimate(Moves::Four, algorithm, Cell::new(row, col));
    assert_eq!(at(Algorithm::AStar, 0, 0), (0.0, Some(8.0)));
    assert_eq!(at(Algorithm::AStar, 0, 1), (1.0, Some(7.0)));
    assert_eq!(at(Algorithm::Bfs, 1, 2), (3.0, None));
}

#[test]
fn events_count_a_diagonal_step_as_the_root_of_two() {
    let (cost, estimate) = cost_and_estimate(Moves::Eight, Algorithm::AStar, Cell::new(1, 1));
    assert!((cost - SQRT_2).abs() < 1e-9);
    assert!((estimate.unwrap() - (2.0 + 2.0 * SQRT_2)).abs() < 1e-9);

    let (cost, _) = cost_and_estimate(Moves::Eight, Algorithm::Bfs, Cell::new(1, 2));
    assert!((cost - (1.0 + SQRT_2)).abs() < 1e-9);
}

#[test]
fn an_observer_that_does_not_watch_hears_nothing() {
    struct NotWatching;

    impl Observer<Cell> for NotWatching {
        fn observe(&mut self, event: Event<'_, Cell>) {
            panic!("heard {event:?}");
        }

        fn is_watching(&self) -> bool {
            false
        }
    }

    let mut search = across_a_room(Moves::Eight, Algorithm::AStar, Limits::new());
    let answer = search.run_for(u64::MAX, &mut NotWatching);
    assert!(matches!(answer, Answer::Found(_)));
}

#[test]
fn a_stopped_search_goes_on_under_new_limits() {
    for algorithm in [Algorithm::Bfs, Algorithm::AStar] {
        let mut unlimited = across_a_room(Moves::Four, algorithm, Limits::new());
        let expected = unlimited.run_for(u64::MAX, &mut ());

        let mut search = across_a_room(Moves::Four, algorithm, Limits::new().states(5));
        let stopped = search.run_for(u64::MAX, &mut ());
        assert_eq!(stopped, Answer::Stopped(Stop::States));
        search.set_limits(Limits::new());
        assert_eq!(search.run_for(u64::MAX, &mut ()), expected);
    }
}
