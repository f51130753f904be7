//! The searches as single calls.

use std::cell::Cell;

use breadth::{Outcome, Path};
use proptest::prelude::*;

use crate::common::{problems, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn dijkstra_and_astar_are_cheapest((graph, _, goals) in problems(20), salt in 1..7_usize) {
        let goal = |node: &usize| goals.contains(node);
        let truth = goals.iter().filter_map(|&goal| graph.costs_from(&[0])[goal]).min();
        let estimates = graph.patchy_estimates(&goals, salt);
        let mut asked = vec![0; graph.len];
        let counting = |&node: &usize| {
            asked[node] += 1;
            graph.moves(node)
        };
        let by_dijkstra = breadth::dijkstra(0, counting, goal);
        prop_assert!(asked.iter().all(|&times| times <= 1));
        for outcome in [by_dijkstra, breadth::astar(0, |&node| graph.moves(node), |&node| estimates[node], goal)] {
            prop_assert_eq!(outcome.path().map(Path::cost), truth);
            let Outcome::Found(path) = outcome else {
                prop_assert_eq!(outcome, Outcome::Unreachable);
                continue;
            };
            let cheapest = |step: &[usize]| graph.moves(step[0]).iter().filter(|to| to.0 == step[1]).map(|to| to.1).min();
            prop_assert_eq!(path.states().windows(2).map(cheapest).sum::<Option<u32>>(), truth);
            prop_assert!(path.states()[0] == 0 && goal(&path.states()[path.len()]));
        }
    }

    #[test]
    fn components_ignore_directions((graph, _, _) in problems(40)) {
        let parts = breadth::components(0..graph.len, |&node| graph.next(node));
        let two_way = graph.clone().both_ways();
        prop_assert_eq!(parts.iter().map(Vec::len).sum::<usize>(), graph.len);
        prop_assert!(parts.is_sorted_by_key(|part| part[0]));
        for mut part in parts {
            let steps = two_way.steps_from(&part[..1]);
            part.sort_unstable();
            prop_assert_eq!(part, (0..graph.len).filter(|&node| steps[node].is_some()).collect::<Vec<_>>());
        }
    }
}

#[test]
fn reach_asks_only_about_states_that_it_has_yielded() {
    let last_asked = Cell::new(0);
    let next = |&n: &u64| {
        assert_eq!(last_asked.replace(n), n - 1);
        [2 * n, 2 * n + 1]
    };
    for (state, depth) in breadth::reach([1], next).take(20_000) {
        assert_eq!(depth, state.ilog2());
        assert!(last_asked.get() < state);
    }
    assert!(last_asked.get() < 10_200);

    let mut nothing = breadth::reach([], |&n: &u8| [n]);
    assert_eq!([nothing.next(), nothing.next()], [None, None]);
}

#[test]
fn a_search_without_actions_finds_the_same_goals_in_turn() {
    let space = || breadth::from_weighted_fn(|&n: &u32| [(n + 3, 2_u32), (n * 2, 1)]);
    let is_goal = |n: &u32| n.is_multiple_of(7);
    let mut bfs = breadth::Bfs::new(space()).start([1], is_goal);
    let mut bare_bfs = breadth::Bfs::new(space())
        .start([1], is_goal)
        .without_actions();
    let mut astar = breadth::AStar::new(space()).start([1], is_goal);
    let mut bare_astar = breadth::AStar::new(space())
        .start([1], is_goal)
        .without_actions();
    for _ in 0..20 {
        for (full, bare) in [(bfs.run(), bare_bfs.run()), (astar.run(), bare_astar.run())] {
            let full = full.into_path().unwrap();
            let bare = bare.into_path().unwrap();
            assert_eq!((full.states(), full.cost()), (bare.states(), bare.cost()));
        }
    }
}
