//! State spaces that generate the successors of a whole part of a layer at once.

use std::ops::Range;

use crate::model::Move;

/// How a state of a layer came about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    /// The index of the state before it, in the layer before.
    pub parent: u32,
    /// The move from there. The start has none.
    pub step: Option<Move>,
}

/// A state space for searches that keep their states in layers.
pub(crate) trait Layered {
    type State;
    type Successor: Successor<State = Self::State>;

    /// Replaces `successors` by those of the `parents` of `layer`, in the order in which IDA* tries
    /// them. No move takes the one before it back.
    fn generate(
        &self,
        layer: &[Self::State],
        parents: Range<usize>,
        successors: &mut Vec<Self::Successor>,
    );

    fn origin(state: &Self::State) -> Origin;

    /// A lower bound on the moves left. It is 0 only at the goal.
    fn estimate(state: &Self::State) -> u32;
}

/// A successor that is not in a layer yet. Most are dropped, so it need not be a whole state.
/// `parents` is always the layer of its parent.
pub(crate) trait Successor {
    type State;

    /// A lower bound on the moves left.
    fn estimate(&self) -> u32;

    /// What a beam keeps the least of. It need be no lower bound, and so can tell more boards apart.
    fn rank(&self) -> usize;

    /// A beam shares its width evenly among the groups, which have small numbers.
    fn group(&self) -> usize {
        0
    }

    /// What tells its board from others.
    fn key(&self, parents: &[Self::State]) -> u128;

    /// Adds the whole state to `layer`.
    fn add_to(&self, layer: &mut Vec<Self::State>, key: u128, parents: &[Self::State]);
}
