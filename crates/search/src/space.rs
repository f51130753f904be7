//! What a search needs to know about a problem.

use std::ops::Add;

/// A set of states and the moves between them.
///
/// ```
/// use breadth::{Bfs, Space, Successors};
///
/// struct Calculator;
///
/// impl Space for Calculator {
///     type State = u32;
///     type Action = &'static str;
///
///     fn successors(&self, &n: &u32, out: &mut Successors<u32, &'static str>) {
///         out.push("+1", n + 1);
///         out.push("×3", n * 3);
///     }
/// }
///
/// let outcome = Bfs::new(Calculator).start([1], |&n| n == 10).run();
/// assert_eq!(outcome.path().unwrap().actions(), ["×3", "×3", "+1"]);
/// ```
pub trait Space {
    /// A position in the problem. Small states make fast searches.
    type State: Clone;
    /// The name of a move. Use `()` if the states say enough.
    type Action;

    /// Pushes every state that is one move from `state`.
    ///
    /// It must give the same successors in the same order each time: a search asks again to recover a path's actions.
    fn successors(&self, state: &Self::State, out: &mut Successors<Self::State, Self::Action>);
}

/// A space whose moves can be followed backward, for [`Bidirectional`](crate::Bidirectional).
pub trait Backward: Space {
    /// Pushes every state that has `state` among its successors. The actions are not used.
    ///
    /// Where every move can be undone, these are just the successors.
    fn predecessors(&self, state: &Self::State, out: &mut Successors<Self::State, Self::Action>);
}

/// A space whose moves have costs, for [`AStar`](crate::AStar).
pub trait Weighted: Space {
    /// The number type of a cost.
    type Cost: Cost;

    /// The cost of one move. It must not be negative or NaN.
    fn cost(&self, from: &Self::State, action: &Self::Action, to: &Self::State) -> Self::Cost;
}

/// A number that can be added and compared, with zero as its default: any integer or float.
pub trait Cost: Copy + Default + PartialOrd + Add<Output = Self> {}

impl<C: Copy + Default + PartialOrd + Add<Output = C>> Cost for C {}

/// A space whose moves can be made and taken back on one state, for [`IdaStar`](crate::IdaStar).
pub trait InPlace: Space<Action: Copy> {
    /// What it takes to restore a state after a move.
    type Undo;

    /// Pushes the actions possible in `state`, except the one that would take back `previous`.
    fn actions(
        &self,
        state: &Self::State,
        previous: Option<Self::Action>,
        out: &mut Vec<Self::Action>,
    );

    /// Makes a move that [`actions`](Self::actions) offered.
    fn apply(&self, state: &mut Self::State, action: Self::Action) -> Self::Undo;

    /// Takes back the latest move.
    fn undo(&self, state: &mut Self::State, undo: Self::Undo);
}

/// Where a [`Space`] puts the successors of a state.
#[derive(Debug)]
pub struct Successors<S, A> {
    pub(crate) moves: Vec<(A, S)>,
    /// Each with the number of moves pushed before it. `None` when nobody watches.
    pub(crate) rejected: Option<Vec<(usize, S)>>,
}

impl<S, A> Successors<S, A> {
    /// An empty list, for calling a space by hand.
    pub fn new() -> Self {
        Self {
            moves: Vec::new(),
            rejected: None,
        }
    }

    /// Adds the state that `action` leads to.
    #[inline]
    pub fn push(&mut self, action: A, state: S) {
        self.moves.push((action, state));
    }

    /// Shows an observer a move that is not allowed, such as a crash. The search itself ignores it.
    #[inline]
    pub fn reject(&mut self, _action: A, state: S) {
        if let Some(rejected) = &mut self.rejected {
            rejected.push((self.moves.len(), state));
        }
    }

    /// Removes and yields what was pushed, in order.
    pub fn drain(&mut self) -> impl Iterator<Item = (A, S)> + '_ {
        self.moves.drain(..)
    }

    /// Empties the list, and says whether rejected moves are to be kept from now on.
    #[inline]
    pub(crate) fn reset(&mut self, watched: bool) {
        self.moves.clear();
        self.rejected = watched.then(Vec::new);
    }
}

impl<S, A> Default for Successors<S, A> {
    fn default() -> Self {
        Self::new()
    }
}

macro_rules! forward_through {
    ($pointer:ty) => {
        impl<P: Space + ?Sized> Space for $pointer {
            type State = P::State;
            type Action = P::Action;

            #[inline]
            fn successors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
                (**self).successors(state, out);
            }
        }

        impl<P: Backward + ?Sized> Backward for $pointer {
            #[inline]
            fn predecessors(&self, state: &P::State, out: &mut Successors<P::State, P::Action>) {
                (**self).predecessors(state, out);
            }
        }

        impl<P: Weighted + ?Sized> Weighted for $pointer {
            type Cost = P::Cost;

            #[inline]
            fn cost(&self, from: &P::State, action: &P::Action, to: &P::State) -> P::Cost {
                (**self).cost(from, action, to)
            }
        }

        impl<P: InPlace + ?Sized> InPlace for $pointer {
            type Undo = P::Undo;

            #[inline]
            fn actions(
                &self,
                state: &P::State,
                previous: Option<P::Action>,
                out: &mut Vec<P::Action>,
            ) {
                (**self).actions(state, previous, out);
            }

            #[inline]
            fn apply(&self, state: &mut P::State, action: P::Action) -> P::Undo {
                (**self).apply(state, action)
            }

            #[inline]
            fn undo(&self, state: &mut P::State, undo: P::Undo) {
                (**self).undo(state, undo);
            }
        }
    };
}

forward_through!(&P);
forward_through!(Box<P>);
