//! What must hold of every layout, tried on seeded random graphs.

use breadth_graph::{Direction, Graph};
use breadth_random::Random;

use super::*;
use crate::graph::geometry::{distance, toward};

struct Case {
    links: Links,
    tree: Tree,
    layout: Layout,
}

/// The search starts from the first node of the first edge.
fn laid_out(edges: &[(usize, usize)], direction: Direction) -> Case {
    let graph = Graph::from_edges(edges.iter().copied(), direction).unwrap();
    let tree = Tree::new(&graph, &[graph.node(edges[0].0).unwrap()], None);
    let links = Links::of(&graph);
    let width_of = |node, _| 20.0 + (node % 3) as f32 * 15.0;
    let layout = Layout::new(&tree, &links, &[], 0.0, width_of);
    Case {
        links,
        tree,
        layout,
    }
}

/// Small and large, sparse and dense, with layers that wrap and ribbons that fold.
fn cases() -> impl Iterator<Item = Case> {
    (0..36).map(|seed| {
        let mut random = Random::new(seed);
        let count = [6, 25, 80, 220][seed as usize % 4];
        // A node's parent is among the few before it, or any, or among the first few.
        let mut parent_of = |node: usize| match seed % 3 {
            0 => node - 1 - random.below(node.min(3)),
            1 => random.below(node),
            _ => random.below(node.min(2)),
        };
        let mut edges: Vec<_> = (1..count).map(|node| (parent_of(node), node)).collect();
        let is_directed = seed / 12 != 1;
        for _ in 0..count / 3 {
            let [a, b] = [0; 2].map(|_| random.below(count + 4));
            // Edges that lead back leave a long graph long.
            edges.push(if seed < 12 {
                (a.max(b), a.min(b))
            } else {
                (a, b)
            });
        }
        let direction = if is_directed {
            Direction::Directed
        } else {
            Direction::Undirected
        };
        laid_out(&edges, direction)
    })
}

/// Whether two lines cross. Lines that touch or run together do not.
fn cross(first: &[Point], second: &[Point]) -> bool {
    let side = |[a, b]: [Point; 2], [x, y]: Point| {
        ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / distance(a, b)
    };
    let parts = |line: [Point; 2], [a, b]: [Point; 2]| side(line, a) * side(line, b) < -0.01;
    let meets_second =
        |&a: &[Point; 2]| second.array_windows().any(|&b| parts(a, b) && parts(b, a));
    first.array_windows().any(meets_second)
}

/// The pairs among `chosen` links that have no node in common, and cross.
fn crossings(case: &Case, chosen: &[usize]) -> usize {
    let ends = |link: usize| [case.links.all[link].from, case.links.all[link].to];
    let line = |link: usize| case.layout.curves[link].as_deref().unwrap();
    let mut count = 0;
    for (index, &a) in chosen.iter().enumerate() {
        for &b in &chosen[..index] {
            let share_a_node = ends(a).iter().any(|node| ends(b).contains(node));
            count += usize::from(!share_a_node && cross(line(a), line(b)));
        }
    }
    count
}

#[test]
fn nodes_lie_apart_and_everything_is_on_the_page() {
    for Case { layout, .. } in cases() {
        for (index, node) in layout.nodes.iter().enumerate() {
            assert!(
                !layout.nodes[..index]
                    .iter()
                    .any(|other| other.overlaps(node.grown(4.0)))
            );
        }
        let centres = layout.nodes.iter().map(|node| &node.centre);
        for [x, y] in centres.chain(layout.curves.iter().flatten().flatten()) {
            assert!((0.0..layout.size[0]).contains(x) && (0.0..layout.size[1]).contains(y));
        }
    }
}

#[test]
fn an_edge_touches_its_own_nodes_and_no_others() {
    for (seed, Case { links, layout, .. }) in cases().enumerate() {
        for (link, line) in links.all.iter().zip(&layout.curves) {
            let line = line.as_ref().unwrap();
            assert!(layout.nodes[link.from].grown(0.5).contains(line[0]));
            assert!(
                layout.nodes[link.to]
                    .grown(0.5)
                    .contains(line[line.len() - 1])
            );
            for (index, node) in layout.nodes.iter().enumerate() {
                if index == link.from || index == link.to || !node.grown(1.0).is_crossed_by(line) {
                    continue;
                }
                for &[a, b] in line.array_windows() {
                    let mut points = (0..=200).map(|step| toward(a, b, step as f32 / 200.0));
                    let touches = points.any(|point| node.grown(1.0).contains(point));
                    assert!(
                        !touches,
                        "seed {seed}: {} to {} at {index}",
                        link.from, link.to
                    );
                }
            }
        }
    }
}

#[test]
fn the_edges_of_the_tree_do_not_cross() {
    for (seed, case) in cases().enumerate() {
        assert_eq!(
            crossings(&case, &case.tree.links(&case.links)),
            0,
            "seed {seed}"
        );
    }
}

#[test]
fn a_shuffled_grid_comes_out_without_crossings() {
    const SIDE: usize = 6;
    for seed in 0..5 {
        let mut names: Vec<usize> = (0..SIDE * SIDE).collect();
        Random::new(seed).shuffle(&mut names);
        let mut edges = Vec::new();
        for cell in 0..SIDE * SIDE {
            if cell % SIDE + 1 < SIDE {
                edges.push((names[cell], names[cell + 1]));
            }
            if cell + SIDE < SIDE * SIDE {
                edges.push((names[cell], names[cell + SIDE]));
            }
        }
        let all: Vec<usize> = (0..edges.len()).collect();
        assert_eq!(crossings(&laid_out(&edges, Direction::Undirected), &all), 0);
    }
}
