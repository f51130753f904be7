//! Iterative-deepening A*.

use crate::observer::Place;
use crate::search::{Advance, Sealed};
use crate::store::{bytes_of, reserve};
use crate::{Algorithm, Budget, Fate, InPlace, Limits, Observer, Path, Search, Space, Stop};

type Estimate<P> = fn(&<P as Space>::State) -> u32;

/// IDA*: finds a path of the fewest steps by depth-first passes under a rising bound, and keeps only the current path.
///
/// It remembers no states, so it suits spaces with a good heuristic and few short cycles. In a space with a cycle it
/// cannot prove a goal unreachable, and runs until a limit stops it. Of equally short paths it finds the one through
/// the first actions, whatever the heuristic.
///
/// ```
/// use breadth::{IdaStar, InPlace, Space, Successors};
///
/// /// Swap neighbours in a row.
/// struct Swaps;
///
/// impl Space for Swaps {
///     type State = [u8; 4];
///     type Action = usize;
///
///     fn successors(&self, row: &[u8; 4], out: &mut Successors<[u8; 4], usize>) {
///         for at in 0..3 {
///             let mut next = *row;
///             next.swap(at, at + 1);
///             out.push(at, next);
///         }
///     }
/// }
///
/// impl InPlace for Swaps {
///     type Undo = usize;
///
///     fn actions(&self, _: &[u8; 4], previous: Option<usize>, out: &mut Vec<usize>) {
///         out.extend((0..3).filter(|&at| Some(at) != previous));
///     }
///
///     fn apply(&self, row: &mut [u8; 4], at: usize) -> usize {
///         row.swap(at, at + 1);
///         at
///     }
///
///     fn undo(&self, row: &mut [u8; 4], at: usize) {
///         row.swap(at, at + 1);
///     }
/// }
///
/// let outcome = IdaStar::new(Swaps).start([[4, 3, 2, 1]], |row| row.is_sorted()).run();
/// assert_eq!(outcome.path().unwrap().cost(), 6);
/// ```
#[must_use]
pub struct IdaStar<P, H> {
    space: P,
    limits: Limits,
    heuristic: H,
}

impl<P: InPlace> IdaStar<P, Estimate<P>> {
    /// Sets up a search of `space`, which may be a reference.
    pub fn new(space: P) -> Self {
        Self {
            space,
            limits: Limits::new(),
            heuristic: |_| 0,
        }
    }
}

impl<P: InPlace, H> IdaStar<P, H> {
    /// Bounds the whole search. [`Stop::Depth`] proves that no path is as short as the depth limit.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Guides the search with an estimate of the steps from a state to the nearest goal. It must never overestimate.
    pub fn heuristic<F: Fn(&P::State) -> u32>(self, heuristic: F) -> IdaStar<P, F> {
        IdaStar {
            space: self.space,
            limits: self.limits,
            heuristic,
        }
    }

    /// Starts from all of `starts`. Only states whose estimate is 0 are tested for being a goal.
    pub fn start<G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<IdaStarRun<P, H, G>>
    where
        P::State: PartialEq,
        H: Fn(&P::State) -> u32,
        G: FnMut(&P::State) -> bool,
    {
        let starts: Vec<_> = starts.into_iter().collect();
        let run = IdaStarRun {
            next_bound: starts.iter().map(&self.heuristic).min().unwrap_or(u32::MAX),
            space: self.space,
            heuristic: self.heuristic,
            goal,
            next_start: starts.len(),
            starts,
            bound: 0,
            state: None,
            arrived: false,
            untried: Vec::new(),
            trail: Vec::new(),
            reported: Vec::new(),
        };
        Search::new(run, self.limits)
    }
}

/// [`IdaStar`] under way.
pub struct IdaStarRun<P: InPlace, H, G> {
    space: P,
    heuristic: H,
    goal: G,
    starts: Vec<P::State>,
    next_start: usize,
    bound: u32,
    /// The least estimate of a whole path that went over the bound.
    next_bound: u32,
    /// The end of the current path, during a pass.
    state: Option<P::State>,
    /// Whether `state` is yet to be expanded.
    arrived: bool,
    /// The actions still to try, for every state of the path, the next one last.
    untried: Vec<P::Action>,
    trail: Vec<Step<P>>,
    reported: Vec<P::State>,
}

struct Step<P: InPlace> {
    action: P::Action,
    undo: P::Undo,
    /// How many untried actions belong to the states before this step.
    untried_before: usize,
}

impl<P, H, G> IdaStarRun<P, H, G>
where
    P: InPlace<State: PartialEq>,
    H: Fn(&P::State) -> u32,
    G: FnMut(&P::State) -> bool,
{
    /// Goes on with the pass from one start, and says whether it has come to a goal.
    fn descend<O>(
        &mut self,
        state: &mut P::State,
        budget: &mut Budget,
        observer: &mut O,
    ) -> Result<bool, Stop>
    where
        O: Observer<P::State> + ?Sized,
    {
        loop {
            let depth = self.trail.len() as u32;
            let place = Place::new(depth.checked_sub(1), depth);
            if self.arrived {
                budget.check()?;
                let held = bytes_of(&self.trail) + bytes_of(&self.untried);
                reserve(&mut self.trail, 1, held, budget)?;
                budget.spend(1, 0);
                place.report(observer, state, Fate::Expanded, Some(depth));
                let before = self.untried.len();
                self.space.actions(
                    state,
                    self.trail.last().map(|step| step.action),
                    &mut self.untried,
                );
                self.untried[before..].reverse();
                self.arrived = false;
            }
            let floor = self.trail.last().map_or(0, |step| step.untried_before);
            if self.untried.len() == floor {
                let Some(step) = self.trail.pop() else {
                    return Ok(false);
                };
                self.space.undo(state, step.undo);
            } else if let Some(action) = self.untried.pop() {
                budget.spend(0, 1);
                let undo = self.space.apply(state, action);
                let Some(is_goal) = self.admit(state, place.below(depth), observer) else {
                    self.space.undo(state, undo);
                    continue;
                };
                self.trail.push(Step {
                    action,
                    undo,
                    untried_before: self.untried.len(),
                });
                if is_goal {
                    return Ok(true);
                }
            }
        }
    }

    /// Arrives at `state` if it is within the bound, and then says whether it is a goal not reported before.
    #[inline]
    fn admit<O>(&mut self, state: &P::State, place: Place, observer: &mut O) -> Option<bool>
    where
        O: Observer<P::State> + ?Sized,
    {
        let to_go = (self.heuristic)(state);
        let estimate = place.depth.saturating_add(to_go);
        if estimate > self.bound {
            self.next_bound = self.next_bound.min(estimate);
            place.report(observer, state, Fate::Pruned, None);
            return None;
        }
        place.report(observer, state, Fate::New, Some(place.depth));
        self.arrived = true;
        Some(to_go == 0 && (self.goal)(state) && !self.reported.contains(state))
    }

    fn report_path(&mut self) -> Path<P::State, P::Action> {
        let actions: Vec<_> = self.trail.iter().map(|step| step.action).collect();
        let mut state = self.starts[self.next_start - 1].clone();
        let mut states = vec![state.clone()];
        for &action in &actions {
            self.space.apply(&mut state, action);
            states.push(state.clone());
        }
        self.reported.push(state);
        Path::of_steps(states, actions, true)
    }
}

impl<P: InPlace, H, G> Sealed for IdaStarRun<P, H, G> {}

impl<P, H, G> Algorithm for IdaStarRun<P, H, G>
where
    P: InPlace<State: PartialEq>,
    H: Fn(&P::State) -> u32,
    G: FnMut(&P::State) -> bool,
{
    type State = P::State;
    type Action = P::Action;
    type Cost = u32;

    fn advance<O>(&mut self, budget: &mut Budget, observer: &mut O) -> Advance<P::State, P::Action>
    where
        O: Observer<P::State> + ?Sized,
    {
        loop {
            if self.bound > budget.limits.depth {
                return Err(Stop::Depth);
            }
            budget.reach(self.bound);
            let found = if let Some(mut state) = self.state.take() {
                let found = self.descend(&mut state, budget, observer);
                self.state = (found != Ok(false)).then_some(state);
                found?
            } else if let Some(start) = self.starts.get(self.next_start).cloned() {
                self.next_start += 1;
                let is_goal = self.admit(&start, Place::new(None, 0), observer);
                self.state = is_goal.map(|_| start);
                is_goal == Some(true)
            } else if self.next_bound == u32::MAX {
                return Ok(None);
            } else {
                (self.bound, self.next_bound, self.next_start) = (self.next_bound, u32::MAX, 0);
                false
            };
            if found {
                return Ok(Some(self.report_path()));
            }
        }
    }
}
