//! When a searching pilot plans, and how far.

use breadth::{Event, Outcome, Stop};

use super::attempt::{Traversal, attempts};
use super::flight::{Flight, FlightState};
use super::plan::{Plan, Planning};
use super::sampler::Sampler;
use crate::model::{Action, PIXEL, Physics, Screen, scoring_line};

/// A plan goes this far past the next gate. One that ended on the scoring line could leave no way
/// past the next block.
const LOOK_AHEAD: i64 = 60 * PIXEL;
const CAREFUL_LOOK_AHEAD: i64 = 120 * PIXEL;
/// A careful plan also goes at least this far, which is most of what can be seen.
const CAREFUL_REACH: i64 = 220 * PIXEL;
/// The longest plan.
const MAX_FRAMES: u32 = 600;
/// An attempt that prunes is given up after this many states, so that a hopeless frame does not
/// take long.
const ATTEMPT_STATES: u64 = 400_000;

/// What a plan was made for. When this changes, the pilot plans again.
#[derive(Clone, Copy, PartialEq)]
struct Situation {
    score: u32,
    /// The top of the highest obstacle in view. Only a careful pilot looks at it.
    highest_obstacle: Option<i64>,
}

/// Follows a plan frame by frame, and makes a new one when it must.
pub struct Planner {
    pub traversal: Traversal,
    planning: Planning,
    /// What is left of the plan, the next frame last: the state expected, and what to do in it.
    course: Vec<(FlightState, Action)>,
    planned_for: Option<Situation>,
    /// The plan that was made in the latest frame, if one was.
    pub new_plan: Option<Plan>,
}

impl Planner {
    pub fn new(traversal: Traversal, planning: Planning) -> Self {
        Self {
            traversal,
            planning,
            course: Vec::new(),
            planned_for: None,
            new_plan: None,
        }
    }

    /// The action for this frame, in which `wait` idle frames are still due.
    pub fn act(&mut self, screen: &Screen, tap_gap: u32, wait: u32) -> Result<Action, Stop> {
        let now = FlightState {
            player: screen.player,
            wait,
        };
        // Someone else may have played since the last frame.
        if let Some(&(expected, _)) = self.course.last()
            && expected != now
        {
            self.course.clear();
        }

        // With quick taps and the best of each layer, one plan a gate is enough. Anything else
        // needs more care.
        let is_careful = tap_gap > 0
            || self.traversal == Traversal::DepthFirst
            || screen.physics != Physics::Classic;
        let highest_obstacle = match screen.obstacles.last() {
            Some(highest) if is_careful => Some(highest.top),
            _ => None,
        };
        let situation = Situation {
            score: screen.score,
            highest_obstacle,
        };

        self.new_plan = None;
        if self.course.is_empty() || self.planned_for != Some(situation) {
            let flight = self.unlimited_flight(screen, tap_gap);
            self.plan(flight, now, goal_height(screen, is_careful))?;
            self.planned_for = Some(situation);
        }
        match self.course.pop() {
            Some((_, action)) => Ok(action),
            None => Ok(Action::Idle),
        }
    }

    fn unlimited_flight<'a>(&self, screen: &'a Screen, tap_gap: u32) -> Flight<'a> {
        Flight {
            physics: screen.physics,
            obstacles: &screen.obstacles,
            tap_gap,
            no_idle: self.planning.no_idle,
            max_climb: i32::MAX,
            max_drift: i32::MAX,
            steers: self.traversal == Traversal::DepthFirst,
        }
    }

    /// Replaces the course, if some attempt finds a way from `now` up to `goal`.
    fn plan(&mut self, flight: Flight<'_>, now: FlightState, goal: i64) -> Result<(), Stop> {
        let planning = &self.planning;
        let plan = self.new_plan.insert(Plan {
            goal,
            ..Plan::default()
        });
        let mut sampler = Sampler::new();

        for attempt in attempts(flight, planning.exact) {
            let mut limits = planning.limits.left_after(&plan.stats).depth(MAX_FRAMES);
            let may_give_up = !planning.exact && ATTEMPT_STATES < limits.max_states();
            if may_give_up {
                limits = limits.states(ATTEMPT_STATES);
            }

            let mut search = attempt.start(self.traversal, now, goal, limits);
            let outcome = if planning.records {
                let mut observer =
                    |event: Event<FlightState>| sampler.record(&event, &mut plan.probes);
                search.run_for(u64::MAX, &mut observer)
            } else {
                search.run()
            };
            plan.stats += search.stats();

            match outcome {
                Outcome::Found(path) => {
                    plan.path = path.states().iter().map(|state| state.player).collect();
                    let states = path.states().iter().copied();
                    let actions = path.actions().iter().copied();
                    self.course = states.zip(actions).rev().collect();
                    break;
                }
                Outcome::Unreachable | Outcome::Stopped(Stop::Pruned | Stop::Depth) => {}
                Outcome::Stopped(Stop::States) if may_give_up => {}
                Outcome::Stopped(stop) => return Err(stop),
            }
        }
        Ok(())
    }
}

/// The y that a plan must reach.
fn goal_height(screen: &Screen, is_careful: bool) -> i64 {
    let y = screen.player.y;
    let next_gate = scoring_line(screen.score).min(y);
    if is_careful {
        (next_gate - CAREFUL_LOOK_AHEAD).min(y - CAREFUL_REACH)
    } else {
        next_gate - LOOK_AHEAD
    }
}
