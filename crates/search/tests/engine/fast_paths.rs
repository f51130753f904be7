//! Searches large enough for batches and growing tables, against the textbook's loop.

use breadth::{Bfs, Bidirectional, BoxedSearch, Event, Limits, Outcome, Stop, TwoWay, from_fn};
use proptest::prelude::*;

use crate::common::{Torus, Web, drain, scramble, seeded, webs};

/// Batches begin at this many states.
const BATCHED: usize = 2048;

fn searches(
    web: Web,
    goal: impl Fn(&u32) -> bool + Copy + 'static,
) -> [BoxedSearch<'static, u32, usize>; 3] {
    [
        Bfs::new(web).start([0, 1], goal).boxed(),
        Bfs::new(web)
            .key(|node| node.to_be_bytes())
            .start([0, 1], goal)
            .boxed(),
        Bfs::new(web)
            .dense(web.len as usize, |&node| node as usize)
            .start([0, 1], goal)
            .boxed(),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn batches_find_every_goal_by_the_textbooks_path(web in webs(), rarity in 2..200_u32, slice in 1..500_u64) {
        let goal = move |&node: &u32| scramble(7, node, 0).is_multiple_of(rarity);
        let mut expected = web.paths_from(&[0, 1]);
        prop_assume!(expected.len() > 2 * BATCHED);
        expected.retain(|path| goal(path.last().unwrap()));
        for (mut search, slice) in searches(web, goal).into_iter().zip([u64::MAX, slice, u64::MAX]) {
            let (paths, stop) = drain(&mut search, slice, false);
            prop_assert_eq!(stop, None);
            prop_assert!(paths.iter().map(|path| path.states()).eq(&expected));
        }
    }

    #[test]
    fn batches_count_as_the_plain_loop_does_at_every_goal_and_limit(web in webs(), step in 1..900_u64) {
        let goal = |&node: &u32| node % 97 == 5;
        for (mut batched, mut plain) in searches(web, goal).into_iter().zip(searches(web, goal)) {
            let mut states = 0;
            loop {
                batched.set_limits(Limits::new().states(states));
                plain.set_limits(Limits::new().states(states));
                let outcome = batched.run();
                prop_assert_eq!(&outcome, &plain.run_for(u64::MAX, &mut |_: Event<u32>| {}));
                let (a, b) = (batched.stats(), plain.stats());
                prop_assert_eq!((a.expanded, a.generated, a.depth), (b.expanded, b.generated, b.depth));
                match outcome {
                    Outcome::Stopped(Stop::States) => states += step,
                    Outcome::Found(_) => {}
                    _ => break,
                }
            }
        }
    }

    #[test]
    fn both_ends_meet_in_a_batch(side in 120..200_u32, goals in prop::collection::hash_set((50..70_u32, 50..70_u32), 1..4)) {
        let mut expected: Vec<u32> = goals.iter().map(|&(x, y)| x.min(side - x) + y.min(side - y)).collect();
        expected.sort_unstable();
        let mut goals: Vec<_> = goals.into_iter().collect();
        goals.sort_unstable();
        let index = move |&(x, y): &(u32, u32)| (x * side + y) as usize;
        let hashed = || Bidirectional::new(Torus(side)).start([(0, 0)], goals.clone()).boxed();
        let dense = Bidirectional::new(Torus(side)).dense((side * side) as usize, index);
        let mut plain = hashed();
        let (paths, _) = drain(&mut plain, u64::MAX, true);
        prop_assert_eq!(paths.iter().map(|path| path.cost()).collect::<Vec<_>>(), expected);
        for mut batched in [hashed(), dense.start([(0, 0)], goals.clone()).boxed()] {
            prop_assert_eq!(&drain(&mut batched, u64::MAX, false).0, &paths);
            prop_assert_eq!(batched.stats().generated, plain.stats().generated);
        }
    }

    #[test]
    fn reach_yields_the_textbooks_order(web in webs()) {
        let expected = web.paths_from(&[0, 1, 0]);
        let expected = expected.iter().map(|path| (*path.last().unwrap(), path.len() as u32 - 1));
        prop_assert!(breadth::reach([0, 1, 0], |&node| web.next(node)).eq(expected));
    }
}

#[test]
fn one_way_moves_are_followed_backward_in_batches() {
    let forward = from_fn(|&(x, y): &(i32, i32)| [(x + 1, y), (x, y + 1), (x - 1, y - 1)]);
    let backward = from_fn(|&(x, y): &(i32, i32)| [(x - 1, y), (x, y - 1), (x + 1, y + 1)]);
    let outcome = Bidirectional::new(TwoWay(forward, backward))
        .start([(0, 0)], [(-70, 20)])
        .run();
    assert_eq!(outcome.path().unwrap().len(), 70 + 90);
}

#[test]
fn path_to_needs_no_scan() {
    let side = 150;
    let lookups = std::cell::Cell::new(0_u64);
    let index = |&(x, y): &(u32, u32)| {
        lookups.set(lookups.get() + 1);
        (x * side + y) as usize
    };
    macro_rules! check {
        ($builder:expr) => {
            let mut search = $builder.start([(0, 0)], |_| false);
            // Asking midway must not leave a stale table behind.
            assert_eq!(search.run_for(5000, &mut ()), Outcome::Stopped(Stop::Slice));
            assert!(search.path_to(&(75, 75)).is_none() && search.path_to(&(75, 74)).is_none());
            assert_eq!(search.run(), Outcome::Unreachable);
            lookups.set(0);
            for x in 0..side {
                let path = search.path_to(&(x, 3)).unwrap();
                assert_eq!(path.cost(), x.min(side - x) + 3);
                assert!(path.is_proven_shortest());
            }
            assert!(lookups.get() < 10 * u64::from(side * side));
            assert!(search.path_to(&(side, 0)).is_none());
        };
    }
    let len = (side * side) as usize;
    check!(Bfs::new(Torus(side)).key(index));
    check!(Bfs::new(Torus(side)).key(index).reversible(true));
    check!(Bfs::new(Torus(side)).dense(len, index));
    check!(breadth::AStar::new(Torus(side)).key(index));
    check!(breadth::AStar::new(Torus(side)).dense(len, index));
}
