//! Who plays, and how.

use std::sync::LazyLock;

use breadth::Limits;
use breadth_brick::{Network, Physics, Pilot, Planning, Setting};

/// A search that would hold up the window for longer than a blink stops here.
const MAX_PLAN_STATES: u64 = 1_000_000;

static SHIPPED: LazyLock<Network> = LazyLock::new(Network::shipped);

/// Who has control: a person, or one of the pilots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Control {
    #[default]
    Keys,
    Bfs,
    Dfs,
    Dqn,
}

pub const CONTROLS: [(Control, &str); 4] = [
    (Control::Keys, "Keys"),
    (Control::Bfs, "BFS"),
    (Control::Dfs, "DFS"),
    (Control::Dqn, "DQN"),
];
pub const PHYSICS: [(Physics, &str); 2] =
    [(Physics::Classic, "Classic"), (Physics::Boosted, "Boosted")];

impl Control {
    pub fn name(self) -> &'static str {
        CONTROLS[self as usize].1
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
            Control::Dqn => Pilot::dqn(self.dqn().clone()),
        };
        Some(pilot.tap_gap(self.tap_gap))
    }

    /// Why the pilot is going to crash, if the cause is the physics or the tap gap.
    pub fn warning(&self) -> Option<String> {
        if self.control == Control::Keys {
            return None;
        }
        let setting = Setting::new(self.physics, self.tap_gap);
        if let Some(warning) = setting.gravity_warning() {
            return Some(warning);
        }
        if self.control != Control::Dqn {
            return None;
        }
        let learnt = self.dqn().setting();
        (learnt != setting).then(|| format!("this DQN has learnt {learnt}, and may do badly here"))
    }

    fn dqn(&self) -> &Network {
        self.network.as_ref().unwrap_or(&SHIPPED)
    }
}
