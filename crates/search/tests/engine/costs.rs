//! Costs of every size and type: sums that overflow, and the bucket queue.

use std::collections::HashSet;
use std::num::Wrapping;

use breadth::{AStar, Limits, Outcome, Path, Stop, from_weighted_fn};
use proptest::prelude::*;

use crate::common::{Graph, Web, drain, problems, scramble, seeded, webs};

const MAX: u32 = u32::MAX;

#[test]
fn a_sum_that_overflows_is_no_short_cut() {
    let cases = [
        (Graph::of(&[(0, 1, 1), (1, 2, MAX), (0, 2, 5)]), 2, 5),
        (
            Graph::of(&[(0, 1, 1), (1, 2, 1), (2, 1, MAX - 1), (2, 3, 5)]),
            3,
            7,
        ),
        (Graph::of(&[(0, 1, 1), (1, 2, MAX - 1)]), 2, MAX),
    ];
    for (graph, end, cost) in cases {
        let (next, goal) = (|&n: &usize| graph.moves(n), |&n: &usize| n == end);
        assert_eq!(
            AStar::new(&graph)
                .start([0], goal)
                .run()
                .path()
                .unwrap()
                .cost(),
            cost
        );
        assert_eq!(
            breadth::dijkstra(0, next, goal).path().unwrap().cost(),
            cost
        );
        assert_eq!(
            breadth::all_shortest(0, next, goal)
                .unwrap()
                .unwrap()
                .cost(),
            cost
        );

        let wrapping =
            from_weighted_fn(|n| next(n).into_iter().map(|(to, cost)| (to, Wrapping(cost))));
        assert_eq!(
            AStar::new(wrapping)
                .start([0], goal)
                .run()
                .path()
                .unwrap()
                .cost()
                .0,
            cost
        );
    }
}

#[test]
fn a_goal_beyond_the_type_is_not_called_unreachable() {
    let goal = |&n: &u32| n == 3;
    let overflow = Outcome::Stopped(Stop::Overflow);
    assert_eq!(breadth::dijkstra(0, |&n| [(n + 1, 50_i8)], goal), overflow);
    assert_eq!(
        breadth::all_shortest(0, |&n| [(n + 1, u128::MAX / 2)], goal).err(),
        Some(Stop::Overflow)
    );
    let floats = from_weighted_fn(|&n| [(n + 1, f32::MAX / 2.0)]);
    assert_eq!(
        AStar::new(floats).start([0], goal).run(),
        Outcome::Stopped(Stop::Overflow)
    );
}

#[test]
fn estimates_may_be_huge_at_dead_ends_or_negative() {
    let graph = Graph::of(&[(0, 1, 2), (1, 4, 1), (0, 2, 9), (0, 3, 1), (3, 2, 1)]);
    let huge = |&n: &usize| if n == 1 || n == 4 { MAX } else { 0 };
    assert_eq!(
        breadth::astar(0, |&n| graph.moves(n), huge, |&n| n == 2)
            .path()
            .unwrap()
            .cost(),
        2
    );
    let signed = |&n: &usize| {
        graph
            .moves(n)
            .into_iter()
            .map(|(to, cost)| (to, cost as i32))
    };
    let negative = |&n: &usize| if n == 2 { -50 } else { 0 };
    assert_eq!(
        breadth::astar(0, signed, negative, |&n| n == 2)
            .path()
            .unwrap()
            .cost(),
        2
    );
}

#[test]
#[should_panic(expected = "must not be negative")]
fn a_negative_cost_is_refused() {
    let _ = breadth::dijkstra(0, |&n| [(n + 1, -1)], |&n| n == 2);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn narrow_costs_give_the_wide_answer_or_say_that_they_cannot((graph, _, goals) in problems(14), scale in 1..32_u32, salt in 1..7_usize) {
        let next = |&n: &usize| graph.moves(n).into_iter().map(|(to, cost)| (to, (cost * scale) as u8));
        let estimates = graph.patchy_estimates(&goals, salt);
        let estimate = |&n: &usize| (estimates[n] * scale).min(255) as u8;
        let goal = |n: &usize| goals.contains(n);
        let truth = goals.iter().filter_map(|&goal| graph.costs_from(&[0])[goal]).min().map(|cost| cost * scale);
        let by_heap = AStar::new(from_weighted_fn(next)).heuristic(estimate).start([0], goal).run();
        let by_buckets = breadth::astar(0, next, estimate, goal);
        let answers = [
            (by_heap.path().map(Path::cost), by_heap == Outcome::Unreachable),
            (by_buckets.path().map(Path::cost), by_buckets == Outcome::Unreachable),
        ];
        for (cost, is_unreachable) in answers {
            prop_assert_eq!(cost, truth.and_then(|cost| u8::try_from(cost).ok()));
            prop_assert!(!is_unreachable || truth.is_none());
        }
    }

    #[test]
    fn raising_the_depth_limit_step_by_step_ends_in_the_least_costs((graph, starts, _) in problems(20), buckets: bool) {
        let astar = if buckets { AStar::new(&graph).buckets() } else { AStar::new(&graph) };
        let mut search = astar.start(starts.clone(), |_| false);
        for depth in 0.. {
            search.set_limits(Limits::new().depth(depth));
            if search.run() == Outcome::Unreachable {
                break;
            }
        }
        let costs: Vec<_> = (0..graph.len).map(|node| search.path_to(&node).map(|path| path.cost())).collect();
        prop_assert_eq!(costs, graph.costs_from(&starts));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// One bit is 0-1 BFS, and a hundred reach the queue's highest levels.
    #[test]
    fn buckets_give_out_states_as_cheaply_as_the_heap(web in webs(), bits in prop_oneof![1..8_u32, 8..100_u32]) {
        let cost_of = |from, to| {
            let random = (0..4).fold(0_u128, |word, part| word << 32 | u128::from(scramble(part, from, to)));
            random >> (128 - bits)
        };
        let space = from_weighted_fn(|&from: &u32| web.next(from).map(move |to| (to, cost_of(from, to))));
        let goal = |&node: &u32| node % 40 == 0;
        let [by_heap, by_buckets] = [AStar::new(&space), AStar::new(&space).buckets()].map(|astar| {
            let (paths, stop) = drain(&mut astar.start([0, 1], goal).boxed(), u64::MAX, false);
            assert!(stop.is_none() && paths.is_sorted_by_key(Path::cost));
            assert!(paths.iter().all(|path| path.actions().iter().sum::<u128>() == path.cost()));
            let mut costs: Vec<_> = paths.iter().map(|path| (path.states()[path.len()], path.cost())).collect();
            costs.sort_unstable();
            costs
        });
        prop_assert_eq!(by_heap, by_buckets);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// A* looks ahead from 32,768 states on. The estimates are noise, to make states jump the
    /// queue.
    #[test]
    fn looking_ahead_changes_nothing(seed: u64, noise in 1..5_u32, group in 1..3_u32, slice in 50..5000_u64) {
        let web = Web { len: 50_000 * group, seed, most_moves: 6 };
        let cost_of = |from, to| scramble(1, from, to) % 4;
        let space = from_weighted_fn(|&from: &u32| web.next(from).map(move |to| (to, cost_of(from, to))));
        let search = || {
            let astar = AStar::new(&space).buckets().key(move |node| node / group);
            let astar = astar.heuristic(move |&node| scramble(2, node, 0) % noise);
            astar.limits(Limits::new().depth(12)).start([0, 1, 2, 3], |node| node % 999 == 0).boxed()
        };
        let (mut ahead, mut plain) = (search(), search());
        for _ in 0..2 {
            prop_assert_eq!(drain(&mut ahead, slice, false), drain(&mut plain, u64::MAX, true));
            prop_assert_eq!(ahead.stats().generated, plain.stats().generated);
            ahead.set_limits(Limits::new());
            plain.set_limits(Limits::new());
        }
        prop_assert!(ahead.stats().expanded > 40_000);
    }
}

#[test]
fn looking_ahead_asks_about_no_goal_and_no_state_twice() {
    let mut asked = HashSet::new();
    let next = |&(x, y): &(u32, u32)| {
        assert!((x, y) != (200, 200) && asked.insert((x, y)));
        [((x + 1, y), 1), ((x, y + 1), 1)]
    };
    let outcome = breadth::dijkstra((0, 0), next, |&cell| cell == (200, 200));
    assert_eq!(outcome.path().unwrap().cost(), 400);
}

#[test]
fn a_failure_that_is_seen_ahead_waits_for_its_turn() {
    let space = breadth::try_from_weighted_fn(|&(x, y): &(u32, u32)| match (x, y) {
        (150, 150) => Err("a hole"),
        _ => Ok([((x + 1, y), 1), ((x, y + 1), 1)]),
    });
    let search = || {
        AStar::new(&space)
            .buckets()
            .start([(0, 0)], |_| false)
            .boxed()
    };
    let (mut ahead, mut plain) = (search(), search());
    assert_eq!(drain(&mut ahead, u64::MAX, false).1, Some(Stop::Failed));
    assert_eq!(drain(&mut plain, u64::MAX, true).1, Some(Stop::Failed));
    assert_eq!(ahead.stats().expanded, plain.stats().expanded);
    assert_eq!(ahead.take_error().unwrap().to_string(), "a hole");
}

#[test]
fn a_goal_test_that_keeps_count_is_asked_once() {
    let mut left = HashSet::from([(5, 5), (200, 200)]);
    let next = |&(x, y): &(u32, u32)| {
        [((x + 1, y), 1), ((x, y + 1), 1)]
            .into_iter()
            .filter(move |_| x + y < 500)
    };
    let outcome = breadth::dijkstra((0, 0), next, |cell| left.remove(cell) && left.is_empty());
    assert_eq!(outcome.path().unwrap().cost(), 400);
}
