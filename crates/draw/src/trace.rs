//! A search's events, kept so that any moment of it can be shown.

use std::ops::Range;

use breadth::{Event, Fate, Observer, Side};

/// Duplicates are most of the events, and nobody follows them one by one further than this.
const STEPS_WITH_DUPLICATES: usize = 200_000;
const NEVER: u32 = u32::MAX;

/// A state as the search found it. A* may find a state again by a cheaper way, which makes another node.
#[derive(Clone, Debug)]
pub struct Node<S> {
    /// The state.
    pub state: S,
    /// Its steps from its side's start.
    pub depth: u32,
    /// The end that it was found from.
    pub side: Side,
    /// For a priority queue: the cost of the way here, and the estimate of the rest.
    pub cost: [f32; 2],
    parent: u32,
    /// The numbers of the steps in which it joined the frontier and left it.
    joined: u32,
    left: u32,
}

impl<S> Node<S> {
    /// The index of the node that it was found from.
    pub fn parent(&self) -> Option<usize> {
        (self.parent != NEVER).then_some(self.parent as usize)
    }
}

#[derive(Clone, Debug)]
enum Step<S> {
    Found(u32),
    Expanded(u32),
    Duplicate(S),
}

/// The cost of the step from a parent, if any, to a state, and the estimate from there.
pub type Pricing<S> = Box<dyn Fn(Option<&S>, &S) -> [f32; 2]>;

/// An observer that remembers a bounded number of states.
///
/// A position in it counts expansions, so that two searches can share one; its fraction runs through the events of
/// one expansion.
pub struct Trace<S> {
    pricing: Option<Pricing<S>>,
    nodes: Vec<Node<S>>,
    steps: Vec<Step<S>>,
    /// The number of the step that begins each expansion.
    expansions: Vec<u32>,
    /// For each side, the latest node of each of the engine's ids.
    node_of: [Vec<u32>; 2],
    deepest: u32,
    max_nodes: usize,
    is_cut: bool,
}

impl<S: Clone> Observer<S> for Trace<S> {
    fn observe(&mut self, event: Event<'_, S>) {
        self.is_cut |= event.fate == Fate::Expanded && self.nodes.len() >= self.max_nodes;
        let (now, node_of) = (
            self.steps.len() as u32,
            &mut self.node_of[event.side as usize],
        );
        match (event.fate, event.id) {
            _ if self.is_cut => {}
            (Fate::New, Some(id)) => {
                let parent = event
                    .parent
                    .map_or(NEVER, |parent| node_of[parent as usize]);
                node_of.resize(node_of.len().max(id as usize + 1), NEVER);
                let replaced =
                    std::mem::replace(&mut node_of[id as usize], self.nodes.len() as u32);
                if let Some(replaced) = self.nodes.get_mut(replaced as usize) {
                    replaced.left = replaced.left.min(now);
                }
                self.deepest = self.deepest.max(event.depth);
                self.steps.push(Step::Found(self.nodes.len() as u32));
                let (state, depth, side) = (event.state.clone(), event.depth, event.side);
                let from = self.nodes.get(parent as usize);
                let [step, estimate] = self.pricing.as_ref().map_or([0.0; 2], |price| {
                    price(from.map(|node| &node.state), &state)
                });
                let cost = [from.map_or(0.0, |node| node.cost[0]) + step, estimate];
                self.nodes.push(Node {
                    state,
                    depth,
                    side,
                    cost,
                    parent,
                    joined: now,
                    left: NEVER,
                });
            }
            (Fate::Expanded, Some(id)) => {
                self.nodes[node_of[id as usize] as usize].left = now;
                self.expansions.push(now);
                self.steps.push(Step::Expanded(node_of[id as usize]));
            }
            (Fate::Duplicate, _) if self.steps.len() < STEPS_WITH_DUPLICATES => {
                self.steps.push(Step::Duplicate(event.state.clone()))
            }
            _ => {}
        }
    }
}

/// How far to move in a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One event, which is one line of the pseudocode.
    Line,
    /// One expansion.
    State,
    /// To where the depth or the side changes.
    Layer,
}

impl<S> Trace<S> {
    /// A trace that ends with the first expansion after it has `max_nodes`.
    pub fn new(max_nodes: usize, pricing: Option<Pricing<S>>) -> Self {
        Self {
            pricing,
            nodes: Vec::new(),
            steps: Vec::new(),
            expansions: Vec::new(),
            node_of: Default::default(),
            deepest: 0,
            max_nodes,
            is_cut: false,
        }
    }

    /// Whether the search went on beyond what is remembered.
    pub fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Whether `position` stands for the part of the search that is not remembered.
    pub fn is_beyond(&self, position: f64) -> bool {
        self.is_cut && position >= self.end()
    }

    /// The last position.
    pub fn end(&self) -> f64 {
        self.expansions.len() as f64
    }

    /// Every node, in the order found.
    pub fn nodes(&self) -> &[Node<S>] {
        &self.nodes
    }

    fn steps_of(&self, expansion: usize) -> Range<u32> {
        let start = |expansion| {
            self.expansions
                .get(expansion)
                .copied()
                .unwrap_or(self.steps.len() as u32)
        };
        start(expansion)..start(expansion + 1)
    }

    fn expanded(&self, expansion: usize) -> Option<&Node<S>> {
        let Step::Expanded(node) = self.steps[*self.expansions.get(expansion)? as usize] else {
            return None;
        };
        Some(&self.nodes[node as usize])
    }

    /// The search as it was at `position`.
    pub fn at(&self, position: f64) -> Moment<'_, S> {
        let steps = self.steps_of(position.min(self.end()) as usize);
        Moment {
            trace: self,
            now: steps.start + (position.fract() * steps.len() as f64).round() as u32,
        }
    }

    /// The position one `stride` on from `position`, or back.
    pub fn moved(&self, position: f64, stride: Stride, forward: bool) -> f64 {
        let position = position.min(self.end());
        let next = if forward {
            position.floor() + 1.0
        } else {
            position.ceil() - 1.0
        }
        .clamp(0.0, self.end());
        let layer_of = |expansion| self.expanded(expansion).map(|node| (node.depth, node.side));
        let begins_layer = |&expansion: &usize| layer_of(expansion) != layer_of(expansion - 1);
        match stride {
            Stride::State => next,
            Stride::Layer if forward => ((next as usize).max(1)..=self.expansions.len())
                .find(begins_layer)
                .unwrap_or(0) as f64,
            Stride::Layer => (1..=next as usize).rfind(begins_layer).unwrap_or(0) as f64,
            Stride::Line => {
                let now = self.at(position).now;
                let wanted = if forward {
                    now + 1
                } else {
                    now.saturating_sub(1)
                }
                .max(self.steps_of(0).start);
                let expansion = self
                    .expansions
                    .partition_point(|&start| start <= wanted)
                    .saturating_sub(1);
                let steps = self.steps_of(expansion);
                (expansion as f64 + f64::from(wanted - steps.start) / steps.len().max(1) as f64)
                    .min(self.end())
            }
        }
    }
}

/// A [`Trace`] up to some position.
pub struct Moment<'a, S> {
    trace: &'a Trace<S>,
    /// The steps done.
    now: u32,
}

impl<'a, S> Moment<'a, S> {
    /// The nodes found so far.
    pub fn nodes(&self) -> &'a [Node<S>] {
        &self.trace.nodes[..self
            .trace
            .nodes
            .partition_point(|node| node.joined < self.now)]
    }

    /// Whether a node that has been found is still on the frontier.
    pub fn is_waiting(&self, node: &Node<S>) -> bool {
        node.left >= self.now
    }

    /// Whether a cheaper way to the node's state has been found.
    pub fn is_replaced(&self, node: &Node<S>) -> bool {
        !self.is_waiting(node) && matches!(self.trace.steps[node.left as usize], Step::Found(_))
    }

    /// The greatest depth in the whole trace, so that a depth keeps its colour from one moment to the next.
    pub fn deepest(&self) -> u32 {
        self.trace.deepest
    }

    /// The number of expansions begun.
    pub fn expanded(&self) -> usize {
        self.trace
            .expansions
            .partition_point(|&start| start < self.now)
    }

    /// The node being expanded.
    pub fn current(&self) -> Option<&'a Node<S>> {
        self.trace.expanded(self.expanded().checked_sub(1)?)
    }

    /// What happened last, and to which state.
    pub fn latest(&self) -> Option<(Fate, &'a S)> {
        let Trace { nodes, steps, .. } = self.trace;
        Some(match &steps[self.now.checked_sub(1)? as usize] {
            Step::Found(node) => (Fate::New, &nodes[*node as usize].state),
            Step::Expanded(node) => (Fate::Expanded, &nodes[*node as usize].state),
            Step::Duplicate(state) => (Fate::Duplicate, state),
        })
    }

    /// The size of the frontier, and its first `most` nodes in the order in which they leave it. Those that never do
    /// come last, by priority, and then in the order of a queue or, with `is_stack`, of a stack.
    pub fn frontier(&self, most: usize, is_stack: bool) -> (usize, Vec<&'a Node<S>>) {
        let mut waiting: Vec<_> = self
            .nodes()
            .iter()
            .filter(|node| self.is_waiting(node))
            .collect();
        let len = waiting.len();
        let order = |node: &&Node<S>| {
            let is_taken = matches!(
                self.trace.steps.get(node.left as usize),
                Some(Step::Expanded(_))
            );
            // Hundredths, so that sums which differ only by rounding tie.
            let priority = [node.cost[0] + node.cost[1], node.cost[1]]
                .map(|cost| (cost * 100.0).round() as u64);
            (
                if is_taken { node.left } else { NEVER },
                priority,
                if is_stack { NEVER - node.depth } else { 0 },
                node.joined,
            )
        };
        if len > most {
            waiting.select_nth_unstable_by_key(most, order);
            waiting.truncate(most);
        }
        waiting.sort_by_key(order);
        (len, waiting)
    }
}
