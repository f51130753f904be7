//! Random graphs, and their answers by the plainest means.

use std::collections::BTreeSet;
use std::ops::Range;

use breadth::Limits;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::build::Builder;
use crate::{Direction, Graph, Node, Weight};

/// A graph between the numbers from 0, which get names only when it is built.
#[derive(Clone, Debug)]
pub struct Plain {
    pub node_count: usize,
    /// From, to, and the weight in tenths.
    pub edges: Vec<(usize, usize, u64)>,
    pub direction: Direction,
    pub is_weighted: bool,
    naming: Naming,
    threads: usize,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
enum Naming {
    FromOne,
    /// Small and huge numbers, and texts.
    Mixed,
    /// Far apart, under a header that declares a billion. Only those with edges are listed.
    Declared,
}

pub fn graphs(node_counts: Range<usize>, weights: Range<u64>) -> impl Strategy<Value = Plain> {
    (node_counts, 1..6_usize).prop_flat_map(move |(node_count, density)| {
        let node = 0..node_count;
        let edge = (node.clone(), node.clone(), weights.clone());
        let ends = || vec(node.clone(), 1..4);
        let direction = prop_oneof![Just(Direction::Directed), Just(Direction::Undirected)];
        let naming = prop_oneof![
            Just(Naming::FromOne),
            Just(Naming::Mixed),
            Just(Naming::Declared)
        ];
        let kind = (direction, any::<bool>(), naming, 1..6_usize);
        let edges = vec(edge, 1..node_count * density + 1);
        (edges, kind, ends(), ends()).prop_map(move |(edges, kind, starts, goals)| Plain {
            node_count,
            edges,
            direction: kind.0,
            is_weighted: kind.1,
            naming: kind.2,
            threads: kind.3,
            starts,
            goals,
        })
    })
}

impl Plain {
    pub fn name(&self, node: usize) -> String {
        match (self.naming, node % 4) {
            (Naming::FromOne, _) => (node + 1).to_string(),
            (Naming::Declared, _) => (node * 1000 + 1).to_string(),
            (Naming::Mixed, 0) => (node * 3).to_string(),
            (Naming::Mixed, 1) => (i32::MAX as usize + 20 - node).to_string(),
            (Naming::Mixed, 2) => format!("0{node}"),
            (Naming::Mixed, _) => format!("nœud {node}"),
        }
    }

    /// Builds the graph and runs `check` on it, both with this case's number of threads.
    pub fn with_graph(&self, check: impl FnOnce(&Graph) + Send) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads);
        pool.build().unwrap().install(|| check(&self.build()));
    }

    /// Fills two batches at a time, as two threads of a reader would.
    fn build(&self) -> Graph {
        let mut builder = Builder::new();
        for round in self.edges.chunks(14) {
            let mut batches = Vec::new();
            for edges in round.chunks(7) {
                let mut batch = builder.batch();
                for &(from, to, tenths) in edges {
                    let from = builder.key(&mut batch, &self.name(from));
                    let to = builder.key(&mut batch, &self.name(to));
                    if self.is_weighted {
                        batch.add_weighted_edge(from, to, self.weight(tenths));
                    } else {
                        batch.add_edge(from, to);
                    }
                }
                batches.push(batch);
            }
            for batch in batches {
                builder.append(batch).unwrap();
            }
        }
        if let Naming::Declared = self.naming {
            builder.declare_numbers(1, 1_000_000_000);
        } else {
            let mut batch = builder.batch();
            for node in 0..self.node_count {
                let key = builder.key(&mut batch, &self.name(node));
                batch.add_node(key);
            }
            builder.append(batch).unwrap();
        }
        builder.build(self.direction, &Limits::new()).unwrap()
    }

    /// How many nodes the built graph has beside these.
    pub fn other_nodes(&self) -> usize {
        match self.naming {
            Naming::Declared => 1_000_000_000 - self.node_count,
            _ => 0,
        }
    }

    pub fn in_graph(&self, graph: &Graph, nodes: &[usize]) -> Vec<Node> {
        let find = |&node: &usize| graph.node(self.name(node)).unwrap();
        nodes.iter().map(find).collect()
    }

    /// What a cost of this graph stands for.
    pub fn weight(&self, cost: u64) -> Weight {
        if self.is_weighted {
            format!("{cost}e-1").parse().unwrap()
        } else {
            cost.into()
        }
    }

    pub fn successors(&self, node: usize) -> Vec<(usize, u64)> {
        let mut successors = Vec::new();
        for &(from, to, tenths) in &self.edges {
            let cost = if self.is_weighted { tenths } else { 1 };
            if from == node {
                successors.push((to, cost));
            }
            if to == node && self.direction == Direction::Undirected {
                successors.push((from, cost));
            }
        }
        successors
    }

    /// The distance of each node from the starts, by the engine.
    pub fn distances(&self) -> Vec<Option<u64>> {
        let lists: Vec<_> = (0..self.node_count).map(|it| self.successors(it)).collect();
        let space = breadth::from_weighted_fn(|&node: &usize| lists[node].clone());
        let mut search = breadth::AStar::new(space).start(self.starts.clone(), |_| true);
        let mut distances = vec![None; self.node_count];
        while let Some(path) = search.run().into_path() {
            distances[path.states()[path.len()]] = Some(path.cost());
        }
        distances
    }

    /// The least cost from a start to a goal.
    pub fn least_cost(&self) -> Option<u64> {
        let distances = self.distances();
        self.goals.iter().filter_map(|&goal| distances[goal]).min()
    }

    /// Every shortest path that visits no node twice, by trying all.
    pub fn shortest_paths(&self) -> BTreeSet<Vec<usize>> {
        let mut paths = BTreeSet::new();
        let Some(least) = self.least_cost() else {
            return paths;
        };
        let mut stack: Vec<_> = self.starts.iter().map(|&it| (vec![it], 0)).collect();
        while let Some((path, cost)) = stack.pop() {
            let last = path[path.len() - 1];
            for (next, step) in self.successors(last) {
                if cost + step <= least && !path.contains(&next) {
                    stack.push(([&path[..], &[next]].concat(), cost + step));
                }
            }
            if self.goals.contains(&last) {
                paths.insert(path);
            }
        }
        paths
    }
}
