//! How a search ends.

use std::fmt;

/// The answer of a search.
#[must_use]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<S, A, C = u32> {
    /// A path to a goal. Running the search again looks for the next goal.
    Found(Path<S, A, C>),
    /// A proof that no goal (or, after a `Found`, no further goal) can be reached.
    Unreachable,
    /// The search gave up or paused. Nothing is proven.
    Stopped(Stop),
}

impl<S, A, C> Outcome<S, A, C> {
    /// Inside the crate a search returns a `Result`, so that `?` passes a stop on.
    pub(crate) fn of(result: Result<Option<Path<S, A, C>>, Stop>) -> Self {
        match result {
            Ok(Some(path)) => Self::Found(path),
            Ok(None) => Self::Unreachable,
            Err(stop) => Self::Stopped(stop),
        }
    }

    /// The path, if one was found.
    pub fn path(&self) -> Option<&Path<S, A, C>> {
        match self {
            Self::Found(path) => Some(path),
            _ => None,
        }
    }

    /// The path, if one was found.
    pub fn into_path(self) -> Option<Path<S, A, C>> {
        match self {
            Self::Found(path) => Some(path),
            _ => None,
        }
    }
}

/// The way from a start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path<S, A, C = u32> {
    pub(crate) states: Vec<S>,
    pub(crate) actions: Vec<A>,
    pub(crate) cost: C,
    pub(crate) proven_shortest: bool,
}

impl<S, A> Path<S, A> {
    /// A path whose cost is its number of steps.
    pub(crate) fn of_steps(states: Vec<S>, actions: Vec<A>, proven_shortest: bool) -> Self {
        Self {
            cost: actions.len() as u32,
            states,
            actions,
            proven_shortest,
        }
    }
}

impl<S, C> Path<S, (), C> {
    /// A cheapest path in a space whose moves have no names.
    pub(crate) fn of_states(states: Vec<S>, cost: C) -> Self {
        Self {
            actions: vec![(); states.len() - 1],
            states,
            cost,
            proven_shortest: true,
        }
    }
}

impl<S> Path<S, (), u32> {
    /// The same where each move costs 1.
    pub(crate) fn of_unit_moves(states: Vec<S>) -> Self {
        let steps = states.len() as u32 - 1;
        Self::of_states(states, steps)
    }
}

impl<S, A, C> Path<S, A, C> {
    /// The states, with the start and the goal.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The actions: `actions()[i]` leads from `states()[i]` to `states()[i + 1]`.
    pub fn actions(&self) -> &[A] {
        &self.actions
    }

    /// The number of steps, which is one less than the number of states.
    pub fn len(&self) -> usize {
        self.actions.len()
    }

    /// Whether the path has no steps, because its start is a goal.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    /// The states, with the start and the goal.
    pub fn into_states(self) -> Vec<S> {
        self.states
    }

    /// The states, the actions and the cost.
    pub fn into_parts(self) -> (Vec<S>, Vec<A>, C) {
        (self.states, self.actions, self.cost)
    }

    /// The number of steps, or for [`AStar`](crate::AStar) the sum of their costs.
    pub fn cost(&self) -> C
    where
        C: Copy,
    {
        self.cost
    }

    /// Whether no cheaper path to this goal exists, nor to any goal that is not yet reported.
    ///
    /// The proof rests on what the caller promised: a key or an index that tells different states
    /// apart, and a heuristic that never overestimates.
    pub fn is_proven_shortest(&self) -> bool {
        self.proven_shortest
    }
}

/// Why a search stopped without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The slice given to [`run_for`](crate::Search::run_for) is used up.
    Slice,
    /// What is left lies beyond the depth limit.
    Depth,
    /// The limit on generated states is reached.
    States,
    /// Growing would pass the memory limit, or the system refused the memory.
    Memory,
    /// The time limit is reached.
    Time,
    /// The search was cancelled.
    Cancelled,
    /// Nothing is left, but states were dropped on the way, so a goal may still exist.
    Pruned,
    /// The search holds as many states as it can number, about four billion.
    Full,
    /// What is left costs more than the cost's type can hold. A wider type would go on.
    Overflow,
    /// The space [failed](crate::Successors::fail), or did not give the same moves when it was
    /// asked again. [`take_error`](crate::Search::take_error) says why.
    Failed,
}

impl Stop {
    /// Whether the search can go on: at once after a slice, otherwise with
    /// [new limits](crate::Search::set_limits).
    ///
    /// New limits do not mend a failure, so this is false for one. The search is unharmed, though,
    /// and running it again asks the space again.
    pub fn can_resume(self) -> bool {
        !matches!(
            self,
            Self::Pruned | Self::Full | Self::Overflow | Self::Failed
        )
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Slice => "the slice is used up",
            Self::Depth => "the depth limit was reached",
            Self::States => "the limit on states was reached",
            Self::Memory => "the memory limit was reached",
            Self::Time => "the time limit was reached",
            Self::Cancelled => "the search was cancelled",
            Self::Pruned => "no state is left after pruning",
            Self::Full => "the search cannot number any more states",
            Self::Overflow => "the cost of a path is too large for its type",
            Self::Failed => "the successors of a state could not be worked out",
        })
    }
}

impl std::error::Error for Stop {}
