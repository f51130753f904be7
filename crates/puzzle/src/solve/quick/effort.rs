//! Fitting a beam to a number of states, and to the user's limits.

use breadth::{Budget, Limits, Stats, Stop};

use super::beam;
use crate::model::Move;
use crate::packed::Layered;

/// A beam generates a little more than so many successors for each state.
pub(super) const SUCCESSORS_PER_STATE: u64 = 2;
/// A beam's solution is seldom longer than so many times the start's estimate.
const MOVES_PER_ESTIMATE: usize = 2;
/// A beam has lost its way when it has taken so many percent of its states.
const GIVE_UP_PERCENT: u64 = 150;

/// The user's limits, and what has been spent of them.
pub(super) struct Effort<'a> {
    pub limits: &'a Limits,
    pub spent: &'a mut Stats,
}

impl Effort<'_> {
    /// A solution of fewer than `to_beat` moves, if a beam of about so many `states` finds one. It is
    /// narrower if the memory calls for that, of which `held` bytes are taken. Only the user's limits
    /// are errors.
    pub fn beam<P: Layered>(
        &mut self,
        space: &P,
        start: P::State,
        states: u64,
        to_beat: usize,
        held: usize,
    ) -> Result<Option<Vec<Move>>, Stop> {
        let estimate = P::estimate(&start) as usize;
        if estimate >= to_beat {
            return Ok(None);
        }
        let likely_depth = to_beat.min(MOVES_PER_ESTIMATE * estimate);
        let width = states / (SUCCESSORS_PER_STATE * likely_depth.max(1) as u64);
        let bytes_per_width = beam::bytes_per_width::<P>(to_beat);
        let max_width = self.limits.max_memory().saturating_sub(held) / bytes_per_width;
        let width = max_width.min(width as usize).min(u16::MAX.into());

        let left = self.limits.left_after(self.spent);
        let max_states = states * GIVE_UP_PERCENT / 100;
        let may_give_up = max_states < left.max_states();
        let mut budget = Budget::new(if may_give_up {
            left.states(max_states)
        } else {
            left
        });
        budget.hold(held + width * bytes_per_width)?;
        let found = beam::search(space, start, width as u16, to_beat as u32, &mut budget);
        *self.spent += budget.stats();
        match found {
            Err(Stop::States) if may_give_up => Ok(None),
            found => found,
        }
    }
}
