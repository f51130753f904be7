//! Limits stop every algorithm in good time, and it goes on unharmed. `memory.rs` weighs the
//! memory.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use breadth::{
    AStar, Beam, Bfs, Bidirectional, BoxedSearch, Cancel, Copying, Dfs, IdaStar, Limits, Outcome,
    Stop, Successors,
};

use crate::common::{ALGORITHMS, Point, Torus, algorithm, push_neighbours};

fn searches(side: u32, limits: &Limits) -> [BoxedSearch<'static, (u32, u32), ()>; 6] {
    let (torus, far) = (Torus(side), (side / 2, side / 2));
    [
        Bfs::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        Bidirectional::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], [far])
            .boxed(),
        Dfs::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        AStar::new(torus)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        AStar::new(torus)
            .buckets()
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
        Beam::new(torus, |_| 0)
            .limits(limits.clone())
            .start([(0, 0)], move |&cell| cell == far)
            .boxed(),
    ]
}

#[test]
fn every_limit_stops_every_algorithm_and_it_goes_on_unharmed() {
    let cancelled = Cancel::new();
    cancelled.cancel();
    for (limits, stop) in [
        (Limits::new().states(1000), Stop::States),
        (Limits::new().memory(20_000), Stop::Memory),
        (Limits::new().memory(0), Stop::Memory),
        (
            Limits::new().memory(1 << 20).heap_per_state(1000),
            Stop::Memory,
        ),
        (Limits::new().time(Duration::ZERO), Stop::Time),
        (Limits::new().cancel(cancelled), Stop::Cancelled),
    ] {
        for (mut search, mut unbounded) in searches(120, &limits)
            .into_iter()
            .zip(searches(120, &Limits::new()))
        {
            assert_eq!(search.run(), Outcome::Stopped(stop));
            assert_eq!(search.run(), Outcome::Stopped(stop));
            assert!(search.stats().generated <= limits.max_states());
            search.set_limits(Limits::new());
            assert_eq!(search.run(), unbounded.run());
            assert_eq!(search.stats().generated, unbounded.stats().generated);
        }
    }
}

#[test]
fn a_running_search_can_be_cancelled() {
    let cancel = Cancel::new();
    let limits = Limits::new().cancel(cancel.clone()).progress(move |stats| {
        if stats.expanded > 5000 {
            cancel.cancel();
        }
    });
    let [mut search, ..] = searches(1 << 30, &limits);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Cancelled));
}

#[test]
fn a_dense_index_beyond_all_memory_stops() {
    let mut search = Bfs::new(Torus(3))
        .dense(usize::MAX, |_| 0)
        .start([(0, 0)], |_| false);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Memory));
}

const FAR: Point = (1 << 20, 0);

#[test]
fn cancelling_stops_the_very_next_expansion() {
    for number in 0..ALGORITHMS {
        let (late, cancel) = (AtomicU64::new(0), Cancel::new());
        let calls = AtomicU64::new(0);
        let moves = |point: &Point, out: &mut Successors<Point, ()>| {
            late.fetch_add(u64::from(cancel.is_cancelled()), Relaxed);
            if calls.fetch_add(1, Relaxed) == 30_000 {
                cancel.cancel();
            }
            push_neighbours(point, out);
        };
        let mut search = algorithm(number, &moves, Limits::new().cancel(cancel.clone()), FAR);
        assert!(
            matches!((search.run)(), Err((Stop::Cancelled, _))),
            "{}",
            search.name
        );
        // A second thread may be just past its check. A debug build checks reversible moves.
        let allowed = match search.name {
            "parallel" => 1,
            "reversible" => continue,
            _ => 0,
        };
        assert!(late.load(Relaxed) <= allowed, "{}", search.name);
    }
}

/// This counts expansions and times nothing: each slow one alone uses up the time.
#[test]
fn the_time_limit_holds_when_states_turn_slow() {
    const FAST_CALLS: u64 = 20_000;
    const LIMIT: Duration = Duration::from_millis(200);
    let try_algorithm = |number| {
        let (calls, late) = (AtomicU64::new(0), AtomicU64::new(0));
        let time_is_up = OnceLock::new();
        let moves = |point: &Point, out: &mut Successors<Point, ()>| {
            if calls.fetch_add(1, Relaxed) >= FAST_CALLS {
                time_is_up.get_or_init(|| std::thread::sleep(LIMIT));
                late.fetch_add(1, Relaxed);
            }
            push_neighbours(point, out);
        };
        let mut search = algorithm(number, &moves, Limits::new().time(LIMIT), FAR);
        assert!(
            matches!((search.run)(), Err((Stop::Time, _))),
            "{}",
            search.name
        );
        let threads = if search.name == "parallel" { 2 } else { 1 };
        assert!(
            search.name == "reversible" || late.load(Relaxed) <= 16 * threads,
            "{}",
            search.name
        );
    };
    (0..ALGORITHMS).for_each(try_algorithm);
}

#[test]
fn a_slow_goal_test_does_not_keep_a_beam_from_stopping() {
    let (tested, cancel) = (AtomicU64::new(0), Cancel::new());
    let goal = |_: &u32| {
        if tested.fetch_add(1, Relaxed) == 100 {
            cancel.cancel();
        }
        false
    };
    let wide = breadth::from_fn(|&n: &u32| if n == 0 { 1..10_000 } else { 0..0 });
    let mut search = Beam::new(wide, |_| 0)
        .limits(Limits::new().cancel(cancel.clone()))
        .start([0], goal);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Cancelled));
    assert!(tested.load(Relaxed) < 120);
    search.set_limits(Limits::new());
    assert_eq!(
        (search.run(), tested.load(Relaxed)),
        (Outcome::Unreachable, 10_000)
    );
}

#[test]
fn growing_a_large_table_can_be_interrupted() {
    let (hashed, cancel) = (AtomicU64::new(0), Cancel::new());
    let states = AtomicU64::new(0);
    let line = breadth::from_fn(|&n: &u64| {
        states.store(n, Relaxed);
        [n + 1]
    });
    // Only a table that is being filled again looks at state 7 so late.
    let key = |&n: &u64| {
        if n == 7 && states.load(Relaxed) > 100_000 {
            cancel.cancel();
        }
        hashed.fetch_add(u64::from(cancel.is_cancelled()), Relaxed);
        n
    };
    let limits = Limits::new().cancel(cancel.clone());
    let mut search = Bfs::new(&line)
        .key(key)
        .limits(limits)
        .start([0], |&n| n == 200_000);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Cancelled));
    assert!(hashed.load(Relaxed) < 20_000);
    assert_eq!(search.path_to(&99_999).unwrap().len(), 99_999);
    search.set_limits(Limits::new());
    assert_eq!(search.run().path().unwrap().len(), 200_000);
}

#[test]
fn every_limit_stops_idastar_and_it_goes_on_unharmed() {
    let cancelled = Cancel::new();
    cancelled.cancel();
    let start = |limits| {
        IdaStar::new(Copying(Torus(9)))
            .limits(limits)
            .start([(0, 0)], |&cell| cell == (4, 3))
    };
    let mut unbounded = start(Limits::new());
    let answer = unbounded.run();
    assert_eq!(answer.path().unwrap().len(), 7);
    for (limits, stop) in [
        (Limits::new().depth(6), Stop::Depth),
        (Limits::new().states(1000), Stop::States),
        (Limits::new().memory(100), Stop::Memory),
        (Limits::new().time(Duration::ZERO), Stop::Time),
        (Limits::new().cancel(cancelled), Stop::Cancelled),
    ] {
        let mut search = start(limits);
        assert_eq!(search.run(), Outcome::Stopped(stop));
        assert_eq!(search.run(), Outcome::Stopped(stop));
        // The actions of the states on the path are still tried, at most four for each.
        assert!(stop != Stop::States || search.stats().generated < 1000 + 4 * 7);
        search.set_limits(Limits::new());
        assert_eq!(search.run(), answer);
        assert_eq!(search.stats().generated, unbounded.stats().generated);
    }
    assert_eq!(start(Limits::new().depth(7)).run(), answer);
}
