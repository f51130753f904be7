//! A search as it was at one position of its trace.

use breadth::{Fate, Side};

use super::lines::{Beat, Line};
use super::log::{Entry, NEVER, Node, Trace};
use crate::algorithm::FrontierKind;

/// A [`Trace`] up to some position.
pub struct Moment<'a, S> {
    trace: &'a Trace<S>,
    /// The number of events that have happened.
    now: u32,
    /// The line that ran last.
    beat: Beat,
}

/// Sorts the nodes of a frontier. The fields are compared in turn, and the least is first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FrontierRank {
    /// The trace knows the true order of the nodes that get expanded. The other fields order
    /// those that never do, as the algorithm would have.
    expanded_at: u32,
    /// In a priority queue: the priority, and between equal ones the estimate.
    priority: [u64; 2],
    /// The order of joining, which is reversed on a stack.
    age: u32,
}

impl<S> Trace<S> {
    /// The search as it was at `position`.
    pub fn at(&self, position: f64) -> Moment<'_, S> {
        let (_, beats, index) = self.locate(position);
        Moment {
            trace: self,
            now: beats[index].time,
            beat: beats[index],
        }
    }
}

impl<'a, S> Moment<'a, S> {
    /// The number of events that have happened. Many lines of the pseudocode leave it as it is.
    pub fn time(&self) -> u32 {
        self.now
    }

    /// Whether every line that was recorded has run.
    pub fn is_last(&self) -> bool {
        let is_between_states = matches!(self.line(), Line::GoalTest | Line::Loop);
        is_between_states && self.now as usize >= self.trace.entries.len()
    }

    /// The line of the pseudocode that ran last.
    pub fn line(&self) -> Line {
        self.beat.line
    }

    /// The nodes found so far.
    pub fn nodes(&self) -> &'a [Node<S>] {
        let nodes = &self.trace.nodes;
        let found = nodes.partition_point(|node| node.joined < self.now);
        &nodes[..found]
    }

    /// The number of different states among those nodes.
    pub fn state_count(&self) -> usize {
        let improvements = &self.trace.improvements;
        self.nodes().len() - improvements.partition_point(|&time| time < self.now)
    }

    /// Whether a node that has been found is still on the frontier.
    pub fn is_waiting(&self, node: &Node<S>) -> bool {
        node.left >= self.now
    }

    /// Whether a cheaper way to the node's state has been found.
    pub fn is_replaced(&self, node: &Node<S>) -> bool {
        !self.is_waiting(node) && matches!(self.trace.entries[node.left as usize], Entry::Found(_))
    }

    /// The greatest depth in the whole trace, so that a depth keeps its colour from one moment to
    /// the next.
    pub fn deepest(&self) -> u32 {
        self.trace.deepest
    }

    /// The same for costs.
    pub fn dearest(&self) -> f32 {
        self.trace.dearest
    }

    /// The number of expansions begun.
    pub fn expanded(&self) -> usize {
        let expansions = &self.trace.expansions;
        expansions.partition_point(|&start| start < self.now)
    }

    /// The node being expanded.
    pub fn current(&self) -> Option<&'a Node<S>> {
        let expansion = self.expanded().checked_sub(1)?;
        self.trace.node_expanded_in(expansion)
    }

    /// What happened last, and to which state.
    pub fn latest(&self) -> Option<(Fate, &'a S)> {
        self.event(self.now.checked_sub(1)?)
    }

    /// The successor that the line is about.
    pub fn examined(&self) -> Option<&'a S> {
        self.successor().map(|(_, state)| state)
    }

    /// The same, with what becomes of it.
    pub fn successor(&self) -> Option<(Fate, &'a S)> {
        self.event(self.beat.successor?)
    }

    fn event(&self, time: u32) -> Option<(Fate, &'a S)> {
        let state_of = |index: u32| &self.trace.nodes[index as usize].state;
        match &self.trace.entries[time as usize] {
            Entry::Found(index) => Some((Fate::New, state_of(*index))),
            Entry::Expanded(index) => Some((Fate::Expanded, state_of(*index))),
            Entry::Duplicate(state) => Some((Fate::Duplicate, state)),
            Entry::Finished(_) => None,
        }
    }

    /// For each of the [nodes](Self::nodes) of a search that backtracks, when it was discovered and
    /// when it was finished. The clock starts at 1, and ticks for each of those.
    pub fn clock_times(&self) -> Vec<(u32, Option<u32>)> {
        let mut times: Vec<(u32, Option<u32>)> = Vec::new();
        let mut clock = 1;
        for entry in &self.trace.entries[..self.now as usize] {
            match *entry {
                Entry::Found(_) => times.push((clock, None)),
                Entry::Finished(index) => times[index as usize].1 = Some(clock),
                _ => continue,
            }
            clock += 1;
        }
        times
    }

    /// The size of one side's frontier, and its first `most` nodes in the order in which they leave it.
    /// Those that never do come last, in the order of a frontier of this `kind`.
    pub fn frontier(
        &self,
        side: Side,
        most: usize,
        kind: FrontierKind,
    ) -> (usize, Vec<&'a Node<S>>) {
        let found = self.nodes().iter().filter(|node| node.side == side);
        let mut waiting: Vec<_> = found.filter(|node| self.is_waiting(node)).collect();
        let size = waiting.len();
        let rank = |node: &&Node<S>| self.rank(node, kind);
        // A frontier can be huge, so only the nodes that are wanted get sorted.
        if size > most {
            waiting.select_nth_unstable_by_key(most, rank);
            waiting.truncate(most);
        }
        waiting.sort_by_key(rank);
        (size, waiting)
    }

    fn rank(&self, node: &Node<S>, kind: FrontierKind) -> FrontierRank {
        let expanded_at = match self.trace.entries.get(node.left as usize) {
            Some(Entry::Expanded(_)) => node.left,
            _ => NEVER,
        };
        let mut rank = FrontierRank {
            expanded_at,
            priority: [0; 2],
            age: node.joined,
        };
        match kind {
            FrontierKind::Queue => {}
            FrontierKind::Stack => rank.age = u32::MAX - node.joined,
            FrontierKind::PriorityQueue => {
                rank.priority = [hundredths(node.priority()), hundredths(node.estimate)];
            }
        }
        rank
    }
}

/// Costs are compared in hundredths, so that sums which differ only by rounding are equal.
fn hundredths(cost: f32) -> u64 {
    (cost * 100.0).round() as u64
}
