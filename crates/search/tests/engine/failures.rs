//! A space that fails proves nothing.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use breadth::{AStar, Bfs, Event, Limits, Outcome, Stop, Successors};
use proptest::prelude::*;

use crate::common::{ALGORITHMS, Point, algorithm, push_neighbours, seeded, webs};

/// Each call in turn fails once, those that replay the path included.
#[test]
fn every_algorithm_hands_the_error_back_and_can_try_again() {
    for number in 0..ALGORITHMS {
        for failing_call in 0.. {
            let calls = AtomicU64::new(0);
            let moves = |point: &Point, out: &mut Successors<Point, ()>| {
                if point.0.abs().max(point.1.abs()) < 3 || *point == (3, 0) {
                    push_neighbours(point, out);
                }
                if calls.fetch_add(1, Relaxed) == failing_call {
                    out.push((), (2, 1));
                    out.fail(io::Error::from(io::ErrorKind::TimedOut));
                }
            };
            let mut search = algorithm(number, &moves, Limits::new(), (2, 1));
            if search.name == "reversible" {
                break;
            }
            let mut ending = (search.run)();
            let has_failed = calls.load(Relaxed) > failing_call;
            if let Err((stop, error)) = ending {
                let error = error.unwrap().downcast::<io::Error>().unwrap();
                assert_eq!(
                    (stop, error.kind()),
                    (Stop::Failed, io::ErrorKind::TimedOut)
                );
                ending = (search.run)();
            } else {
                // Threads may work ahead of the goal, and what they meet there does not count.
                assert!(!has_failed || search.name == "parallel", "{}", search.name);
            }
            let steps = ending.unwrap().unwrap();
            assert!(
                steps == 3 || (search.name == "DFS" && steps > 3),
                "{}",
                search.name
            );
            if !has_failed {
                break;
            }
        }
    }
}

#[test]
fn a_weighted_closure_can_fail() {
    let space = breadth::try_from_weighted_fn(|&n: &u8| {
        if n < 3 {
            Ok([(n + 1, 2)])
        } else {
            Err("no map")
        }
    });
    assert_eq!(
        AStar::new(&space)
            .start([0], |&n| n == 3)
            .run()
            .path()
            .unwrap()
            .cost(),
        6
    );
    let mut search = AStar::new(&space).start([0], |&n| n == 4);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Failed));
    assert_eq!(search.take_error().unwrap().to_string(), "no map");
    assert!(search.take_error().is_none());
}

#[test]
fn a_space_that_changes_its_mind_is_a_failure() {
    let calls = AtomicU64::new(0);
    let fickle = breadth::from_fn(|_: &u64| [calls.fetch_add(1, Relaxed) + 1]);
    let mut search = Bfs::new(fickle).start([0], |&n| n == 2);
    assert_eq!(search.run(), Outcome::Stopped(Stop::Failed));
    assert!(
        search
            .take_error()
            .unwrap()
            .to_string()
            .contains("same moves")
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The goal is found just before or just after the bad state is expanded, in the same batch.
    #[test]
    fn an_error_counts_only_if_it_comes_before_the_goal(web in webs(), goal in 2500..3500_usize, shift in -9..9_isize) {
        let paths = web.paths_from(&[0]);
        prop_assume!(paths.len() > goal);
        let node_at = |position: usize| *paths[position].last().unwrap();
        let parent = paths.iter().position(|path| path[..] == paths[goal][..paths[goal].len() - 1]).unwrap();
        let bad = node_at(parent.saturating_add_signed(shift));
        let next = |&node: &u32| if node == bad { Err(node) } else { Ok(web.next(node)) };
        let is_goal = |&node: &u32| node == node_at(goal);

        let found = breadth::try_bfs(0, next, is_goal).map(|outcome| outcome.into_path().unwrap().into_states());
        prop_assert_eq!(found, if shift > 0 { Ok(paths[goal].clone()) } else { Err(bad) });

        let space = breadth::try_from_fn(|node| next(node).map_err(|_| "bad"));
        let (mut batched, mut plain) = (Bfs::new(&space).start([0], is_goal), Bfs::new(&space).start([0], is_goal));
        for _ in 0..2 {
            prop_assert_eq!(batched.run(), plain.run_for(u64::MAX, &mut |_: Event<u32>| {}));
            prop_assert_eq!(batched.stats().generated, plain.stats().generated);
        }
        #[cfg(feature = "parallel")]
        {
            let mut parallel = breadth::ParallelBfs::new(&space).threads(3).start([0], is_goal);
            prop_assert_eq!(parallel.run().path().is_some(), shift > 0);
            prop_assert_eq!(parallel.run(), Outcome::Stopped(Stop::Failed));
            prop_assert_eq!(parallel.stats().generated, plain.stats().generated);
        }
    }
}
