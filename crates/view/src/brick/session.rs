//! A game under way, at a fixed pace, whoever has control.

use std::collections::VecDeque;

use breadth::Limits;
use breadth_brick::{Action, FRAMES_PER_SECOND, Game, Level, Network, Physics, Pilot, Planning};
use breadth_draw::{GROWING_FRAMES, Thought};

/// A search that would hold up the window for longer than a blink stops here.
const MAX_PLAN_STATES: u64 = 1_000_000;
/// After a longer hitch the game does not rush through what was missed.
const MAX_CATCH_UP: f64 = 0.25;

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
        ["Keys", "BFS", "DFS", "DQN"][self as usize]
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    pub control: Control,
    pub displays: bool,
    pub physics: Physics,
    pub tap_gap: u32,
    pub exact: bool,
    pub no_idle: bool,
    /// In place of the shipped one.
    pub network: Option<Network>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    /// The pilot's search reached its limit.
    GaveUp,
    Over,
}

pub struct Session {
    pub game: Game,
    pub phase: Phase,
    pub thought: Thought,
    /// Whether a pilot has played any of it.
    pub was_piloted: bool,
    pilot: Option<Pilot>,
    displays: bool,
    /// Each gets a frame of its own, so that none is lost.
    taps: VecDeque<Action>,
    /// What the pilot does once its search has been shown: an action, or nothing if it gave up.
    decided: Option<Option<Action>>,
    /// The frames that are due.
    due: f64,
}

impl Session {
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let (game, thought, taps) = (
            Game::new(settings.physics, Level::from_seed(seed)),
            Thought::Hidden,
            VecDeque::new(),
        );
        let mut session = Self {
            game,
            phase: Phase::Ready,
            thought,
            was_piloted: false,
            pilot: None,
            displays: false,
            taps,
            decided: None,
            due: 0.0,
        };
        session.hand_over(settings);
        session
    }

    /// Gives control to whoever `settings` name. A pilot starts at once; for a person the game waits for a tap.
    pub fn hand_over(&mut self, settings: &Settings) {
        let planning = Planning::new()
            .exact(settings.exact)
            .no_idle(settings.no_idle)
            .record(settings.displays);
        let planning = planning.limits(Limits::new().states(MAX_PLAN_STATES));
        let pilot = match settings.control {
            Control::Keys => None,
            Control::Bfs => Some(Pilot::bfs(planning)),
            Control::Dfs => Some(Pilot::dfs(planning)),
            Control::Dqn => Some(Pilot::dqn(
                settings.network.clone().unwrap_or_else(Network::shipped),
            )),
        };
        self.phase = match (self.phase, &pilot) {
            (Phase::Over, _) | (Phase::Ready, None) => self.phase,
            (_, None) => Phase::Paused,
            (_, Some(_)) => Phase::Playing,
        };
        (self.pilot, self.displays) = (
            pilot.map(|pilot| pilot.tap_gap(settings.tap_gap)),
            settings.displays,
        );
        (self.thought, self.decided) = (Thought::Hidden, None);
        self.taps.clear();
    }

    pub fn tap(&mut self, action: Action) {
        if self.phase != Phase::Over {
            self.phase = Phase::Playing;
            self.taps.push_back(action);
        }
    }

    /// Plays the frames that fall into `seconds`. While a search is shown, time runs at `display_speed`.
    pub fn advance(&mut self, seconds: f64, display_speed: f64) {
        self.due += seconds.min(MAX_CATCH_UP) * f64::from(FRAMES_PER_SECOND);
        while self.phase == Phase::Playing {
            let price = if self.decided.is_some() {
                1.0 / display_speed
            } else {
                1.0
            };
            if self.due < price {
                return;
            }
            self.due -= price;
            self.step();
        }
        self.due = 0.0;
    }

    fn step(&mut self) {
        let Some(pilot) = &mut self.pilot else {
            let action = self.taps.pop_front().unwrap_or(Action::Idle);
            return self.play(action);
        };
        self.was_piloted = true;
        let decision = *self.decided.get_or_insert_with(|| {
            let screen = self.game.screen();
            let decision = pilot.act(&screen).ok();
            if self.displays {
                self.thought =
                    std::mem::take(&mut self.thought).next(pilot.new_plan(), pilot.values(&screen));
            }
            decision
        });
        match (&mut self.thought, decision) {
            (Thought::Plan(Some(_), frames @ ..GROWING_FRAMES), _) => *frames += 1,
            (_, None) => (self.phase, self.decided) = (Phase::GaveUp, None),
            (_, Some(action)) => self.play(action),
        }
    }

    fn play(&mut self, action: Action) {
        self.decided = None;
        if self.game.step(action).is_some() {
            self.phase = Phase::Over;
        }
    }
}
