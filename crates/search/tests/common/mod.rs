//! Random graphs, and plain algorithms that share nothing with the engine.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod census;

use std::collections::{HashSet, VecDeque};

use breadth::{
    AStar, Algorithm, Backward, Beam, Bfs, Bidirectional, BoxedSearch, Copying, Dfs, Event,
    IdaStar, InPlace, Limits, Outcome, Path, Search, Space, SpaceError, Stop, Successors,
    Undirected, Weighted,
};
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

/// A square of `side × side` cells whose edges wrap around. It is large enough for batches and for
/// growing tables.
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

/// A pseudo-random graph that is never stored, and so can be large enough for batches and threads.
/// An action is the index of a move.
#[derive(Clone, Copy, Debug)]
pub struct Web {
    pub len: u32,
    pub seed: u64,
    pub most_moves: u32,
}

pub fn webs() -> impl Strategy<Value = Web> {
    (5000..20_000_u32, any::<u64>(), 4..12_u32).prop_map(|(len, seed, most_moves)| Web {
        len,
        seed,
        most_moves,
    })
}

pub fn scramble(seed: u64, a: u32, b: u32) -> u32 {
    let mut word = seed ^ (u64::from(a) << 32 | u64::from(b));
    for _ in 0..3 {
        word = (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }
    (word >> 32) as u32
}

impl Web {
    /// Some nodes have no moves, but the first few have all, so that a search gets going.
    pub fn next(self, node: u32) -> impl Iterator<Item = u32> {
        let moves = if node < 4 {
            self.most_moves
        } else {
            scramble(self.seed, node, 99) % (self.most_moves + 1)
        };
        (0..moves).map(move |index| scramble(self.seed, node, index) % self.len)
    }

    /// The textbook's search: every node in the order found, with its path.
    pub fn paths_from(self, starts: &[u32]) -> Vec<Vec<u32>> {
        let mut seen = HashSet::new();
        let mut paths: Vec<Vec<u32>> = Vec::new();
        paths.extend(
            starts
                .iter()
                .filter(|&&start| seen.insert(start))
                .map(|&start| vec![start]),
        );
        let mut front = 0;
        while let Some(path) = paths.get(front).cloned() {
            front += 1;
            for next in self
                .next(*path.last().unwrap())
                .filter(|&next| seen.insert(next))
            {
                paths.push([&path[..], &[next]].concat());
            }
        }
        paths
    }
}

impl Space for Web {
    type State = u32;
    type Action = usize;

    fn successors(&self, &node: &u32, out: &mut Successors<u32, usize>) {
        self.next(node)
            .enumerate()
            .for_each(|(index, next)| out.push(index, next));
    }
}

/// Every path until the search ends, in slices of this size, and how it ends.
pub fn drain<S, A, C>(
    search: &mut BoxedSearch<S, A, C>,
    slice: u64,
    watched: bool,
) -> (Vec<Path<S, A, C>>, Option<Stop>) {
    let mut paths = Vec::new();
    loop {
        let outcome = match watched {
            true => search.run_for(slice, &mut |_: Event<S>| {}),
            false => search.run_for(slice, &mut ()),
        };
        match outcome {
            Outcome::Found(path) => paths.push(path),
            Outcome::Stopped(Stop::Slice) => {}
            Outcome::Stopped(stop) => return (paths, Some(stop)),
            Outcome::Unreachable => return (paths, None),
        }
    }
}

/// A graph with a few starts and goals.
pub fn problems(most: usize) -> impl Strategy<Value = (Graph, Vec<usize>, Vec<usize>)> {
    graphs(most).prop_flat_map(|graph| {
        let nodes = prop::collection::vec(0..graph.len, 0..4);
        (Just(graph), nodes.clone(), nodes)
    })
}

pub fn assert_walkable(graph: &Graph, starts: &[usize], path: &Path<usize, usize>) {
    assert!(starts.contains(&path.states()[0]));
    assert_eq!(path.states().len(), path.actions().len() + 1);
    for (step, &edge) in path.states().windows(2).zip(path.actions()) {
        assert_eq!(
            (graph.edges[edge].0, graph.edges[edge].1),
            (step[0], step[1])
        );
    }
}

impl Graph {
    pub fn of(edges: &[(usize, usize, u32)]) -> Self {
        let len = edges
            .iter()
            .map(|edge| edge.0.max(edge.1) + 1)
            .max()
            .unwrap();
        Self {
            len,
            edges: edges.to_vec(),
        }
    }

    pub fn moves(&self, node: usize) -> Vec<(usize, u32)> {
        self.edges
            .iter()
            .filter(|edge| edge.0 == node)
            .map(|edge| (edge.1, edge.2))
            .collect()
    }

    pub fn next(&self, node: usize) -> Vec<usize> {
        self.moves(node).into_iter().map(|(next, _)| next).collect()
    }

    /// Exact on some nodes and zero on others: admissible, and far from consistent.
    pub fn patchy_estimates(&self, goals: &[usize], salt: usize) -> Vec<u32> {
        let exact = |node| {
            goals
                .iter()
                .filter_map(|&goal| self.costs_from(&[node])[goal])
                .min()
                .unwrap_or(99)
        };
        (0..self.len)
            .map(|node| {
                if (node * salt).is_multiple_of(3) {
                    0
                } else {
                    exact(node)
                }
            })
            .collect()
    }
}

pub type Point = (i32, i32);
type Moves<'a> = &'a (dyn Fn(&Point, &mut Successors<Point, ()>) + Send + Sync);

/// A closure as a space in which every move costs 1 and can be undone.
#[derive(Clone, Copy)]
pub struct Plane<'a>(pub Moves<'a>);

impl Space for Plane<'_> {
    type State = Point;
    type Action = ();

    fn successors(&self, point: &Point, out: &mut Successors<Point, ()>) {
        self.0(point, out);
    }
}

impl Weighted for Plane<'_> {
    type Cost = u32;

    fn cost(&self, _: &Point, (): &(), _: &Point) -> u32 {
        1
    }
}

/// The steps of the path, or the stop and its error.
pub type Ending = Result<Option<usize>, (Stop, Option<SpaceError>)>;

pub struct AnySearch<'a> {
    pub name: &'static str,
    pub run: Box<dyn FnMut() -> Ending + 'a>,
}

fn any_search<'a, R: Algorithm + 'a>(name: &'static str, mut search: Search<R>) -> AnySearch<'a> {
    let run = move || match search.run() {
        Outcome::Found(path) => Ok(Some(path.len())),
        Outcome::Unreachable => Ok(None),
        Outcome::Stopped(stop) => Err((stop, search.take_error())),
    };
    AnySearch {
        name,
        run: Box::new(run),
    }
}

pub const ALGORITHMS: usize = if cfg!(feature = "parallel") { 10 } else { 9 };

/// One of the [`ALGORITHMS`], from (0, 0) to `end`.
pub fn algorithm<'a>(number: usize, moves: Moves<'a>, limits: Limits, end: Point) -> AnySearch<'a> {
    let (space, start, goal) = (Plane(moves), [(0, 0)], move |&point: &Point| point == end);
    match number {
        0 => any_search("BFS", Bfs::new(space).limits(limits).start(start, goal)),
        1 => any_search(
            "reversible",
            Bfs::new(space)
                .reversible(true)
                .limits(limits)
                .start(start, goal),
        ),
        2 => any_search(
            "both ends",
            Bidirectional::new(Undirected(space))
                .limits(limits)
                .start(start, [end]),
        ),
        3 => any_search("DFS", Dfs::new(space).limits(limits).start(start, goal)),
        4 => any_search("heap", AStar::new(space).limits(limits).start(start, goal)),
        5 => any_search(
            "buckets",
            AStar::new(space)
                .buckets()
                .limits(limits)
                .start(start, goal),
        ),
        6 => any_search(
            "beam",
            Beam::new(space, |_| 0)
                .cells(|&point| point)
                .limits(limits)
                .start(start, goal),
        ),
        7 => any_search(
            "IDA*",
            IdaStar::new(Copying(space))
                .limits(limits)
                .start(start, goal),
        ),
        8 => {
            let mut search = AStar::new(space).limits(limits).start_all(start, goal);
            let run = move || match search.run() {
                Ok(paths) => Ok(paths.map(|paths| paths.cost() as usize)),
                Err(stop) => Err((stop, search.take_error())),
            };
            AnySearch {
                name: "all shortest",
                run: Box::new(run),
            }
        }
        #[cfg(feature = "parallel")]
        9 => any_search(
            "parallel",
            breadth::ParallelBfs::new(space)
                .threads(2)
                .limits(limits)
                .start(start, goal),
        ),
        _ => unreachable!(),
    }
}

pub fn push_neighbours(&(x, y): &Point, out: &mut Successors<Point, ()>) {
    for next in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)] {
        out.push((), next);
    }
}
