//! Finding the actions of a path by asking the space again, which spares a search from storing any.

use crate::{Identity, Space, SpaceError, Successors};

const NO_SUCH_MOVE: &str = "a move of the path was not found again: a space must give the same \
    moves each time and in both directions, and states with equal keys must have the same future";

/// The states and the actions of a path.
type Replayed<P> = (Vec<<P as Space>::State>, Vec<<P as Space>::Action>);

/// Walks along `states`, taking the first move to each. That is the move by which a state is found
/// when successors are added in order.
pub(crate) fn replay<P: Space>(
    space: &P,
    identity: &impl Identity<P::State>,
    states: Vec<P::State>,
) -> Result<Replayed<P>, SpaceError> {
    replay_choosing(space, states, |_, _, moves, wanted| {
        moves
            .iter()
            .position(|(_, state)| identity.same(state, wanted))
    })
}

/// Walks along `states`. For each step, `choose` gets its number, the state that it leaves, the
/// moves from there and the state wanted next, and gives the index of the move to take.
///
/// With a key, a stored state may differ from the one that the move really leads to. The path has
/// the real ones, so that it can always be walked.
pub(crate) fn replay_choosing<P: Space>(
    space: &P,
    mut states: Vec<P::State>,
    choose: impl Fn(usize, &P::State, &[(P::Action, P::State)], &P::State) -> Option<usize>,
) -> Result<Replayed<P>, SpaceError> {
    let steps = states.len() - 1;
    let mut actions = Vec::with_capacity(steps);
    let mut successors = Successors::new();
    for step in 0..steps {
        successors.reset(false);
        space.successors(&states[step], &mut successors);
        successors.take_error()?;
        let chosen = choose(step, &states[step], &successors.moves, &states[step + 1]);
        let (action, state) = successors.moves.swap_remove(chosen.ok_or(NO_SUCH_MOVE)?);
        states[step + 1] = state;
        actions.push(action);
    }
    Ok((states, actions))
}

/// Whether one move leads from `state` back to `parent`, as far as the space can say.
pub(crate) fn leads_back<P: Space>(
    space: &P,
    identity: &impl Identity<P::State>,
    state: &P::State,
    parent: &P::State,
) -> bool {
    let mut successors = Successors::new();
    space.successors(state, &mut successors);
    successors.has_failed()
        || successors
            .drain()
            .any(|(_, next)| identity.same(&next, parent))
}
