//! The game as an environment for reinforcement learning, with Gymnasium's meanings.

use super::observation::Observation;
use crate::model::{Action, Game, Level, Physics};

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// The screen after it.
    pub observation: Observation,
    /// 1 for a gate, and −1 for a crash.
    pub reward: f32,
    /// Whether the player has crashed.
    pub terminated: bool,
    /// Whether the episode is cut short for another reason: enough gates, or a
    /// [stall](Game::is_stalled).
    pub truncated: bool,
}

/// Episodes of Brick.
///
/// ```
/// use breadth_brick::{Action, Environment, Physics};
///
/// let mut environment = Environment::new(Physics::Classic, 500);
/// let _first = environment.reset(7);
/// let mut step = environment.step(Action::Idle);
/// while !step.terminated {
///     step = environment.step(Action::Idle);
/// }
/// assert_eq!(step.reward, -1.0);
/// ```
#[derive(Clone, Debug)]
pub struct Environment {
    physics: Physics,
    max_gates: u32,
    tap_gap: u32,
    game: Game,
    /// Idle frames still due before the next tap.
    wait: u32,
}

impl Environment {
    /// An environment whose episodes are truncated at `max_gates`. It stands at the start of seed
    /// 0.
    pub fn new(physics: Physics, max_gates: u32) -> Self {
        Self {
            physics,
            max_gates,
            tap_gap: 0,
            game: Game::new(physics, Level::from_seed(0)),
            wait: 0,
        }
    }

    /// Makes this many frames after each tap idle, whatever the action, as
    /// [`Pilot::tap_gap`](crate::Pilot::tap_gap) does. A tap in one of them is dropped, and does
    /// not prolong the wait.
    ///
    /// The observation does not show the wait; [`can_tap`](Self::can_tap) does.
    #[must_use]
    pub fn tap_gap(self, tap_gap: u32) -> Self {
        Self { tap_gap, ..self }
    }

    /// Begins an episode on the level of `seed`.
    pub fn reset(&mut self, seed: u64) -> Observation {
        self.game = Game::new(self.physics, Level::from_seed(seed));
        self.wait = 0;
        Observation::of(&self.game.screen())
    }

    /// Plays one frame. After a crash nothing moves, and the reward is 0.
    pub fn step(&mut self, action: Action) -> Step {
        let action = if self.can_tap() { action } else { Action::Idle };
        self.wait = action.wait_after(self.wait, self.tap_gap);
        let score_before = self.game.score();
        let was_over = self.game.crash().is_some();
        let terminated = self.game.step(action).is_some();

        let mut reward = (self.game.score() - score_before) as f32;
        if terminated && !was_over {
            reward -= 1.0;
        }
        let has_gone_on_enough = self.game.score() >= self.max_gates || self.game.is_stalled();
        Step {
            observation: Observation::of(&self.game.screen()),
            reward,
            terminated,
            truncated: has_gone_on_enough && !terminated,
        }
    }

    /// Whether a tap in the next frame would count, which it does not during the
    /// [tap gap](Self::tap_gap).
    pub fn can_tap(&self) -> bool {
        self.wait == 0
    }

    /// The tap gap, and the idle frames of it that are still due.
    pub(crate) fn gap_and_wait(&self) -> (u32, u32) {
        (self.tap_gap, self.wait)
    }

    /// The episode's game.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
