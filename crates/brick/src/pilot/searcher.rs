//! Running the searches of one plan within its limits.

use breadth::{Event, Outcome, Path, Stop};

use super::attempt::{Attempt, Traversal};
use super::flight::FlightState;
use super::plan::{Plan, Planning};
use super::sampler::Sampler;
use crate::model::Action;

/// The longest way.
const MAX_FRAMES: u32 = 600;
/// All searches of a plan that prunes share this many states, which take about a sixth of a frame.
/// It is a count and not a time, so that a game is the same on every machine.
const PLAN_STATES: u64 = 60_000;

/// A search for a better way must cut the penalty to this many hundredths. Smaller gains are not
/// worth a search.
const BETTER_PERCENT: u32 = 80;
/// A better way is mostly found at once, and to show that there is none takes long.
const BETTER_STATES: u64 = 2000;

/// The states of a flight frame by frame, and the actions between them.
pub type Way = Path<FlightState, Action>;

/// The last state of `way`.
pub fn end_of(way: &Way) -> FlightState {
    way.states()[way.len()]
}

/// Runs searches, and adds their work and their probes to a plan.
///
/// Its methods fail only if one of the user's limits stops a search.
pub struct Searcher<'a> {
    traversal: Traversal,
    planning: &'a Planning,
    plan: &'a mut Plan,
    sampler: Sampler,
}

impl<'a> Searcher<'a> {
    pub fn new(traversal: Traversal, planning: &'a Planning, plan: &'a mut Plan) -> Self {
        Self {
            traversal,
            planning,
            plan,
            sampler: Sampler::new(),
        }
    }

    /// The states that the plan has generated so far.
    pub fn states_spent(&self) -> u64 {
        self.plan.stats.generated
    }

    /// The first way that `attempt` finds.
    pub fn first_way(&mut self, attempt: Attempt, from: FlightState) -> Result<Option<Way>, Stop> {
        let mut ways = self.ways(attempt, from, 1)?;
        Ok(ways.pop())
    }

    /// The way with the least penalty that `attempt` finds.
    ///
    /// A beam ranks by the penalty, so its first way is its best. A depth-first search goes on by
    /// branch and bound: it searches again, and turns back wherever the penalty is too high.
    pub fn best_way(&mut self, attempt: Attempt, from: FlightState) -> Result<Option<Way>, Stop> {
        let Some(mut best) = self.first_way(attempt, from)? else {
            return Ok(None);
        };
        while self.traversal == Traversal::DepthFirst && end_of(&best).penalty > 0 {
            let mut bounded = attempt;
            bounded.flight.max_penalty = Some(end_of(&best).penalty * BETTER_PERCENT / 100);
            bounded.max_states = BETTER_STATES;
            match self.first_way(bounded, from)? {
                Some(better) => best = better,
                None => break,
            }
        }
        Ok(Some(best))
    }

    /// Up to `count` ways, in the order in which `attempt` finds them.
    pub fn ways(
        &mut self,
        attempt: Attempt,
        from: FlightState,
        count: usize,
    ) -> Result<Vec<Way>, Stop> {
        let mut limits = self.planning.limits.left_after(&self.plan.stats);
        limits = limits.depth(MAX_FRAMES);
        let patience = attempt.max_states.min(self.states_left());
        let may_give_up = patience < limits.max_states();
        if may_give_up {
            limits = limits.states(patience);
        }

        let mut search = attempt.start(self.traversal, from, limits);
        let mut ways = Vec::new();
        let mut result = Ok(());
        while ways.len() < count {
            let outcome = if self.planning.records {
                let mut observer =
                    |event: Event<FlightState>| self.sampler.record(&event, &mut self.plan.probes);
                search.run_for(u64::MAX, &mut observer)
            } else {
                search.run()
            };
            match outcome {
                Outcome::Found(way) => ways.push(way),
                Outcome::Unreachable | Outcome::Stopped(Stop::Pruned | Stop::Depth) => break,
                Outcome::Stopped(Stop::States) if may_give_up => break,
                Outcome::Stopped(stop) => {
                    result = Err(stop);
                    break;
                }
            }
        }
        // The work counts even if a limit stopped it.
        self.plan.stats += search.stats();
        result.map(|()| ways)
    }

    fn states_left(&self) -> u64 {
        if self.planning.exact {
            u64::MAX
        } else {
            PLAN_STATES.saturating_sub(self.states_spent())
        }
    }
}
