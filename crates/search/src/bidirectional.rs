//! Breadth-first search from both ends.

use std::ops::Range;

use crate::identity::builder_methods;
use crate::search::{Advance, Sealed};
use crate::store::{Batch, Tree};
use crate::{
    Algorithm, Backward, Budget, ByState, Identity, Limits, Observer, Path, Search, Side, Stop,
};

/// Breadth-first search from the starts and from the goals, until the two meet: a path of the fewest steps, often
/// for the square root of the work.
///
/// The side with the smaller frontier expands its next layer. When either side runs dry, no goal can be reached.
/// After a path is found, going on starts afresh without that goal.
///
/// ```
/// use breadth::{Backward, Bidirectional, Space, Successors};
///
/// struct Hops;
///
/// impl Space for Hops {
///     type State = i32;
///     type Action = i32;
///
///     fn successors(&self, n: &i32, out: &mut Successors<i32, i32>) {
///         [7, -3].into_iter().for_each(|hop| out.push(hop, n + hop));
///     }
/// }
///
/// impl Backward for Hops {
///     fn predecessors(&self, n: &i32, out: &mut Successors<i32, i32>) {
///         [7, -3].into_iter().for_each(|hop| out.push(hop, n - hop));
///     }
/// }
///
/// let outcome = Bidirectional::new(Hops).start([0], [1]).run();
/// assert_eq!(outcome.path().unwrap().actions(), [7, -3, -3]);
/// ```
#[must_use]
pub struct Bidirectional<P, I = ByState> {
    space: P,
    identity: I,
    limits: Limits,
}

impl<P: Backward> Bidirectional<P> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
        }
    }
}

impl<P: Backward, I> Bidirectional<P, I> {
    builder_methods!(Bidirectional {} with dense);

    /// Looks for the nearest pair of a start and a goal.
    pub fn start(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goals: impl IntoIterator<Item = P::State>,
    ) -> Search<BidirectionalRun<P, I>>
    where
        I: Identity<P::State>,
    {
        let run = BidirectionalRun {
            space: self.space,
            identity: self.identity,
            starts: starts.into_iter().collect(),
            goals: goals.into_iter().collect(),
            halves: None,
            batch: Batch::new(),
        };
        Search::new(run, self.limits)
    }
}

/// [`Bidirectional`] under way.
pub struct BidirectionalRun<P: Backward, I> {
    space: P,
    identity: I,
    starts: Vec<P::State>,
    goals: Vec<P::State>,
    /// Forward and backward, once they are planted.
    halves: Option<[Half<P::State>; 2]>,
    batch: Batch<P::State, P::Action>,
}

struct Half<S> {
    tree: Tree<S>,
    /// What is left of the layer being expanded. The states after it are the frontier.
    queue: Range<u32>,
    layers_begun: u32,
}

impl<S: Clone> Half<S> {
    fn frontier(&self) -> Range<u32> {
        self.queue.end..self.tree.len()
    }
}

impl<P: Backward, I: Identity<P::State>> BidirectionalRun<P, I> {
    /// Finds a state that both sides have seen. The first one lies on a shortest path, because the sides take turns
    /// only between whole layers.
    fn meet<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Result<Option<P::State>, Stop>
    where
        O: Observer<P::State> + ?Sized,
    {
        let identity = &self.identity;
        let [forward, backward] = match &mut self.halves {
            Some(halves) => halves,
            unplanted => {
                let mut half = |side, roots: &Vec<P::State>| {
                    let mut tree = Tree::new(side);
                    tree.plant(identity, &mut roots.clone(), budget, observer)?;
                    Ok(Half {
                        tree,
                        queue: 0..0,
                        layers_begun: 0,
                    })
                };
                let halves = unplanted.insert([
                    half(Side::Forward, &self.starts)?,
                    half(Side::Backward, &self.goals)?,
                ]);
                let is_goal = |start: &&P::State| halves[1].tree.contains(identity, start);
                if let Some(start) = self.starts.iter().find(is_goal) {
                    return Ok(Some(start.clone()));
                }
                halves
            }
        };
        loop {
            let between_layers = forward.queue.is_empty() && backward.queue.is_empty();
            let goes_forward = match between_layers {
                true => forward.frontier().len() <= backward.frontier().len(),
                false => backward.queue.is_empty(),
            };
            let (this, other) = if goes_forward {
                (&mut *forward, &*backward)
            } else {
                (&mut *backward, &*forward)
            };
            if between_layers {
                if this.frontier().is_empty() {
                    return Ok(None);
                }
                this.queue = this.frontier();
                this.layers_begun += 1;
            }
            budget.descend(this.layers_begun + other.layers_begun - 1)?;
            let mut meeting = None;
            self.batch.expand(
                (&mut this.tree, identity),
                (&mut this.queue, this.layers_begun - 1),
                |state, out| match goes_forward {
                    true => self.space.successors(state, out),
                    false => self.space.predecessors(state, out),
                },
                |_, state| {
                    if meeting.is_none() && other.tree.contains(identity, state) {
                        meeting = Some(state.clone());
                    }
                    meeting.is_some()
                },
                |budget| other.tree.bytes(budget),
                budget,
                observer,
            )?;
            if meeting.is_some() {
                return Ok(meeting);
            }
        }
    }
}

impl<P: Backward, I> Sealed for BidirectionalRun<P, I> {}

impl<P: Backward, I: Identity<P::State>> Algorithm for BidirectionalRun<P, I> {
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        let Some(meeting) = self.meet(budget, observer)? else {
            return Ok(None);
        };
        let [mut states, from_goal] = self.halves.take().expect("the sides have met").map(|half| {
            half.tree.branch(
                half.tree
                    .scan_for(&self.identity, &meeting)
                    .expect("both sides saw the meeting"),
            )
        });
        self.goals
            .retain(|goal| !self.identity.same(goal, &from_goal[0]));
        states.extend(from_goal.into_iter().rev().skip(1));
        Ok(Some(Path::replay(
            &self.space,
            &self.identity,
            states,
            true,
        )))
    }
}
