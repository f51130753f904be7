//! Iterative-deepening A*. The passes are in `advance`, and one pass is `search_from`.

use super::builder::implement_debug;
use crate::control::{Advance, Origin, Sealed, bytes_of};
use crate::{Algorithm, Budget, Fate, InPlace, Limits, Observer, Path, Search, Space, Stop};

type Estimate<P> = fn(&<P as Space>::State) -> u32;

/// The next bound while nothing has gone over this one.
const NO_BOUND: u32 = u32::MAX;

/// IDA*: finds a path of the fewest steps by depth-first passes under a rising bound, and keeps
/// only the current path.
///
/// It remembers no states, so it suits spaces with a good heuristic and few short cycles. In a
/// space with a cycle it cannot prove a goal unreachable, and runs until a limit stops it. Of
/// equally short paths it finds the one through the first actions, whatever the heuristic.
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

implement_debug!(IdaStar < P, H > {});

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

    /// Guides the search with an estimate of the steps from a state to the nearest goal. It must
    /// never overestimate.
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
        let first_bound = starts.iter().map(&self.heuristic).min();
        let run = IdaStarRun {
            space: self.space,
            heuristic: self.heuristic,
            goal,
            // As if a pass had just ended.
            next_start: starts.len(),
            starts,
            bound: 0,
            next_bound: first_bound.unwrap_or(NO_BOUND),
            state: None,
            needs_expanding: false,
            untried: Vec::new(),
            most_actions: 0,
            moves: Vec::new(),
            reported: Vec::new(),
        };
        Search::new(run, self.limits)
    }
}

/// [`IdaStar`] under way.
///
/// The textbook's recursion is unrolled into two stacks, so that the search can stop and go on.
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
    /// Whether the actions of `state` are yet to be listed.
    needs_expanding: bool,
    /// The actions still to try, for every state of the path, the next one last.
    untried: Vec<P::Action>,
    /// The most actions that one state has had.
    most_actions: usize,
    /// The current path.
    moves: Vec<Move<P>>,
    reported: Vec<P::State>,
}

struct Move<P: InPlace> {
    action: P::Action,
    undo: P::Undo,
    /// How many untried actions belong to the states before this move.
    untried_before: usize,
}

/// What becomes of a state that a pass comes to.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    OverBound,
    WithinBound,
    /// A goal within the bound that was not reported before.
    Goal,
}

impl<P, H, G> IdaStarRun<P, H, G>
where
    P: InPlace<State: PartialEq>,
    H: Fn(&P::State) -> u32,
    G: FnMut(&P::State) -> bool,
{
    /// Goes on depth first from `state`, and says whether it has come to a goal. If not, this pass
    /// has nothing left below the current start.
    fn search_from(
        &mut self,
        state: &mut P::State,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<bool, Stop> {
        loop {
            if self.needs_expanding {
                self.expand(state, budget, observer)?;
            }
            let Some(action) = self.next_action() else {
                // Every action of this state is tried, so back up.
                let Some(last) = self.moves.pop() else {
                    return Ok(false);
                };
                self.space.undo(state, last.undo);
                continue;
            };
            budget.spend(0, 1);
            let undo = self.space.apply(state, action);
            let verdict = self.judge(state, self.moves.len() as u32 + 1, observer);
            if verdict == Verdict::OverBound {
                self.space.undo(state, undo);
                continue;
            }
            self.moves.push(Move {
                action,
                undo,
                untried_before: self.untried.len(),
            });
            if verdict == Verdict::Goal {
                return Ok(true);
            }
        }
    }

    /// Lists the actions of `state`, the end of the path, as untried.
    #[inline]
    fn expand(
        &mut self,
        state: &P::State,
        budget: &mut Budget,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Result<(), Stop> {
        budget.check()?;
        let before = self.untried.len();
        if self.moves.len() == self.moves.capacity()
            || before + self.most_actions > self.untried.capacity()
        {
            self.grow(budget)?;
        }
        let previous = self.moves.last().map(|last| last.action);
        if let Err(error) = self.space.try_actions(state, previous, &mut self.untried) {
            self.untried.truncate(before);
            return Err(budget.fail(error));
        }
        let actions = &mut self.untried[before..];
        actions.reverse();
        self.most_actions = self.most_actions.max(actions.len());
        self.needs_expanding = false;
        budget.spend(1, 0);
        if observer.is_watching() {
            let to_go = (self.heuristic)(state);
            report(
                state,
                Fate::Expanded,
                self.moves.len() as u32,
                to_go,
                observer,
            );
        }
        Ok(())
    }

    /// The space pushes onto `untried` itself and may have grown it, so the account starts anew.
    #[cold]
    fn grow(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        budget.release_all();
        budget.allocate(bytes_of(&self.moves) + bytes_of(&self.untried))?;
        budget.reserve(&mut self.moves, 1)?;
        budget.reserve(&mut self.untried, self.most_actions)
    }

    /// Takes the next untried action of the state at the end of the path.
    #[inline]
    fn next_action(&mut self) -> Option<P::Action> {
        let of_earlier_states = self.moves.last().map_or(0, |last| last.untried_before);
        if self.untried.len() == of_earlier_states {
            return None;
        }
        self.untried.pop()
    }

    /// Holds `state`, which is `depth` moves from a start, against the bound.
    #[inline]
    fn judge(
        &mut self,
        state: &P::State,
        depth: u32,
        observer: &mut (impl Observer<P::State> + ?Sized),
    ) -> Verdict {
        let to_go = (self.heuristic)(state);
        let whole_path = depth.saturating_add(to_go);
        if whole_path > self.bound {
            self.next_bound = self.next_bound.min(whole_path);
            report(state, Fate::Pruned, depth, to_go, observer);
            return Verdict::OverBound;
        }
        report(state, Fate::New, depth, to_go, observer);
        self.needs_expanding = true;
        if to_go == 0 && (self.goal)(state) && !self.reported.contains(state) {
            Verdict::Goal
        } else {
            Verdict::WithinBound
        }
    }

    /// The current path, whose goal is not to be reported again.
    fn take_path(&mut self) -> Path<P::State, P::Action> {
        let actions: Vec<_> = self.moves.iter().map(|made| made.action).collect();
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

/// Only the current path is kept, so a state's depth serves as its number.
#[inline]
fn report<S>(
    state: &S,
    fate: Fate,
    depth: u32,
    to_go: u32,
    observer: &mut (impl Observer<S> + ?Sized),
) {
    if observer.is_watching() {
        let origin = Origin::forward(depth.checked_sub(1), depth);
        let id = (fate != Fate::Pruned).then_some(depth);
        let mut event = origin.event(state, fate, id);
        event.estimate = Some(f64::from(to_go));
        observer.observe(event);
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
            budget.record_depth(self.bound);

            if let Some(mut state) = self.state.take() {
                let found = self.search_from(&mut state, budget, observer);
                if found != Ok(false) {
                    self.state = Some(state);
                }
                if found? {
                    return Ok(Some(self.take_path()));
                }
            } else if let Some(start) = self.starts.get(self.next_start).cloned() {
                self.next_start += 1;
                let verdict = self.judge(&start, 0, observer);
                if verdict != Verdict::OverBound {
                    self.state = Some(start);
                }
                if verdict == Verdict::Goal {
                    return Ok(Some(self.take_path()));
                }
            } else if self.next_bound == NO_BOUND {
                // The pass was cut off nowhere, so it saw everything.
                return Ok(None);
            } else {
                self.bound = self.next_bound;
                self.next_bound = NO_BOUND;
                self.next_start = 0;
            }
        }
    }
}
