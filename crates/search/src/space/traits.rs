//! What a search needs to know about a problem.

use crate::{Cost, SpaceError, Successors};

/// A set of states and the moves between them. [`from_fn`](crate::from_fn) makes one of a closure.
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
    /// It must give the same successors in the same order each time: a search asks again to
    /// recover a path's actions. If it cannot give them, it calls [`Successors::fail`].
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

    /// The same as [`actions`](Self::actions), for a space that can fail. IDA* calls only this.
    #[inline]
    fn try_actions(
        &self,
        state: &Self::State,
        previous: Option<Self::Action>,
        out: &mut Vec<Self::Action>,
    ) -> Result<(), SpaceError> {
        self.actions(state, previous, out);
        Ok(())
    }

    /// Makes a move that [`actions`](Self::actions) offered.
    fn apply(&self, state: &mut Self::State, action: Self::Action) -> Self::Undo;

    /// Takes back the latest move.
    fn undo(&self, state: &mut Self::State, undo: Self::Undo);
}
