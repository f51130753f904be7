//! Random graphs, and plain algorithms that share nothing with the engine.
#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::VecDeque;

use breadth::{Backward, InPlace, Space, Successors, Weighted};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// An action is the index of an edge: from, to and cost.
#[derive(Clone, Debug)]
pub struct Graph {
    pub len: usize,
    pub edges: Vec<(usize, usize, u32)>,
}

pub fn graphs(most: usize) -> impl Strategy<Value = Graph> {
    (1..=most).prop_flat_map(|len| {
        prop::collection::vec((0..len, 0..len, 0..9_u32), 0..=len * 2)
            .prop_map(move |edges| Graph { len, edges })
    })
}

impl Graph {
    pub fn both_ways(mut self) -> Self {
        self.edges.extend(
            self.edges
                .clone()
                .into_iter()
                .map(|(from, to, cost)| (to, from, cost)),
        );
        self
    }

    pub fn steps_from(&self, starts: &[usize]) -> Vec<Option<u32>> {
        let mut steps = vec![None; self.len];
        starts.iter().for_each(|&start| steps[start] = Some(0));
        let mut queue = VecDeque::from(starts.to_vec());
        while let Some(node) = queue.pop_front() {
            for &(from, to, _) in &self.edges {
                if from == node && steps[to].is_none() {
                    steps[to] = steps[node].map(|steps| steps + 1);
                    queue.push_back(to);
                }
            }
        }
        steps
    }

    /// Bellman and Ford's algorithm.
    pub fn costs_from(&self, starts: &[usize]) -> Vec<Option<u32>> {
        let mut costs = vec![None; self.len];
        starts.iter().for_each(|&start| costs[start] = Some(0));
        for _ in 0..self.len {
            for &(from, to, cost) in &self.edges {
                costs[to] = [costs[to], costs[from].map(|so_far| so_far + cost)]
                    .into_iter()
                    .flatten()
                    .min();
            }
        }
        costs
    }
}

impl Space for Graph {
    type State = usize;
    type Action = usize;

    fn successors(&self, node: &usize, out: &mut Successors<usize, usize>) {
        self.edges
            .iter()
            .enumerate()
            .filter(|(_, edge)| edge.0 == *node)
            .for_each(|(i, edge)| out.push(i, edge.1));
    }
}

impl Backward for Graph {
    fn predecessors(&self, node: &usize, out: &mut Successors<usize, usize>) {
        self.edges
            .iter()
            .enumerate()
            .filter(|(_, edge)| edge.1 == *node)
            .for_each(|(i, edge)| out.push(i, edge.0));
    }
}

impl Weighted for Graph {
    type Cost = u32;

    fn cost(&self, _: &usize, &edge: &usize, _: &usize) -> u32 {
        self.edges[edge].2
    }
}

impl InPlace for Graph {
    type Undo = usize;

    fn actions(&self, node: &usize, _: Option<usize>, out: &mut Vec<usize>) {
        out.extend((0..self.edges.len()).filter(|&i| self.edges[i].0 == *node));
    }

    fn apply(&self, node: &mut usize, edge: usize) -> usize {
        std::mem::replace(node, self.edges[edge].1)
    }

    fn undo(&self, node: &mut usize, before: usize) {
        *node = before;
    }
}

/// A square of `side × side` cells whose edges wrap around. It is large enough for batches and for growing tables.
#[derive(Clone, Copy)]
pub struct Torus(pub u32);

impl Space for Torus {
    type State = (u32, u32);
    type Action = ();

    fn successors(&self, &(x, y): &(u32, u32), out: &mut Successors<(u32, u32), ()>) {
        for (dx, dy) in [(1, 0), (0, 1), (self.0 - 1, 0), (0, self.0 - 1)] {
            out.push((), ((x + dx) % self.0, (y + dy) % self.0));
        }
    }
}

impl Backward for Torus {
    fn predecessors(&self, state: &(u32, u32), out: &mut Successors<(u32, u32), ()>) {
        self.successors(state, out);
    }
}

impl Weighted for Torus {
    type Cost = u32;

    fn cost(&self, _: &(u32, u32), (): &(), _: &(u32, u32)) -> u32 {
        1
    }
}
