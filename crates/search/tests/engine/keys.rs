//! Keys that make different states one. No search may then panic, or give a path that is none.

use std::cmp::Reverse;

use breadth::{AStar, Beam, Bfs, Bidirectional, Dfs, Outcome, Stop};
use proptest::prelude::*;

use crate::common::{Graph, assert_walkable, drain, problems, seeded};

fn tens(node: &usize) -> usize {
    node / 10
}

#[test]
fn a_beam_replays_the_move_that_it_kept() {
    let graph = Graph::of(&[(0, 10, 1), (0, 11, 1), (11, 20, 1)]);
    for (goal, states) in [(11, &[0, 11][..]), (20, &[0, 11, 20])] {
        let outcome = Beam::new(&graph, |&n| Reverse(n))
            .key(tens)
            .start([0], |&n| n == goal)
            .run();
        assert_eq!(outcome.path().unwrap().states(), states);
    }
}

#[test]
fn astar_goes_on_from_the_cheaper_twin() {
    let edges = [(0, 10, 5), (0, 11, 1), (10, 20, 1), (11, 20, 3)];
    let run = |edges| {
        AStar::new(Graph::of(edges))
            .key(tens)
            .start([0], |&n| n == 20)
            .run()
    };
    let path = run(&edges).into_path().unwrap();
    assert_eq!((path.states(), path.cost()), (&[0, 11, 20][..], 4));
    // The key says that 10 and 11 have the same future, and 11 has none.
    assert_eq!(run(&edges[..3]), Outcome::Unreachable);
}

#[test]
fn astar_keeps_the_path_through_a_twin_that_was_replaced_later() {
    // 10 is expanded, then replaced by 11, and only then does its successor 20 come up.
    let graph = Graph::of(&[(0, 10, 5), (0, 30, 1), (30, 11, 1), (10, 20, 9)]);
    let astar = AStar::new(&graph)
        .key(tens)
        .heuristic(|&n| if n == 30 { 7 } else { 0 });
    let path = astar.start([0], |&n| n == 20).run().into_path().unwrap();
    assert_eq!((path.states(), path.cost()), (&[0, 10, 20][..], 14));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_path_can_be_walked((graph, starts, goals) in problems(16), group in 2..4_usize, salt in 1..7_usize) {
        let graph = graph.both_ways();
        let (goal, key) = (|node: &usize| goals.contains(node), |node: &usize| node / group);
        let estimates = graph.patchy_estimates(&goals, salt);
        let astar = || AStar::new(&graph).heuristic(|&node| estimates[node]);
        for (mut search, has_costs) in [
            (Bfs::new(&graph).key(key).start(starts.clone(), goal).boxed(), false),
            (Bfs::new(&graph).dense(graph.len, key).start(starts.clone(), goal).boxed(), false),
            (Dfs::new(&graph).key(key).start(starts.clone(), goal).boxed(), false),
            (Beam::new(&graph, |&n| Reverse(n)).key(key).start(starts.clone(), goal).boxed(), false),
            (Beam::new(&graph, |&n| n * salt % 5).width(2).key(key).start(starts.clone(), goal).boxed(), false),
            (astar().key(key).start(starts.clone(), goal).boxed(), true),
            (astar().dense(graph.len, key).buckets().start(starts.clone(), goal).boxed(), true),
        ] {
            let (paths, stop) = drain(&mut search, u64::MAX, false);
            prop_assert!(matches!(stop, None | Some(Stop::Pruned)));
            for path in paths {
                assert_walkable(&graph, &starts, &path);
                prop_assert!(goal(path.states().last().unwrap()));
                let cost_of = |&edge: &usize| if has_costs { graph.edges[edge].2 } else { 1 };
                prop_assert_eq!(path.cost(), path.actions().iter().map(cost_of).sum::<u32>());
            }
        }

        // The halves may meet in twins that no move joins. That is a failure, with its reason.
        let mut search = Bidirectional::new(&graph).key(key).start(starts.clone(), goals.clone()).boxed();
        let (paths, stop) = drain(&mut search, u64::MAX, false);
        prop_assert_eq!(stop, search.take_error().map(|_| Stop::Failed));
        for path in paths {
            assert_walkable(&graph, &starts, &path);
            prop_assert!(goals.iter().any(|goal| key(goal) == key(path.states().last().unwrap())));
        }
    }
}
