//! All shortest paths, as the graph that they make together.

use std::ops::Range;

/// Every cheapest path from the starts to the cheapest goals. See
/// [`all_shortest`](crate::all_shortest).
///
/// There may be astronomically many paths, so they are kept as one graph of the states on them.
/// Paths are told apart by their states: two moves between the same states make no second path.
#[derive(Clone, Debug)]
pub struct ShortestPaths<S, C> {
    cost: C,
    /// The goals come first.
    nodes: Vec<Node<S>>,
    goal_count: usize,
    /// Indices into `nodes`: the parents of the first node, then those of the second, and so on.
    parents: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Node<S> {
    state: S,
    is_start: bool,
    /// Its part of `parents`.
    parents: Range<usize>,
}

impl<S, C> ShortestPaths<S, C> {
    pub(super) fn new(cost: C, goal_count: usize) -> Self {
        Self {
            cost,
            nodes: Vec::new(),
            goal_count,
            parents: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, state: S, is_start: bool, parents: impl Iterator<Item = u32>) {
        let first = self.parents.len();
        self.parents.extend(parents);
        self.nodes.push(Node {
            state,
            is_start,
            parents: first..self.parents.len(),
        });
    }

    fn parents_of(&self, node: usize) -> &[u32] {
        &self.parents[self.nodes[node].parents.clone()]
    }

    /// The cost of each of the paths.
    pub fn cost(&self) -> C
    where
        C: Copy,
    {
        self.cost
    }

    /// Every state that lies on some of the paths, once each, from the goals back.
    pub fn states(&self) -> impl Iterator<Item = &S> {
        self.nodes.iter().map(|node| &node.state)
    }

    /// The number of paths, found without listing them. `None` if it does not fit, which includes
    /// the endless number that a cycle of cost 0 makes.
    pub fn count(&self) -> Option<u128> {
        // The ways on from a node are the sum of those of its children, plus one if it is a goal.
        // A node is ready once all its children have added theirs (Kahn's topological order).
        let mut ways_on = vec![0_u128; self.nodes.len()];
        ways_on[..self.goal_count].fill(1);
        let mut children_left = vec![0_u32; self.nodes.len()];
        for &parent in &self.parents {
            children_left[parent as usize] += 1;
        }
        let goals = 0..self.goal_count;
        let mut ready: Vec<usize> = goals.filter(|&goal| children_left[goal] == 0).collect();

        let mut count = 0_u128;
        let mut finished = 0;
        while let Some(node) = ready.pop() {
            finished += 1;
            if self.nodes[node].is_start {
                count = count.checked_add(ways_on[node])?;
            }
            for &parent in self.parents_of(node) {
                let parent = parent as usize;
                ways_on[parent] = ways_on[parent].checked_add(ways_on[node])?;
                children_left[parent] -= 1;
                if children_left[parent] == 0 {
                    ready.push(parent);
                }
            }
        }
        // The nodes of a cycle wait for each other, and are never ready.
        let has_cycle = finished < self.nodes.len();
        if has_cycle { None } else { Some(count) }
    }

    /// The paths, each from its start to its goal, worked out one at a time. None of them comes to
    /// a state twice, so they end even where a cycle costs nothing.
    pub fn paths(&self) -> impl Iterator<Item = Vec<S>>
    where
        S: Clone,
    {
        Paths {
            all: self,
            goals: 0..self.goal_count,
            stack: Vec::new(),
            on_last_path: 0,
            dead_ends: Vec::new(),
            is_blocked: vec![false; self.nodes.len()],
        }
    }
}

/// A depth-first walk from each goal back along the parents. Each start that it meets ends a path.
///
/// With cycles of cost 0 the walk can cut itself off from every start, and trying each way round
/// such a dead end would take exponential time. So, as in Johnson's search for cycles, a node that
/// led to no start stays blocked until the walk backs off a path that it has found.
struct Paths<'a, S, C> {
    all: &'a ShortestPaths<S, C>,
    /// The goals that are yet to be walked from.
    goals: Range<usize>,
    /// The nodes from a goal back, each with the parents that are yet to be tried.
    stack: Vec<(usize, &'a [u32])>,
    /// How many nodes at the bottom of the stack lie on the path that was found last.
    on_last_path: usize,
    dead_ends: Vec<usize>,
    /// Whether each node is on the stack or a dead end.
    is_blocked: Vec<bool>,
}

impl<S, C> Paths<'_, S, C> {
    /// The node to step to next, after backing up as far as needed.
    fn next_node(&mut self) -> Option<usize> {
        while let Some((_, untried)) = self.stack.last_mut() {
            match untried.split_off_first() {
                Some(&parent) if self.is_blocked[parent as usize] => {}
                Some(&parent) => return Some(parent as usize),
                None => self.back_up(),
            }
        }
        self.goals.next()
    }

    fn back_up(&mut self) {
        if let Some((node, _)) = self.stack.pop() {
            self.dead_ends.push(node);
        }
        if self.stack.len() < self.on_last_path {
            // That node was no dead end, and now that it is free the others may get through it.
            self.on_last_path = self.stack.len();
            for node in self.dead_ends.drain(..) {
                self.is_blocked[node] = false;
            }
        }
    }
}

impl<S: Clone, C> Iterator for Paths<'_, S, C> {
    type Item = Vec<S>;

    fn next(&mut self) -> Option<Vec<S>> {
        loop {
            let node = self.next_node()?;
            self.stack.push((node, self.all.parents_of(node)));
            self.is_blocked[node] = true;
            if self.all.nodes[node].is_start {
                self.on_last_path = self.stack.len();
                let nodes = self
                    .stack
                    .iter()
                    .rev()
                    .map(|&(node, _)| &self.all.nodes[node]);
                return Some(nodes.map(|node| node.state.clone()).collect());
            }
        }
    }
}
