//! The limits hold for the work before and after a search too.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use breadth_maze::{
    Algorithm, Answer, Cancel, Cell, Distances, Grid, Kind, Limits, Maze, Moves, OwnedRouter,
    Router, Stats, Stop, Terrain, closest, generate, solve,
};

const FIRST: Cell = Cell::new(0, 0);
const LAST: Cell = Cell::new(400, 400);

/// Between them they need the tree and every kernel.
fn maps() -> [(Grid, Moves); 4] {
    let map = |kind| generate(LAST.row + 1, LAST.col + 1, kind, 1).unwrap();
    [
        (map(Kind::Perfect), Moves::Four),
        (map(Kind::Braid), Moves::Four),
        (map(Kind::Random), Moves::Four),
        (map(Kind::Rooms), Moves::Eight),
    ]
}

/// Limits that allow no work, each with the stop that it causes.
fn used_up_limits() -> [(Limits, Stop); 2] {
    let cancel = Cancel::new();
    cancel.cancel();
    [
        (Limits::new().cancel(cancel), Stop::Cancelled),
        (Limits::new().time(Duration::ZERO), Stop::Time),
    ]
}

/// Limits that cancel at the report with this number, from 1, and the count of reports so far.
fn cancelling_at(last_report: usize) -> (Limits, Arc<AtomicUsize>) {
    let reports = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&reports);
    let cancel = Cancel::new();
    let limits = Limits::new().cancel(cancel.clone()).progress(move |_| {
        if counter.fetch_add(1, Ordering::Relaxed) + 1 == last_report {
            cancel.cancel();
        }
    });
    (limits, reports)
}

#[test]
fn a_router_is_not_prepared_once_cancelled_or_out_of_time() {
    let drawing = Maze::read(b"+-+-+\n|S E|\n+-+-+").unwrap();
    let tiny = Grid::from_fn(2, 2, |_| true).unwrap();
    for grid in [drawing.grid(), &tiny] {
        for (limits, stop) in used_up_limits() {
            let router = Router::with_limits(grid, Moves::Four, limits);
            assert_eq!(router.unwrap_err(), stop);
        }
    }
}

#[test]
fn preparing_a_router_can_be_cancelled_all_the_way_through() {
    for (grid, moves) in maps() {
        let (limits, reports) = cancelling_at(usize::MAX);
        Router::with_limits(&grid, moves, limits).unwrap();
        let all_reports = reports.load(Ordering::Relaxed);
        assert!(all_reports >= 8, "only {all_reports} reports");

        for last_report in 1..=all_reports {
            let (limits, reports) = cancelling_at(last_report);
            let router = Router::with_limits(&grid, moves, limits);
            assert_eq!(router.unwrap_err(), Stop::Cancelled);
            assert_eq!(reports.load(Ordering::Relaxed), last_report);
        }
    }
}

#[test]
fn the_limit_on_states_holds_for_queries_and_not_for_preparing() {
    let grid = generate(LAST.row + 1, LAST.col + 1, Kind::Braid, 1).unwrap();
    for states in [0, 20] {
        let limits = Limits::new().states(states);
        let mut router = Router::with_limits(&grid, Moves::Four, limits).unwrap();
        assert_eq!(router.length(FIRST, LAST), Err(Stop::States));
    }
}

#[test]
fn solving_stops_while_it_sets_up() {
    for (grid, moves) in maps() {
        for (limits, stop) in used_up_limits() {
            // The search itself would answer this without looking at its limits.
            let solution = solve(&grid, &[FIRST], &[FIRST], moves, Algorithm::Auto, limits);
            assert_eq!(solution.answer, Answer::Stopped(stop));
            assert_eq!(solution.stats.expanded, 0);
        }
    }
}

#[test]
fn distances_stop_while_the_table_is_set_up() {
    for (grid, moves) in maps() {
        for (limits, stop) in used_up_limits() {
            // Without a start, the table is all the work that there is.
            assert_eq!(
                Distances::new(&grid, &[], moves, limits.clone()).err(),
                Some(stop)
            );
            assert_eq!(
                closest(&grid, &[], &[LAST], moves, limits),
                Answer::Stopped(stop)
            );
        }
    }
}

#[test]
fn distances_can_be_cancelled_near_their_end() {
    let grid = Grid::from_fn(LAST.row + 1, LAST.col + 1, |_| true).unwrap();
    let cells = grid.cells().count() as u64;
    let cancel = Cancel::new();
    // The search fills in the table as it goes, so no work follows its last expansion.
    let limits = Limits::new()
        .cancel(cancel.clone())
        .progress(move |stats: &Stats| {
            if stats.expanded > cells / 10 * 9 {
                cancel.cancel();
            }
        });
    let distances = Distances::new(&grid, &[FIRST], Moves::Four, limits);
    assert_eq!(distances.err(), Some(Stop::Cancelled));
}

#[test]
fn a_router_goes_on_under_new_limits() {
    let grid = generate(LAST.row + 1, LAST.col + 1, Kind::Braid, 1).unwrap();
    let mut router = OwnedRouter::new(Terrain::new(grid, Moves::Four)).unwrap();
    let length = router.length(FIRST, LAST).unwrap();
    router.set_limits(Limits::new().states(10));
    assert_eq!(router.length(FIRST, LAST), Err(Stop::States));
    router.set_limits(Limits::new());
    assert_eq!(router.length(FIRST, LAST), Ok(length));
}
