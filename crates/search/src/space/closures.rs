//! A closure as a space.

use std::cell::RefCell;
use std::marker::PhantomData;

use crate::{Cost, Space, SpaceError, Successors, Weighted};

/// A space in which `next` gives the states that are one step from a state. Each step costs 1.
///
/// ```
/// use breadth::{Bfs, Limits, Outcome, Stop};
///
/// let space = breadth::from_fn(|&n: &u64| [n + 2, n * 2]);
/// let mut search = Bfs::new(space).limits(Limits::new().depth(20)).start([2], |&n| n == 7);
/// assert_eq!(search.run(), Outcome::Stopped(Stop::Depth));
/// ```
pub fn from_fn<S: Clone, I: IntoIterator<Item = S>>(
    next: impl Fn(&S) -> I,
) -> impl Weighted<State = S, Action = (), Cost = u32> {
    Closures::new(move |state, out| push_steps(next(state), out), |_: &()| 1)
}

/// A space in which `next` gives the successors of a state, each with the cost of the move there.
/// The actions of a path are the costs of its moves.
///
/// ```
/// let space = breadth::from_weighted_fn(|&n: &u32| [(n + 1, 0.5), (n + 3, 1.25)]);
/// let path = breadth::AStar::new(space).start([0], |&n| n == 6).run().into_path().unwrap();
/// assert_eq!(path.actions(), [1.25, 1.25]);
/// ```
pub fn from_weighted_fn<S: Clone, C: Cost, I: IntoIterator<Item = (S, C)>>(
    next: impl Fn(&S) -> I,
) -> impl Weighted<State = S, Action = C, Cost = C> {
    Closures::new(
        move |state, out| push_moves(next(state), out),
        |&cost: &C| cost,
    )
}

/// Like [`from_fn`], for a closure that can fail. An error stops the search, and proves nothing.
///
/// ```
/// use breadth::{Dfs, Outcome, Stop};
///
/// let space = breadth::try_from_fn(|&n: &u8| n.checked_add(100).map(Some).ok_or("too large"));
/// let mut search = Dfs::new(space).start([0], |&n| n == 1);
/// assert_eq!(search.run(), Outcome::Stopped(Stop::Failed));
/// assert_eq!(search.take_error().unwrap().to_string(), "too large");
/// ```
pub fn try_from_fn<S: Clone, I: IntoIterator<Item = S>, E: Into<SpaceError>>(
    next: impl Fn(&S) -> Result<I, E>,
) -> impl Weighted<State = S, Action = (), Cost = u32> {
    Closures::new(
        move |state, out| match next(state) {
            Ok(states) => push_steps(states, out),
            Err(error) => out.fail(error),
        },
        |_: &()| 1,
    )
}

/// Like [`from_weighted_fn`], for a closure that can fail.
pub fn try_from_weighted_fn<S, C, I, E>(
    next: impl Fn(&S) -> Result<I, E>,
) -> impl Weighted<State = S, Action = C, Cost = C>
where
    S: Clone,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
    E: Into<SpaceError>,
{
    Closures::new(
        move |state, out| match next(state) {
            Ok(moves) => push_moves(moves, out),
            Err(error) => out.fail(error),
        },
        |&cost: &C| cost,
    )
}

#[inline]
fn push_steps<S>(states: impl IntoIterator<Item = S>, out: &mut Successors<S, ()>) {
    states.into_iter().for_each(|state| out.push((), state));
}

#[inline]
fn push_moves<S, C>(moves: impl IntoIterator<Item = (S, C)>, out: &mut Successors<S, C>) {
    moves
        .into_iter()
        .for_each(|(state, cost)| out.push(cost, state));
}

/// One closure for each method of [`Space`] and [`Weighted`].
struct Closures<S, A, F, G> {
    successors: F,
    cost: G,
    types: PhantomData<fn() -> (S, A)>,
}

impl<S, A, F: Fn(&S, &mut Successors<S, A>), G> Closures<S, A, F, G> {
    fn new(successors: F, cost: G) -> Self {
        Self {
            successors,
            cost,
            types: PhantomData,
        }
    }
}

impl<S: Clone, A, F: Fn(&S, &mut Successors<S, A>), G> Space for Closures<S, A, F, G> {
    type State = S;
    type Action = A;

    #[inline(always)]
    fn successors(&self, state: &S, out: &mut Successors<S, A>) {
        (self.successors)(state, out);
    }
}

impl<S, A, C, F, G> Weighted for Closures<S, A, F, G>
where
    S: Clone,
    C: Cost,
    F: Fn(&S, &mut Successors<S, A>),
    G: Fn(&A) -> C,
{
    type Cost = C;

    #[inline]
    fn cost(&self, _: &S, action: &A, _: &S) -> C {
        (self.cost)(action)
    }
}

/// Lets a closure that changes what it captures be called through `&`, as a space's methods are.
pub(crate) fn shared<S, T>(closure: impl FnMut(&S) -> T) -> impl Fn(&S) -> T {
    let closure = RefCell::new(closure);
    move |state| closure.borrow_mut()(state)
}
