//! A game under way, at a fixed pace, whoever has control.

use std::collections::VecDeque;

use breadth_brick::{Action, FRAMES_PER_SECOND, Game, Level, Pilot};
use breadth_record::{GROWING_FRAMES, Thought};

use super::settings::Settings;

/// After a longer hitch the game does not rush through what was missed.
const MAX_CATCH_UP_SECONDS: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    Playing,
    Paused,
    /// The pilot's search reached its limit.
    GaveUp,
    Over,
}

/// What a pilot makes of a frame.
#[derive(Clone, Copy)]
enum Decision {
    Act(Action),
    GiveUp,
}

pub struct LiveGame {
    pub game: Game,
    pub phase: Phase,
    pub thought: Thought,
    /// Whether a pilot has played any of it.
    pub was_piloted: bool,
    pilot: Option<Pilot>,
    displays: bool,
    /// Each gets a frame of its own, so that none is lost.
    taps: VecDeque<Action>,
    /// A decision waits here while the search behind it is shown growing.
    pending: Option<Decision>,
    /// The frames that are due.
    due: f64,
}

impl LiveGame {
    pub fn new(settings: &Settings, seed: u64) -> Self {
        let mut live = Self {
            game: Game::new(settings.physics, Level::from_seed(seed)),
            phase: Phase::Ready,
            thought: Thought::Hidden,
            was_piloted: false,
            pilot: None,
            displays: false,
            taps: VecDeque::new(),
            pending: None,
            due: 0.0,
        };
        live.hand_over(settings);
        live
    }

    /// Gives control to whoever `settings` name. A pilot starts at once; for a person the game
    /// waits for a tap.
    pub fn hand_over(&mut self, settings: &Settings) {
        self.pilot = settings.pilot();
        self.phase = match self.phase {
            Phase::Over => Phase::Over,
            _ if self.pilot.is_some() => Phase::Playing,
            Phase::Ready => Phase::Ready,
            _ => Phase::Paused,
        };
        self.displays = settings.displays;
        self.thought = Thought::Hidden;
        self.pending = None;
        self.taps.clear();
    }

    pub fn tap(&mut self, action: Action) {
        if self.phase != Phase::Over {
            self.phase = Phase::Playing;
            self.taps.push_back(action);
        }
    }

    /// Plays the frames that fall into `seconds`. While a search is shown, time runs at
    /// `display_speed`.
    pub fn advance(&mut self, seconds: f64, display_speed: f64) {
        self.due += seconds.min(MAX_CATCH_UP_SECONDS) * f64::from(FRAMES_PER_SECOND);
        while self.phase == Phase::Playing {
            let frames_per_step = match self.pending {
                Some(_) => 1.0 / display_speed,
                None => 1.0,
            };
            if self.due < frames_per_step {
                return;
            }
            self.due -= frames_per_step;
            self.step();
        }
        self.due = 0.0;
    }

    /// Plays one frame, or lets a displayed search grow by one.
    fn step(&mut self) {
        let Some(decision) = self.pending.take().or_else(|| self.ask_pilot()) else {
            let action = self.taps.pop_front().unwrap_or(Action::Idle);
            self.play(action);
            return;
        };
        if let Thought::Plan(Some(_), frames) = &mut self.thought
            && *frames < GROWING_FRAMES
        {
            *frames += 1;
            self.pending = Some(decision);
            return;
        }
        match decision {
            Decision::Act(action) => self.play(action),
            Decision::GiveUp => self.phase = Phase::GaveUp,
        }
    }

    /// `None` if a person has control.
    fn ask_pilot(&mut self) -> Option<Decision> {
        let pilot = self.pilot.as_mut()?;
        self.was_piloted = true;
        let screen = self.game.screen();
        let decision = match pilot.act(&screen) {
            Ok(action) => Decision::Act(action),
            Err(_) => Decision::GiveUp,
        };
        if self.displays {
            let before = std::mem::take(&mut self.thought);
            self.thought = before.next(pilot.new_plan(), pilot.values(&screen));
        }
        Some(decision)
    }

    fn play(&mut self, action: Action) {
        let crash = self.game.step(action);
        if crash.is_some() {
            self.phase = Phase::Over;
        }
    }
}
