//! The parallel search against the plain one.

use breadth::{Bfs, Event, Fate, Limits, Outcome, ParallelBfs, Stop};
use proptest::prelude::*;

use crate::common::{Torus, drain, problems, scramble, seeded, webs};

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_number_of_threads_finds_the_plain_paths(web in webs(), threads in 1..8_usize, slice in 1..3000_u64) {
        let goal = |&node: &u32| scramble(7, node, 0).is_multiple_of(50);
        let mut plain = Bfs::new(web).start([0, 1, 0], goal).boxed();
        let expected = drain(&mut plain, u64::MAX, false);
        for slice in [u64::MAX, slice] {
            let mut search = ParallelBfs::new(web).threads(threads).start([0, 1, 0], goal).boxed();
            prop_assert_eq!(&drain(&mut search, slice, false), &expected);
            let (a, b) = (search.stats(), plain.stats());
            prop_assert_eq!((a.expanded, a.generated, a.depth), (b.expanded, b.generated, b.depth));
        }
        let next = |&node: &u32| web.next(node);
        let last = |&node: &u32| node == web.len - 1;
        prop_assert_eq!(breadth::par_bfs(0, next, last), breadth::bfs(0, next, last));
    }

    #[test]
    fn limits_stop_it_where_they_stop_the_plain_search(web in webs(), threads in 1..5_usize, states in 0..30_000_u64, depth in 0..9_u32) {
        for limits in [Limits::new().states(states), Limits::new().depth(depth)] {
            let mut plain = Bfs::new(web).limits(limits.clone()).start([0], |_| false);
            let mut search = ParallelBfs::new(web).threads(threads).limits(limits).start([0], |_| false);
            for _ in 0..2 {
                prop_assert_eq!(search.run(), plain.run());
                let (a, b) = (search.stats(), plain.stats());
                prop_assert_eq!((a.expanded, a.generated), (b.expanded, b.generated));
                plain.set_limits(Limits::new());
                search.set_limits(Limits::new());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn small_graphs_agree_with_keys_and_observers_too((graph, starts, goals) in problems(30), watched: bool) {
        let (goal, key) = (|node: &usize| goals.contains(node), |node: &usize| node % 17);
        let mut plain = Bfs::new(&graph).key(key).start(starts.clone(), goal).boxed();
        let mut search = ParallelBfs::new(&graph).key(key).start(starts.clone(), goal).boxed();
        prop_assert_eq!(drain(&mut search, u64::MAX, watched), drain(&mut plain, u64::MAX, false));
    }
}

#[test]
fn a_reversible_search_and_one_short_of_memory_find_the_plain_path() {
    let goal = |&cell: &(u32, u32)| cell == (150, 140);
    let expected = Bfs::new(Torus(301)).start([(0, 0)], goal).run();
    let builder = || ParallelBfs::new(Torus(301)).threads(3);
    assert_eq!(
        builder().reversible(true).start([(0, 0)], goal).run(),
        expected
    );

    let mut search = builder().start([(0, 0)], goal);
    let mut limits = (0..).map(|step| Limits::new().memory(step * 50_000));
    let outcome = limits.find_map(|limits| {
        search.set_limits(limits);
        Some(search.run()).filter(|outcome| *outcome != Outcome::Stopped(Stop::Memory))
    });
    assert_eq!(outcome, Some(expected));
}

#[test]
fn an_observer_hears_of_the_plain_states_in_the_plain_order() {
    let mut heard = [Vec::new(), Vec::new()];
    let searches = [
        Bfs::new(Torus(9)).start([(0, 0)], |_| false).boxed(),
        ParallelBfs::new(Torus(9))
            .threads(3)
            .start([(0, 0)], |_| false)
            .boxed(),
    ];
    for (mut search, heard) in searches.into_iter().zip(&mut heard) {
        let mut state_of = std::collections::HashMap::new();
        let _ = search.run_for(u64::MAX, &mut |event: Event<(u32, u32)>| {
            if event.fate != Fate::Duplicate {
                state_of.insert(event.id.unwrap(), *event.state);
                heard.push((
                    *event.state,
                    event.fate,
                    event.depth,
                    event.parent.map(|id| state_of[&id]),
                ));
            }
        });
    }
    assert_eq!(heard[0].len(), 2 * 81);
    assert_eq!(heard[0], heard[1]);
}

#[test]
#[should_panic(expected = "the user's own")]
fn a_panic_in_a_thread_reaches_the_caller() {
    let next = |&n: &u64| {
        assert!(n != 70_001, "the user's own");
        [2 * n, 2 * n + 1]
    };
    let _ = breadth::par_bfs(1, next, |_| false);
}

/// On a grid, chunks leave out the successors that they have posted lately. A limit on states makes
/// rounds drop chunks, whose successors must then be posted again.
#[test]
fn a_grid_gives_the_plain_paths_when_chunks_are_dropped() {
    let goal = |&(x, y): &(u32, u32)| (x * 401 + y) % 5003 == 0;
    let expected = drain(
        &mut Bfs::new(Torus(401)).start([(0, 0)], goal).boxed(),
        u64::MAX,
        false,
    )
    .0;
    for (threads, step) in [(2, u64::MAX), (2, 9001), (3, 7001)] {
        let mut search = ParallelBfs::new(Torus(401))
            .threads(threads)
            .start([(0, 0)], goal)
            .boxed();
        let mut paths = Vec::new();
        for states in (1..).map(|steps| step.saturating_mul(steps)) {
            search.set_limits(Limits::new().states(states));
            let (found, stop) = drain(&mut search, u64::MAX, false);
            paths.extend(found);
            if stop.is_none() {
                break;
            }
        }
        assert_eq!(paths, expected);
        assert_eq!(search.stats().expanded, 401 * 401);
    }
}
