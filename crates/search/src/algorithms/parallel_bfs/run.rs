//! The loop of the parallel search: `next_goal` and `expand`.

use std::collections::VecDeque;

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::address::Address;
use super::round::{Problem, Rounds};
use crate::control::{Advance, Origin, Sealed};
use crate::expansion::{leads_back, replay};
use crate::{Algorithm, Budget, Fate, Identity, Observer, Path, Space, Stop};

/// One byte of the hash chooses the partition, and more than this many would not get even shares.
const MAX_THREADS: usize = 64;

/// [`ParallelBfs`](crate::ParallelBfs) under way.
pub struct ParallelBfsRun<P: Space, I, G> {
    pool: Pool,
    layers: Layers<P, I, G>,
}

enum Pool {
    /// Rayon's current one.
    Shared,
    /// One of its own with so many threads, before the first run.
    Wanted(usize),
    Own(ThreadPool),
}

/// The search itself, which moves into the thread pool for each run.
struct Layers<P: Space, I, G> {
    problem: Problem<P, I, G>,
    reversible: bool,
    starts: Vec<P::State>,
    rounds: Rounds<P::State, P::Action>,
    /// The queue is `layer` from `front` on, and then `next_layer`.
    layer: Vec<Address>,
    front: usize,
    next_layer: Vec<Address>,
    layers_begun: u32,
    /// Goals seen but not yet reported.
    goals: VecDeque<Address>,
}

impl<P, I, G> ParallelBfsRun<P, I, G>
where
    P: Space<State: Send + Sync, Action: Send> + Send + Sync,
    I: Identity<P::State> + Send + Sync,
    G: Fn(&P::State) -> bool + Send + Sync,
{
    pub(super) fn new(
        problem: Problem<P, I, G>,
        starts: Vec<P::State>,
        reversible: bool,
        threads: usize,
    ) -> Self {
        let (pool, threads) = match threads.min(MAX_THREADS) {
            0 => (Pool::Shared, rayon::current_num_threads().min(MAX_THREADS)),
            wanted => (Pool::Wanted(wanted), wanted),
        };
        let layers = Layers {
            problem,
            reversible,
            starts,
            rounds: Rounds::new(threads),
            layer: Vec::new(),
            front: 0,
            next_layer: Vec::new(),
            layers_begun: 0,
            goals: VecDeque::new(),
        };
        Self { pool, layers }
    }

    /// Runs the whole loop on a thread of the pool. From there, sharing out a phase takes a
    /// microsecond; from outside it would mean waking a thread and going to sleep each time.
    pub(crate) fn next_goal(&mut self, budget: &mut Budget) -> Result<Option<Address>, Stop> {
        if let Pool::Wanted(threads) = self.pool {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build();
            self.pool = Pool::Own(pool.map_err(|error| budget.fail(error.into()))?);
        }
        let mut search = || self.layers.next_goal(budget, &mut ());
        match &self.pool {
            Pool::Own(pool) => pool.install(search),
            _ => rayon::scope(|_| search()),
        }
    }

    /// The states from a start to the one at `address`.
    pub(crate) fn states_to(&self, address: Address) -> Vec<P::State> {
        let all = self.layers.rounds.states();
        let addresses = std::iter::successors(Some(address), |&address| all.parent(address));
        let mut states: Vec<_> = addresses
            .map(|address| all.state(address).clone())
            .collect();
        states.reverse();
        states
    }
}

impl<P, I, G> Layers<P, I, G>
where
    P: Space<State: Send + Sync, Action: Send> + Sync,
    I: Identity<P::State> + Sync,
    G: Fn(&P::State) -> bool + Sync,
{
    /// Expands states from the front of the queue until a goal is seen or the queue is empty.
    fn next_goal(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<Option<Address>, Stop> {
        if !self.starts.is_empty() {
            self.add_starts(budget, observer)?;
        }
        while self.goals.is_empty() {
            if self.front == self.layer.len() {
                if self.next_layer.is_empty() {
                    return Ok(None);
                }
                self.begin_layer();
            }
            budget.descend(self.layers_begun - 1)?;
            budget.check_now()?;
            self.expand(budget, observer)?;
        }
        Ok(self.goals.front().copied())
    }

    /// Takes one round of states off the queue, and adds their unseen successors at the back.
    fn expand(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let parent = self.front;
        let first_new = self.next_layer.len();
        let mut parents = &self.layer[parent..];
        if observer.is_watching() {
            parents = &parents[..1];
        }
        let chunks = self
            .rounds
            .expand(&self.problem, parents, &mut self.next_layer, budget)?;
        let mut error = None;
        for chunk in chunks {
            self.front += chunk.expanded;
            self.goals.extend(&chunk.goals);
            error = chunk.error.take();
        }
        if observer.is_watching() && self.front > parent {
            self.report(
                self.layer[parent],
                self.layers_begun - 1,
                Fate::Expanded,
                observer,
            );
            for &address in &self.next_layer[first_new..] {
                self.report(address, self.layers_begun, Fate::New, observer);
            }
        }
        // A failure after a goal is not met until the search goes on. A limit that stopped a chunk
        // stops the next check too.
        match error {
            Some(error) if self.goals.is_empty() => Err(budget.fail(error)),
            _ => Ok(()),
        }
    }

    fn add_starts(
        &mut self,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        let Problem { identity, goal, .. } = &self.problem;
        self.rounds
            .add_starts(identity, &mut self.starts, &mut self.next_layer, budget)?;
        let states = self.rounds.states();
        for &address in &self.next_layer {
            self.report(address, 0, Fate::New, observer);
            if goal(states.state(address)) {
                self.goals.push_back(address);
            }
        }
        Ok(())
    }

    /// A state's address serves as its number.
    fn report(
        &self,
        address: Address,
        depth: u32,
        fate: Fate,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) {
        if observer.is_watching() {
            let states = self.rounds.states();
            let origin = Origin::forward(states.parent(address), depth);
            observer.observe(origin.event(states.state(address), fate, Some(address)));
        }
    }

    fn begin_layer(&mut self) {
        let Problem {
            space, identity, ..
        } = &self.problem;
        let states = self.rounds.states();
        debug_assert!(
            !self.reversible
                || self
                    .next_layer
                    .iter()
                    .all(|&address| states.parent(address).is_none_or(|parent| {
                        leads_back(space, identity, states.state(address), states.state(parent))
                    })),
            "`reversible` is set, but a move cannot be undone"
        );
        self.rounds.begin_layer(self.reversible);
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.next_layer.clear();
        self.front = 0;
        self.layers_begun += 1;
    }
}

impl<P: Space, I, G> Sealed for ParallelBfsRun<P, I, G> {}

impl<P, I, G> Algorithm for ParallelBfsRun<P, I, G>
where
    P: Space<State: Send + Sync, Action: Send> + Send + Sync,
    I: Identity<P::State> + Send + Sync,
    G: Fn(&P::State) -> bool + Send + Sync,
{
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        // An observer need not be `Send`, so a watched search stays on this thread.
        let goal = if observer.is_watching() {
            self.layers.next_goal(budget, observer)?
        } else {
            self.next_goal(budget)?
        };
        let Some(goal) = goal else {
            return Ok(None);
        };
        let Problem {
            space, identity, ..
        } = &self.layers.problem;
        let replayed = replay(space, identity, self.states_to(goal));
        let (states, actions) = replayed.map_err(|error| budget.fail(error))?;
        self.layers.goals.pop_front();
        Ok(Some(Path::of_steps(states, actions, true)))
    }
}
