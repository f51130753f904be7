//! Pilots: each turns what is on the screen into an action.
//!
//! A searching pilot is read best from the top down:
//!
//! | File | Job |
//! |---|---|
//! | `planner` | When to plan, and following the plan |
//! | `style` | How far a plan goes, and which searches are tried for it |
//! | `fork` | A plan that is ready for a gate which is not in view yet |
//! | `searcher` | Running the searches of one plan within its limits |
//! | `attempt` | One search on the engine, and how it prunes |
//! | `flight`, `speeds`, `steering` | The state space: its moves, their limits and their order |

mod attempt;
mod flight;
mod fork;
mod plan;
mod planner;
mod sampler;
mod searcher;
mod speeds;
mod steering;
mod style;

use std::fmt;

use breadth::Stop;

use crate::learning::{Environment, Network, Observation};
use crate::model::{Action, Screen};
use attempt::Traversal;
pub use plan::{Plan, Planning, Probe};
use planner::Planner;

/// Something that plays Brick, knowing only what is on the screen. It may take over a game at any
/// frame.
pub struct Pilot {
    policy: Policy,
    tap_gap: u32,
    /// Idle frames still due before the next tap.
    wait: u32,
}

/// What chooses the actions.
enum Policy {
    Search(Box<Planner>),
    Network(Network),
}

impl Pilot {
    /// Plans breadth-first, keeping of each frame only the best state in each cell of x and vx.
    pub fn bfs(planning: Planning) -> Self {
        Self::searching(Traversal::BreadthFirst, planning)
    }

    /// Plans depth-first, trying first the action that steers toward the next opening.
    pub fn dfs(planning: Planning) -> Self {
        Self::searching(Traversal::DepthFirst, planning)
    }

    /// Takes the action that `network` values most, with no search.
    pub fn dqn(network: Network) -> Self {
        Self::with(Policy::Network(network))
    }

    fn searching(traversal: Traversal, planning: Planning) -> Self {
        let planner = Planner::new(traversal, planning);
        Self::with(Policy::Search(Box::new(planner)))
    }

    fn with(policy: Policy) -> Self {
        Self {
            policy,
            tap_gap: 0,
            wait: 0,
        }
    }

    /// Waits this many idle frames between taps, as a person must. From 7 on, classic taps cannot
    /// overcome gravity.
    #[must_use]
    pub fn tap_gap(self, tap_gap: u32) -> Self {
        Self { tap_gap, ..self }
    }

    /// The action for this frame. It is an error only if one of the [limits](Planning::limits)
    /// stops a search; a pilot that sees no way ahead idles.
    pub fn act(&mut self, screen: &Screen) -> Result<Action, Stop> {
        let action = match &mut self.policy {
            Policy::Search(planner) => planner.act(screen, self.tap_gap, self.wait)?,
            Policy::Network(_) if self.wait > 0 => Action::Idle,
            Policy::Network(network) => network.best_action(&Observation::of(screen)),
        };
        self.wait = action.wait_after(self.wait, self.tap_gap);
        Ok(action)
    }

    /// The action for the next frame of `environment`, whose tap gap the pilot takes over. The
    /// earlier frames may have been played otherwise than it said, so it can teach a learner.
    pub fn act_in(&mut self, environment: &Environment) -> Result<Action, Stop> {
        (self.tap_gap, self.wait) = environment.gap_and_wait();
        self.act(&environment.game().screen())
    }

    /// The plan that the latest [`act`](Self::act) made, if it made one.
    pub fn new_plan(&self) -> Option<&Plan> {
        match &self.policy {
            Policy::Search(planner) => planner.new_plan.as_ref(),
            Policy::Network(_) => None,
        }
    }

    /// For a DQN pilot, what it expects of each of [`Action::ALL`].
    pub fn values(&self, screen: &Screen) -> Option<[f32; 3]> {
        match &self.policy {
            Policy::Search(_) => None,
            Policy::Network(network) => Some(network.values(&Observation::of(screen))),
        }
    }
}

impl fmt::Debug for Pilot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let policy = match &self.policy {
            Policy::Search(planner) => match planner.traversal {
                Traversal::BreadthFirst => "bfs",
                Traversal::DepthFirst => "dfs",
            },
            Policy::Network(_) => "dqn",
        };
        f.debug_struct("Pilot")
            .field("policy", &policy)
            .field("tap_gap", &self.tap_gap)
            .finish_non_exhaustive()
    }
}
