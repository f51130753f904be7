//! All shortest paths, against trying every path.

use std::collections::BTreeSet;

use breadth::{AStar, Limits, ShortestPaths, Stop};
use proptest::prelude::*;

use crate::common::{Graph, problems, seeded};

/// The least cost, and every path of that cost that comes to no node twice.
fn by_brute_force(
    graph: &Graph,
    starts: &[usize],
    goals: &[usize],
) -> Option<(u32, BTreeSet<Vec<usize>>)> {
    let mut open: Vec<_> = starts.iter().map(|&start| (0, vec![start])).collect();
    let mut complete = Vec::new();
    while let Some((cost, path)) = open.pop() {
        let end = *path.last().unwrap();
        for (next, step) in graph
            .moves(end)
            .into_iter()
            .filter(|(next, _)| !path.contains(next))
        {
            open.push((cost + step, [&path[..], &[next]].concat()));
        }
        if goals.contains(&end) {
            complete.push((cost, path));
        }
    }
    let least = complete.iter().map(|(cost, _)| *cost).min()?;
    Some((
        least,
        complete
            .into_iter()
            .filter(|(cost, _)| *cost == least)
            .map(|(_, path)| path)
            .collect(),
    ))
}

fn assert_agrees(
    found: Option<ShortestPaths<usize, u32>>,
    truth: &Option<(u32, BTreeSet<Vec<usize>>)>,
    has_free_moves: bool,
) {
    assert_eq!(found.is_some(), truth.is_some());
    let (Some(found), Some((cost, paths))) = (found, truth) else {
        return;
    };
    assert_eq!(found.cost(), *cost);
    let mut listed: Vec<_> = found.paths().collect();
    listed.sort();
    assert!(listed.iter().eq(paths), "{listed:?} {paths:?}");
    let on_paths: BTreeSet<_> = paths.iter().flatten().collect();
    match found.count() {
        Some(count) => {
            assert_eq!(count, paths.len() as u128);
            assert_eq!(found.states().count(), on_paths.len());
            assert_eq!(found.states().collect::<BTreeSet<_>>(), on_paths);
        }
        None => assert!(
            has_free_moves
                && found
                    .states()
                    .collect::<BTreeSet<_>>()
                    .is_superset(&on_paths)
        ),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_way_of_asking_finds_just_the_cheapest_paths(
        (graph, starts, goals) in problems(8), least_cost in 0..2_u32, salt in 1..7_usize,
    ) {
        // Few different costs make many ties.
        let mut graph = graph.both_ways();
        graph.edges.iter_mut().enumerate().for_each(|(index, edge)| edge.2 = least_cost + (edge.2 + index as u32) % 2);
        let goal = |node: &usize| goals.contains(node);
        let short = breadth::all_shortest(0, |&node| graph.moves(node), goal);
        assert_agrees(short.unwrap(), &by_brute_force(&graph, &[0], &goals), least_cost == 0);

        let truth = by_brute_force(&graph, &starts, &goals);
        let estimates = graph.patchy_estimates(&goals, salt);
        let astar = || AStar::new(&graph).heuristic(|&node| estimates[node]);
        for astar in [astar(), astar().buckets()] {
            let mut search = astar.start_all(starts.clone(), goal);
            let mut depth = 0;
            let found = loop {
                search.set_limits(Limits::new().depth(depth));
                match search.run_for(2, &mut ()) {
                    Err(Stop::Slice) => {}
                    Err(Stop::Depth) => depth += 1,
                    other => break other.unwrap(),
                }
            };
            assert_agrees(found, &truth, least_cost == 0);
        }
    }
}

#[test]
fn counts_go_up_to_the_type_and_paths_are_lazy() {
    let grid = |side: u32| {
        let next = move |&(x, y): &(u32, u32)| {
            [(x + 1, y), (x, y + 1)]
                .into_iter()
                .filter(move |&(x, y)| x <= side && y <= side)
                .map(|cell| (cell, 1))
        };
        breadth::all_shortest((0, 0), next, |&cell| cell == (side, side))
            .unwrap()
            .unwrap()
    };
    // 130 choose 65 is the last of its kind below 2¹²⁸.
    assert_eq!(
        grid(65).count(),
        Some(95_067_625_827_960_698_145_584_333_020_095_113_100)
    );
    let large = grid(66);
    assert_eq!((large.count(), large.states().count()), (None, 67 * 67));
    assert_eq!(large.paths().take(3).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_long_path_needs_no_call_stack() {
    let paths = breadth::all_shortest(0, |&n| [(n + 1, 1)], |&n| n == 300_000)
        .unwrap()
        .unwrap();
    assert_eq!(paths.count(), Some(1));
    assert_eq!(paths.paths().next().unwrap().len(), 300_001);
}

#[test]
fn a_room_that_costs_nothing_beside_the_path_takes_no_time() {
    const EXIT: (i32, i32) = (-1, -1);
    let next = |&(x, y): &(i32, i32)| {
        let around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].into_iter();
        let room = around
            .filter(|&(x, y)| x.min(y) >= 0 && x.max(y) < 40)
            .map(|cell| (cell, 0));
        room.chain(((x, y) == (0, 0)).then_some((EXIT, 1)))
    };
    let paths = breadth::all_shortest((0, 0), next, |&cell| cell == EXIT)
        .unwrap()
        .unwrap();
    assert_eq!(paths.paths().collect::<Vec<_>>(), [[(0, 0), EXIT]]);
}
