//! When a searching pilot plans, and how it follows the plan.

use breadth::Stop;

use super::attempt::{Attempt, Resolution, Traversal};
use super::flight::{Flight, FlightState};
use super::fork::find_fork;
use super::plan::{Plan, Planning};
use super::searcher::{Searcher, Way};
use super::speeds::Speeds;
use super::style::{Style, has_unusual_opening};
use crate::model::{Action, Screen};

/// What a plan was made for. When this changes, the pilot plans again.
#[derive(Clone, Copy, PartialEq)]
struct Situation {
    score: u32,
    /// The top of the highest obstacle in view. A pilot of the easy style does not look at it.
    highest_obstacle: Option<i64>,
}

/// Follows a plan frame by frame, and makes a new one when it must.
pub struct Planner {
    pub traversal: Traversal,
    planning: Planning,
    /// What is left of the plan, the next frame last: the state expected, and what to do in it.
    course: Vec<(FlightState, Action)>,
    planned_for: Option<Situation>,
    /// Whether it has seen an opening that only a level file can have.
    is_unusual_level: bool,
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
            is_unusual_level: false,
            new_plan: None,
        }
    }

    /// The action for this frame, in which `wait` idle frames are still due.
    pub fn act(&mut self, screen: &Screen, tap_gap: u32, wait: u32) -> Result<Action, Stop> {
        let now = FlightState {
            player: screen.player,
            wait,
            penalty: 0,
        };
        // Someone else may have played since the last frame.
        if let Some(&(expected, _)) = self.course.last()
            && expected.as_start() != now
        {
            self.course.clear();
        }

        self.is_unusual_level |= has_unusual_opening(&screen.obstacles);
        let style = Style::of(
            self.traversal,
            &self.planning,
            screen.physics,
            tap_gap,
            self.is_unusual_level,
        );
        let highest_obstacle = match screen.obstacles.last() {
            Some(highest) if style != Style::Easy => Some(highest.top),
            _ => None,
        };
        let situation = Situation {
            score: screen.score,
            highest_obstacle,
        };

        self.new_plan = None;
        if self.course.is_empty() || self.planned_for != Some(situation) {
            let flight = self.unlimited_flight(screen, style, tap_gap);
            self.plan(style, flight, now)?;
            self.planned_for = Some(situation);
        }
        match self.course.pop() {
            Some((_, action)) => Ok(action),
            None => Ok(Action::Idle),
        }
    }

    fn unlimited_flight<'a>(&self, screen: &'a Screen, style: Style, tap_gap: u32) -> Flight<'a> {
        Flight {
            physics: screen.physics,
            obstacles: &screen.obstacles,
            goal: style.goal(screen),
            tap_gap,
            no_idle: self.planning.no_idle,
            speeds: Speeds::ANY,
            steers: self.traversal == Traversal::DepthFirst,
            max_penalty: (style == Style::Racing).then_some(u32::MAX),
        }
    }

    /// Replaces the course, if some search finds a way up from `now`.
    fn plan(&mut self, style: Style, flight: Flight, now: FlightState) -> Result<(), Stop> {
        let plan = self.new_plan.insert(Plan {
            goal: flight.goal,
            ..Plan::default()
        });
        let mut searcher = Searcher::new(self.traversal, &self.planning, plan);

        if style == Style::Racing
            && let Some(fork) = find_fork(&mut searcher, flight, now)?
        {
            plan.goal = fork.goal;
            self.course = set_course(plan, now, &[fork.approach, fork.branch]);
            return Ok(());
        }

        let attempts = if self.planning.exact {
            vec![Attempt {
                flight,
                resolution: Resolution::Exact,
                max_states: u64::MAX,
            }]
        } else {
            style.attempts(flight, now)
        };
        for attempt in attempts {
            if let Some(way) = searcher.best_way(attempt, now)? {
                self.course = set_course(plan, now, &[way]);
                break;
            }
        }
        Ok(())
    }
}

/// Makes `legs`, one after the other from `now`, the path of `plan`. Returns the course along it.
fn set_course(plan: &mut Plan, now: FlightState, legs: &[Way]) -> Vec<(FlightState, Action)> {
    let mut states = vec![now];
    let mut actions = Vec::new();
    for leg in legs {
        // A leg starts in the state in which the one before it ends.
        states.extend(&leg.states()[1..]);
        actions.extend(leg.actions());
    }
    plan.path = states.iter().map(|state| state.player).collect();
    states.into_iter().zip(actions).rev().collect()
}
