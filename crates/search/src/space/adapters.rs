//! Wrappers that give a space what an algorithm needs of it.

use crate::{Backward, InPlace, Space, SpaceError, Successors};

/// A space in which every move can be undone by one move, so that it can be searched
/// [from both ends](crate::Bidirectional).
///
/// ```
/// use breadth::{Bidirectional, Undirected};
///
/// let space = Undirected(breadth::from_fn(|&n: &i32| [n - 7, n - 3, n + 3, n + 7]));
/// let outcome = Bidirectional::new(space).start([0], [1]).run();
/// assert_eq!(outcome.path().unwrap().len(), 3);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Undirected<P>(pub P);

impl<P: Space> Space for Undirected<P> {
    type State = P::State;
    type Action = P::Action;

    #[inline]
    fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        self.0.successors(state, out);
    }
}

impl<P: Space> Backward for Undirected<P> {
    #[inline]
    fn predecessors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        self.0.successors(state, out);
    }
}

/// A space, and a second one with the same moves reversed, for a search
/// [from both ends](crate::Bidirectional).
///
/// ```
/// use breadth::{Bidirectional, TwoWay, from_fn};
///
/// let space = TwoWay(from_fn(|&n: &i32| [n + 7, n - 3]), from_fn(|&n: &i32| [n - 7, n + 3]));
/// let outcome = Bidirectional::new(space).start([0], [1]).run();
/// assert_eq!(outcome.path().unwrap().states(), [0, 7, 4, 1]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TwoWay<P, Q>(pub P, pub Q);

impl<P: Space, Q> Space for TwoWay<P, Q> {
    type State = P::State;
    type Action = P::Action;

    #[inline]
    fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        self.0.successors(state, out);
    }
}

impl<P: Space, Q: Space<State = P::State, Action = P::Action>> Backward for TwoWay<P, Q> {
    #[inline]
    fn predecessors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
        self.1.successors(state, out);
    }
}

/// A space of `Copy` states, for [`IdaStar`](crate::IdaStar). An action is the state that it leads
/// to. Implementing [`InPlace`] is faster, since that can leave out the move straight back.
///
/// ```
/// use breadth::{Copying, IdaStar};
///
/// let space = Copying(breadth::from_fn(|&n: &u32| [n + 1, n * 2]));
/// let outcome = IdaStar::new(space).start([1], |&n| n == 10).run();
/// assert_eq!(outcome.path().unwrap().states(), [1, 2, 4, 5, 10]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Copying<P>(pub P);

impl<P: Space<State: Copy>> Space for Copying<P> {
    type State = P::State;
    type Action = P::State;

    fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::State>) {
        let mut states = Vec::new();
        if let Err(error) = self.try_actions(state, None, &mut states) {
            out.fail(error);
        }
        for state in states {
            out.push(state, state);
        }
    }
}

impl<P: Space<State: Copy>> InPlace for Copying<P> {
    type Undo = P::State;

    /// Panics if the space fails. Searches call `try_actions` instead.
    fn actions(&self, state: &P::State, previous: Option<P::State>, out: &mut Vec<P::State>) {
        self.try_actions(state, previous, out)
            .expect("the space failed");
    }

    fn try_actions(
        &self,
        state: &P::State,
        _: Option<P::State>,
        out: &mut Vec<P::State>,
    ) -> Result<(), SpaceError> {
        let mut successors = Successors::new();
        self.0.successors(state, &mut successors);
        successors.take_error()?;
        out.extend(successors.drain().map(|(_, state)| state));
        Ok(())
    }

    fn apply(&self, state: &mut P::State, next: P::State) -> P::State {
        std::mem::replace(state, next)
    }

    fn undo(&self, state: &mut P::State, before: P::State) {
        *state = before;
    }
}
