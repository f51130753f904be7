//! Pilots: each turns what is on the screen into an action.

mod flight;
mod planner;

use breadth::{Limits, Stats, Stop};

use crate::{Action, Network, Observation, Player, Screen};
use planner::{Order, Planner};

/// How a searching pilot plans.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Planning {
    exact: bool,
    no_idle: bool,
    records: bool,
    limits: Limits,
}

impl Planning {
    /// All three actions, with pruning and without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps every distinct state. Breadth-first layers then nearly double with each frame, so set a limit too.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Searches taps only, wherever a tap is allowed.
    pub fn no_idle(self, no_idle: bool) -> Self {
        Self { no_idle, ..self }
    }

    /// Keeps the [probes](Plan::probes) of each plan, to be drawn.
    pub fn record(self, records: bool) -> Self {
        Self { records, ..self }
    }

    /// Bounds each plan.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// One search for a way ahead.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// The y that the player's top was to reach.
    pub goal: i64,
    /// The player in each frame of the way found; empty if there is none.
    pub path: Vec<Player>,
    /// The positions tried, in order, if they are [recorded](Planning::record). Of a large search it is an even sample.
    pub probes: Vec<Probe>,
    /// The work, of all attempts together.
    pub stats: Stats,
}

/// A position that a search tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The player's left edge.
    pub x: i64,
    /// The player's top edge.
    pub y: i64,
    /// Whether the player would crash there.
    pub crashed: bool,
}

/// Something that plays Brick, knowing only what is on the screen. It may take over a game at any frame.
pub struct Pilot {
    mind: Mind,
    tap_gap: u32,
    /// Idle frames still due before the next tap.
    wait: u32,
}

enum Mind {
    Search(Box<Planner>),
    Network(Network),
}

impl Pilot {
    /// Plans breadth-first, keeping of each frame only the best state in each cell of x and vx.
    pub fn bfs(planning: Planning) -> Self {
        Self::with(Mind::Search(Box::new(Planner::new(
            Order::BreadthFirst,
            planning,
        ))))
    }

    /// Plans depth-first, trying first the action that steers toward the next opening.
    pub fn dfs(planning: Planning) -> Self {
        Self::with(Mind::Search(Box::new(Planner::new(
            Order::DepthFirst,
            planning,
        ))))
    }

    /// Takes the action that `network` values most, with no search.
    pub fn dqn(network: Network) -> Self {
        Self::with(Mind::Network(network))
    }

    fn with(mind: Mind) -> Self {
        Self {
            mind,
            tap_gap: 0,
            wait: 0,
        }
    }

    /// Waits this many idle frames between taps, as a person must. From 7 on, classic taps cannot outdo gravity.
    #[must_use]
    pub fn tap_gap(self, tap_gap: u32) -> Self {
        Self { tap_gap, ..self }
    }

    /// The action for this frame. It is an error only if one of the [limits](Planning::limits) stops a search; a
    /// pilot that sees no way ahead idles.
    pub fn act(&mut self, screen: &Screen) -> Result<Action, Stop> {
        let action = match &mut self.mind {
            Mind::Search(planner) => planner.act(screen, self.tap_gap, self.wait)?,
            Mind::Network(_) if self.wait > 0 => Action::Idle,
            Mind::Network(network) => network.best_action(&Observation::of(screen)),
        };
        self.wait = flight::wait_after(action, self.wait, self.tap_gap);
        Ok(action)
    }

    /// The plan that the latest [`act`](Self::act) made, if it made one.
    pub fn new_plan(&self) -> Option<&Plan> {
        match &self.mind {
            Mind::Search(planner) => planner.new_plan.as_ref(),
            Mind::Network(_) => None,
        }
    }

    /// For a DQN pilot, what it expects of each of [`Action::ALL`].
    pub fn values(&self, screen: &Screen) -> Option<[f32; 3]> {
        match &self.mind {
            Mind::Search(_) => None,
            Mind::Network(network) => Some(network.values(&Observation::of(screen))),
        }
    }
}
