//! Every algorithm against plain ones, on random graphs, whole and in slices.

use crate::common::{Graph, Torus, assert_walkable, drain, problems, seeded};
use breadth::{
    AStar, Beam, Bfs, Bidirectional, BoxedSearch, Dfs, Event, IdaStar, Limits, Outcome, Path, Stop,
};
use proptest::prelude::*;

type Boxed<'a> = BoxedSearch<'a, usize, usize>;

fn shortest_searches<'a>(graph: &'a Graph, starts: &[usize], goals: &'a [usize]) -> Vec<Boxed<'a>> {
    let (from, goal) = (|| starts.to_vec(), |node: &usize| goals.contains(node));
    vec![
        Bfs::new(graph).start(from(), goal).boxed(),
        Bfs::new(graph)
            .key(|node| node.to_string())
            .start(from(), goal)
            .boxed(),
        Bfs::new(graph)
            .dense(graph.len, |&node| node)
            .start(from(), goal)
            .boxed(),
        Bidirectional::new(graph)
            .start(from(), goals.to_vec())
            .boxed(),
        Bidirectional::new(graph)
            .dense(graph.len, |&node| node)
            .start(from(), goals.to_vec())
            .boxed(),
        Beam::new(graph, |&node| node).start(from(), goal).boxed(),
        Beam::new(graph, |&node| node)
            .cells(|&node| node)
            .start(from(), goal)
            .boxed(),
    ]
}

/// Each goal once, at its own distance.
fn assert_all_goals(
    graph: &Graph,
    (starts, goals): (&[usize], &[usize]),
    truth: &[Option<u32>],
    paths: &[Path<usize, usize>],
) {
    let mut found: Vec<_> = paths
        .iter()
        .map(|path| (*path.states().last().unwrap(), path.cost()))
        .collect();
    found.sort_unstable();
    let expected: Vec<_> = (0..graph.len)
        .filter(|n| goals.contains(n))
        .filter_map(|n| Some((n, truth[n]?)))
        .collect();
    assert_eq!(found, expected);
    assert!(paths.is_sorted_by_key(Path::cost));
    for path in paths {
        assert!(path.is_proven_shortest());
        assert_walkable(graph, starts, path);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn shortest_searches_find_every_goal_at_its_distance((graph, starts, goals) in problems(30)) {
        for mut search in shortest_searches(&graph, &starts, &goals) {
            let (paths, stop) = drain(&mut search, u64::MAX, false);
            assert_eq!(stop, None);
            assert_all_goals(&graph, (&starts, &goals), &graph.steps_from(&starts), &paths);
        }
    }

    #[test]
    fn slices_and_observers_change_nothing((graph, starts, goals) in problems(30), slice in 1..5_u64) {
        let all = || {
            let goal = |node: &usize| goals.contains(node);
            let mut searches = shortest_searches(&graph, &starts, &goals);
            searches.push(Dfs::new(&graph).start(starts.clone(), goal).boxed());
            searches.push(AStar::new(&graph).start(starts.clone(), goal).boxed());
            searches.push(AStar::new(&graph).buckets().start(starts.clone(), goal).boxed());
            searches.push(Beam::new(&graph, |&node| node).width(2).start(starts.clone(), goal).boxed());
            searches.push(IdaStar::new(&graph).limits(Limits::new().depth(5)).start(starts.clone(), goal).boxed());
            searches
        };
        for (mut whole, mut sliced) in all().into_iter().zip(all()) {
            assert_eq!(drain(&mut whole, u64::MAX, false), drain(&mut sliced, slice, true));
            let (whole, sliced) = (whole.stats(), sliced.stats());
            assert_eq!((whole.expanded, whole.generated), (sliced.expanded, sliced.generated));
        }
    }

    #[test]
    fn raising_the_depth_limit_goes_on((graph, starts, goals) in problems(30)) {
        let truth = graph.steps_from(&starts);
        let nearest = goals.iter().filter_map(|&goal| truth[goal]).min();
        for mut search in shortest_searches(&graph, &starts, &goals) {
            let ends = (0..).find_map(|depth| {
                search.set_limits(Limits::new().depth(depth));
                match search.run() {
                    Outcome::Stopped(Stop::Depth) => None,
                    outcome => Some(outcome.path().map(|path| (path.cost(), depth))),
                }
            });
            assert_eq!(ends, Some(nearest.map(|steps| (steps, steps))));
        }
    }

    #[test]
    fn astar_is_cheapest_with_any_admissible_heuristic((graph, starts, goals) in problems(20), salt in 1..7_usize) {
        let goal = |node: &usize| goals.contains(node);
        let truth = graph.costs_from(&starts);
        let patchy = graph.patchy_estimates(&goals, salt);
        for estimates in [vec![0; graph.len], patchy] {
            let astar = || AStar::new(&graph).heuristic(|&node| estimates[node]);
            for mut search in [
                astar().start(starts.clone(), goal).boxed(),
                astar().buckets().start(starts.clone(), goal).boxed(),
                astar().dense(graph.len, |&node| node).start(starts.clone(), goal).boxed(),
                astar().dense(graph.len, |&node| node).buckets().start(starts.clone(), goal).boxed(),
            ] {
                let (paths, stop) = drain(&mut search, u64::MAX, false);
                assert_eq!(stop, None);
                assert_all_goals(&graph, (&starts, &goals), &truth, &paths);
            }
        }
    }

    #[test]
    fn idastar_finds_every_goal_within_its_depth((graph, starts, goals) in problems(10)) {
        let search = IdaStar::new(&graph).limits(Limits::new().depth(5)).start(starts.clone(), |n| goals.contains(n));
        let (paths, stop) = drain(&mut search.boxed(), u64::MAX, false);
        let truth = graph.steps_from(&starts);
        let near: Vec<_> = truth.iter().map(|steps| steps.filter(|&steps| steps <= 5)).collect();
        assert_all_goals(&graph, (&starts, &goals), &near, &paths);
        assert!(stop == Some(Stop::Depth) || (stop.is_none() && near == truth));
    }

    #[test]
    fn inexact_searches_claim_only_what_holds((graph, starts, goals) in problems(30), depth in 0..6_u32) {
        let (goal, limits) = (|node: &usize| goals.contains(node), || Limits::new().depth(depth));
        let (steps, costs) = (graph.steps_from(&starts), graph.costs_from(&starts));
        for (mut search, truth, finishes) in [
            (Dfs::new(&graph).limits(limits()).start(starts.clone(), goal).boxed(), &steps, true),
            (AStar::new(&graph).limits(limits()).start(starts.clone(), goal).boxed(), &costs, true),
            (AStar::new(&graph).buckets().limits(limits()).start(starts.clone(), goal).boxed(), &costs, true),
            (Beam::new(&graph, |&n| n).width(1).start(starts.clone(), goal).boxed(), &steps, false),
            (Beam::new(&graph, |&n| n).cells(|n| n % 2).start(starts.clone(), goal).boxed(), &steps, false),
        ] {
            let best = goals.iter().filter_map(|&goal| truth[goal]).min();
            match search.run() {
                Outcome::Found(path) => {
                    assert_walkable(&graph, &starts, &path);
                    assert!(!path.is_proven_shortest() || Some(path.cost()) == best);
                }
                Outcome::Unreachable => assert_eq!(best, None),
                Outcome::Stopped(stop) => {
                    assert_eq!(stop.can_resume(), finishes);
                    search.set_limits(Limits::new());
                    let path = search.run().into_path();
                    assert_eq!(path.is_some(), finishes && best.is_some());
                    assert!(path.is_none_or(|path| !path.is_proven_shortest() || Some(path.cost()) == best));
                }
            }
        }
    }

    #[test]
    fn distances_reach_everything((graph, starts, _) in problems(30), reversible: bool) {
        let graph = if reversible { graph.both_ways() } else { graph };
        let mut search = Bfs::new(&graph).reversible(reversible).start(starts.clone(), |_| false);
        assert_eq!(search.run(), Outcome::Unreachable);
        let mut steps = vec![None; graph.len];
        search.distances().for_each(|(&node, distance)| assert_eq!(steps[node].replace(distance), None));
        assert_eq!(steps, graph.steps_from(&starts));
        assert!((0..graph.len).all(|node| search.path_to(&node).map(|path| path.cost()) == steps[node]));
    }
}

#[test]
fn large_searches_in_batches_agree_with_watched_ones() {
    let (side, target) = (401, (190, 215));
    let searches = || {
        [
            Bfs::new(Torus(side))
                .start([(0, 0)], move |&cell| cell == target)
                .boxed(),
            Bfs::new(Torus(side))
                .reversible(true)
                .start([(0, 0)], move |&cell| cell == target)
                .boxed(),
            Bfs::new(Torus(side))
                .dense(1 << 24, |&(x, y)| (x * side + y) as usize)
                .start([(0, 0)], move |&cell| cell == target)
                .boxed(),
            Bidirectional::new(Torus(side))
                .start([(0, 0)], [target])
                .boxed(),
        ]
    };
    for (mut batched, mut watched) in searches().into_iter().zip(searches()) {
        let outcome = batched.run();
        assert_eq!(outcome.path().unwrap().cost(), 190 + 401 - 215);
        assert_eq!(
            outcome,
            watched.run_for(u64::MAX, &mut |_: Event<(u32, u32)>| {})
        );
        assert_eq!(batched.stats().generated, watched.stats().generated);
    }
}

#[test]
fn a_forgetful_table_still_visits_each_state_once() {
    // An odd side gives cycles of odd length, and so duplicates within a layer.
    let mut search = Bfs::new(Torus(301))
        .reversible(true)
        .start([(0, 0)], |_| false);
    assert_eq!(search.run(), Outcome::Unreachable);
    assert_eq!(search.distances().count(), 301 * 301);
    assert!(
        search
            .distances()
            .all(|(&(x, y), steps)| steps == x.min(301 - x) + y.min(301 - y))
    );
}
