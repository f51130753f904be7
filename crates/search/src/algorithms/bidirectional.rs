//! Breadth-first search from both ends. The loop is `meet` and `Half::expand`.

use super::builder::{common_methods, dense_method, implement_debug};
use crate::control::{Advance, Sealed};
use crate::expansion::{Batch, Expander, add_roots, replay};
use crate::frontier::{Node, Queue};
use crate::store::{Id, Store};
use crate::{
    Algorithm, Backward, Budget, ByState, Identity, Limits, Observer, Path, Search, Side, Space,
    Stop, Successors,
};

/// Breadth-first search from the starts and from the goals, until the two meet: a path of the
/// fewest steps, often for the square root of the work.
///
/// The side with the smaller frontier expands its next layer. When either side runs dry, no goal
/// can be reached. After a path is found, going on starts afresh without that goal.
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

implement_debug!(Bidirectional < P, I > {});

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
    common_methods!(Bidirectional<> {});
    dense_method!(Bidirectional<> {}, "two bits");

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
            forward: Half::new(Side::Forward),
            backward: Half::new(Side::Backward),
            has_roots: false,
            meeting: None,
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
    forward: Half<P::State, P::Action>,
    backward: Half<P::State, P::Action>,
    has_roots: bool,
    /// A state that both sides have seen, until its path is reported.
    meeting: Option<P::State>,
}

impl<P: Backward, I: Identity<P::State>> BidirectionalRun<P, I> {
    /// Expands until one side sees a state that the other has seen, or runs dry. The first such
    /// state lies on a shortest path, because the sides take turns only between whole layers.
    fn meet(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        if !self.has_roots {
            self.add_roots(budget, observer)?;
        }
        while self.meeting.is_none() {
            let Some(parent) = self.front() else {
                break;
            };
            let (this, other) = match parent.side {
                Side::Forward => (&mut self.forward, &self.backward),
                Side::Backward => (&mut self.backward, &self.forward),
            };
            budget.descend(parent.depth + other.queue.layers_begun())?;
            let turn = Turn {
                space: &self.space,
                identity: &self.identity,
                side: parent.side,
                other: &other.store,
            };
            let meeting = if this.batch.pays(&this.store, &this.queue, observer) {
                this.expand_batch(&turn, budget)?
            } else {
                this.expand(parent, &turn, budget, observer)?
            };
            self.meeting = meeting.map(|id| this.store.state(id).clone());
        }
        Ok(())
    }

    /// The next state of the layer under way, or else the first of the smaller next layer.
    fn front(&mut self) -> Option<Node> {
        let under_way = self.forward.queue.front().or(self.backward.queue.front());
        if under_way.is_some() {
            return under_way;
        }
        let smaller = if self.forward.next_layer_len() <= self.backward.next_layer_len() {
            &mut self.forward
        } else {
            &mut self.backward
        };
        if smaller.next_layer_len() > 0 {
            smaller.queue.begin_layer(&smaller.store);
        }
        smaller.queue.front()
    }

    fn add_roots(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let identity = &self.identity;
        let from_starts = &mut self.forward.store;
        let from_goals = &mut self.backward.store;
        // Room for both comes first, so that a stop never leaves one side with roots.
        from_starts.reserve(identity, self.starts.len(), budget)?;
        from_goals.reserve(identity, self.goals.len(), budget)?;

        let starts = &mut self.starts.clone();
        let goals = &mut self.goals.clone();
        add_roots(
            starts,
            Side::Forward,
            from_starts,
            identity,
            budget,
            observer,
        )?;
        add_roots(
            goals,
            Side::Backward,
            from_goals,
            identity,
            budget,
            observer,
        )?;
        self.has_roots = true;
        let is_goal = |start: &&P::State| from_goals.contains(identity, start);
        self.meeting = self.starts.iter().find(is_goal).cloned();
        Ok(())
    }

    /// Forgets both sides, so that the search starts afresh without `goal`.
    fn restart_without(&mut self, goal: &P::State, budget: &mut Budget) {
        self.goals.retain(|other| !self.identity.same(other, goal));
        self.forward = Half::new(Side::Forward);
        self.backward = Half::new(Side::Backward);
        self.has_roots = false;
        self.meeting = None;
        budget.release_all();
    }
}

/// The breadth-first search from one end.
struct Half<S, A> {
    store: Store<S>,
    queue: Queue,
    expander: Expander<S, A>,
    batch: Batch<S, A>,
}

impl<S: Clone, A> Half<S, A> {
    fn new(side: Side) -> Self {
        Self {
            store: Store::new(),
            queue: Queue::new(side),
            expander: Expander::new(),
            batch: Batch::new(),
        }
    }

    fn next_layer_len(&self) -> usize {
        self.queue.next_layer(&self.store).len()
    }

    /// Takes `parent` off the queue and adds its unseen successors. Returns the first of them that
    /// the other side has seen.
    fn expand<P: Backward<State = S, Action = A>>(
        &mut self,
        parent: Node,
        turn: &Turn<'_, P, impl Identity<S>>,
        budget: &mut Budget,
        observer: &mut (impl Observer<S> + ?Sized),
    ) -> Result<Option<Id>, Stop> {
        let Self {
            store, expander, ..
        } = self;
        let count = expander.generate(turn, store.state(parent.id), budget, observer)?;
        store.reserve(turn.identity, count, budget)?;

        self.queue.pop(1);
        let first_new = store.len();
        let mut successors = expander.expand(parent, store, budget, observer);
        while let Some(successor) = successors.next(observer) {
            store.add(turn.identity, successor.state, successors.origin, observer);
        }
        Ok(turn.first_meeting(store, first_new))
    }

    /// The fast path: the same as [`expand`](Self::expand), for many states at once.
    fn expand_batch<P: Backward<State = S, Action = A>>(
        &mut self,
        turn: &Turn<'_, P, impl Identity<S>>,
        budget: &mut Budget,
    ) -> Result<Option<Id>, Stop> {
        let Self {
            store,
            queue,
            batch,
            ..
        } = self;
        batch.generate(turn, queue.states(store), budget)?;
        let new = batch.insert(store, turn.identity, budget)?;
        let meeting = turn.first_meeting(store, new.start);
        if let Some(id) = meeting {
            batch.cut_after(id, queue, store, turn.identity);
        }
        queue.pop(batch.expanded());
        batch.finish(budget)?;
        Ok(meeting)
    }

    /// The states from this side's root to `state`, which it has seen.
    fn states_to(&self, identity: &impl Identity<S>, state: &S) -> Vec<S> {
        let id = self.store.id_of(identity, state);
        self.store
            .states_to(id.expect("both sides saw the meeting"))
    }
}

/// The problem as one side sees it in its turn. As a space it has the moves in that direction.
struct Turn<'a, P: Space, I> {
    space: &'a P,
    identity: &'a I,
    side: Side,
    other: &'a Store<P::State>,
}

impl<P: Space, I: Identity<P::State>> Turn<'_, P, I> {
    /// The first state of `store`, from number `first` on, that the other side has seen.
    fn first_meeting(&self, store: &Store<P::State>, first: Id) -> Option<Id> {
        (first..store.len()).find(|&id| self.other.contains(self.identity, store.state(id)))
    }
}

impl<P: Backward, I> Space for Turn<'_, P, I> {
    type State = P::State;
    type Action = P::Action;

    #[inline]
    fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        match self.side {
            Side::Forward => self.space.successors(state, out),
            Side::Backward => self.space.predecessors(state, out),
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
        self.meet(budget, observer)?;
        let Some(meeting) = &self.meeting else {
            return Ok(None);
        };
        let mut states = self.forward.states_to(&self.identity, meeting);
        let from_goal = self.backward.states_to(&self.identity, meeting);
        let goal = from_goal[0].clone();
        states.extend(from_goal.into_iter().rev().skip(1));
        let replayed = replay(&self.space, &self.identity, states);
        let (states, actions) = replayed.map_err(|error| budget.fail(error))?;
        self.restart_without(&goal, budget);
        Ok(Some(Path::of_steps(states, actions, true)))
    }
}
