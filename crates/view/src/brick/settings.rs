//! Who plays, and how.

use breadth::Limits;
use breadth_brick::{Network, Physics, Pilot, Planning};

/// A search that would hold up the window for longer than a blink stops here.
const MAX_PLAN_STATES: u64 = 1_000_000;

/// Who has control: a person, or one of the pilots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Control {
    #[default]
    Keys,
    Bfs,
    Dfs,
    Dqn,
}

impl Control {
    pub const ALL: [Self; 4] = [Self::Keys, Self::Bfs, Self::Dfs, Self::Dqn];

    pub fn name(self) -> &'static str {
        match self {
            Self::Keys => "Keys",
            Self::Bfs => "BFS",
            Self::Dfs => "DFS",
            Self::Dqn => "DQN",
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub control: Control,
    /// Whether the pilot's thoughts are shown.
    pub displays: bool,
    pub physics: Physics,
    pub tap_gap: u32,
    pub exact: bool,
    pub no_idle: bool,
    /// In place of the shipped one.
    pub network: Option<Network>,
}

impl Settings {
    /// A new pilot, unless a person has control.
    pub fn pilot(&self) -> Option<Pilot> {
        let planning = Planning::new()
            .exact(self.exact)
            .no_idle(self.no_idle)
            .record(self.displays)
            .limits(Limits::new().states(MAX_PLAN_STATES));
        let pilot = match self.control {
            Control::Keys => return None,
            Control::Bfs => Pilot::bfs(planning),
            Control::Dfs => Pilot::dfs(planning),
            Control::Dqn => Pilot::dqn(self.network.clone().unwrap_or_else(Network::shipped)),
        };
        Some(pilot.tap_gap(self.tap_gap))
    }
}
