//! Memory limits, weighed by the allocator. A search's own count cannot show what it forgot.
//!
//! There is one test, as the allocator weighs the whole process.

mod common;

use breadth::{AStar, Bfs, Bidirectional, Dfs, Limits, Outcome, Stop, from_fn};
use common::{ALGORITHMS, Torus, algorithm, push_neighbours};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// The successors in hand, which `Limits::memory` says come on top.
const ON_TOP: usize = 100 << 10;

/// The most bytes that `job` holds at once.
fn peak_of(job: impl FnOnce()) -> usize {
    let before = ALLOCATOR.current_usage();
    ALLOCATOR.reset_peak_usage();
    job();
    ALLOCATOR.peak_usage() - before
}

fn every_algorithm_keeps_to(limit: usize) {
    for number in 0..ALGORITHMS {
        let mut search = algorithm(
            number,
            &push_neighbours,
            Limits::new().memory(limit),
            (1 << 20, 9),
        );
        // IDA* would take ages to fill any memory on this plane.
        if search.name != "IDA*" {
            let peak = peak_of(|| assert!(matches!((search.run)(), Err((Stop::Memory, _)))));
            assert!(peak <= limit + ON_TOP, "{}: {peak} of {limit}", search.name);
            assert!(peak >= limit / 4, "{}: only {peak} of {limit}", search.name);
        }
    }
}

/// Runs a search to the memory limit, which both it and its own count must keep to.
macro_rules! assert_keeps_to {
    ($limit:expr, $search:expr) => {{
        let mut search = $search;
        let peak = peak_of(|| assert_eq!(search.run(), Outcome::Stopped(Stop::Memory)));
        assert!(peak <= $limit + ON_TOP, "{peak} of {}", $limit);
        assert!(
            peak <= search.stats().memory + ON_TOP,
            "{peak}, but {:?}",
            search.stats()
        );
    }};
}

fn dense_searches_keep_to(limit: usize) {
    let limits = || Limits::new().memory(limit);
    let index = |&(x, y): &(u32, u32)| (x * 1000 + y) as usize;
    let (torus, start) = (Torus(1000), [(0, 0)]);
    // One such bit set fits, but not two.
    let bits = limit * 7;
    assert_keeps_to!(
        limit,
        Bidirectional::new(torus)
            .dense(bits, index)
            .limits(limits())
            .start(start, [(500, 500)])
    );
    assert_keeps_to!(
        limit,
        Bfs::new(torus)
            .dense(bits, index)
            .limits(limits())
            .start(start, |_| false)
    );
    assert_keeps_to!(
        limit,
        Dfs::new(torus)
            .dense(bits, index)
            .limits(limits())
            .start(start, |_| false)
    );
    assert_keeps_to!(
        limit,
        AStar::new(torus)
            .dense(1_000_000, index)
            .limits(limits())
            .start(start, |_| false)
    );
}

fn heavy_states_keep_to(limit: usize) {
    let limits = || Limits::new().memory(limit).heap_per_state(400);
    let space = from_fn(|state: &Vec<u32>| [0, 1, 2].map(|digit| vec![state[0] * 3 + digit; 100]));
    let start = || [vec![1]];
    assert_keeps_to!(
        limit,
        Bfs::new(&space).limits(limits()).start(start(), |_| false)
    );
    assert_keeps_to!(
        limit,
        AStar::new(&space)
            .limits(limits())
            .start(start(), |_| false)
    );
    assert_keeps_to!(
        limit,
        breadth::Beam::new(&space, |_| 0)
            .limits(limits())
            .start(start(), |_| false)
    );
    #[cfg(feature = "parallel")]
    assert_keeps_to!(
        limit,
        breadth::ParallelBfs::new(&space)
            .limits(limits())
            .start(start(), |_| false)
    );
}

/// The parallel search plans a round by the last one, which here had hardly any successors.
fn sudden_branching_keeps_to(limit: usize) {
    let limits = || Limits::new().memory(limit);
    let space = from_fn(|&n: &u64| match n {
        1..10 => 0..0,
        _ => n * 200..(n + 1) * 200,
    });
    assert_keeps_to!(
        limit,
        Bfs::new(&space).limits(limits()).start(1..5000, |_| false)
    );
    #[cfg(feature = "parallel")]
    for limit in (limit..limit * 2).step_by(limit / 8) {
        let builder = breadth::ParallelBfs::new(&space).threads(2);
        assert_keeps_to!(
            limit,
            builder
                .limits(Limits::new().memory(limit))
                .start(1..5000, |_| false)
        );
    }
}

fn a_deep_idastar_keeps_to(limit: usize) {
    let line = breadth::Copying(from_fn(|&n: &u32| [n + 1, 0, 0, 0]));
    let idastar = breadth::IdaStar::new(line).heuristic(|&n| 1_000_000_000 - n);
    assert_keeps_to!(
        limit,
        idastar
            .limits(Limits::new().memory(limit))
            .start([0], |_| false)
    );
}

#[test]
fn searches_keep_to_their_memory_limits() {
    for limit in [1_500_000, 2_700_000, 5_000_000] {
        every_algorithm_keeps_to(limit);
        dense_searches_keep_to(limit);
        heavy_states_keep_to(limit);
        sudden_branching_keeps_to(limit);
        a_deep_idastar_keeps_to(limit);
    }
}
