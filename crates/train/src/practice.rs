//! The games that the network practises on, and what it is rewarded for.
//!
//! A fair pilot crashes once in thousands of gates, so fresh levels teach it little about the rare
//! places that it cannot pass. After each crash it is therefore put back a little way, and tries
//! that place several times more.

use breadth_brick::{Action, Environment, Observation, PIXEL, Setting, Step};
use breadth_random::Random;

/// The levels' seeds begin here, above those for evaluation and any that a person types.
const FIRST_TRAINING_SEED: u64 = 1 << 63;
/// Episodes are short, so that the start from rest is practised too.
const EPISODE_GATES: u32 = 20;
const RETRIES_PER_CRASH: u32 = 16;

/// Climbing this far earns 1. Gates earn nothing of their own: a reward that comes in jumps makes
/// the values hard to fit, and climbing passes the gates anyway.
const CLIMB_PER_REWARD: f32 = (120 * PIXEL) as f32;
const CRASH_REWARD: f32 = -1.0;

pub struct Practice {
    environment: Environment,
    /// The episode as it was at its latest gate, or else at its start.
    at_last_gate: Environment,
    /// The same for the gate before. From here any crash can still be avoided.
    at_gate_before: Environment,
    retry: Option<Retry>,
}

/// A place where the network crashed.
struct Retry {
    start: Environment,
    /// The score at the crash. A try that gets further has succeeded.
    score: u32,
    tries_left: u32,
}

impl Practice {
    pub fn new(setting: Setting, random: &mut Random) -> Self {
        let mut environment =
            Environment::new(setting.physics, EPISODE_GATES).tap_gap(setting.tap_gap);
        environment.reset(level_seed(random));
        Self {
            at_last_gate: environment.clone(),
            at_gate_before: environment.clone(),
            environment,
            retry: None,
        }
    }

    pub fn observation(&self) -> Observation {
        Observation::of(&self.environment.game().screen())
    }

    pub fn is_retrying(&self) -> bool {
        self.retry.is_some()
    }

    /// Plays one turn. If that ends the episode, the next one is begun.
    pub fn play(&mut self, action: Action, random: &mut Random) -> Step {
        let score_before = self.score();
        let mut step = play_turn(&mut self.environment, action);
        if self.score() > score_before {
            std::mem::swap(&mut self.at_gate_before, &mut self.at_last_gate);
            self.at_last_gate = self.environment.clone();
        }

        match &self.retry {
            Some(retry) => step.truncated |= self.score() > retry.score,
            None if step.terminated => self.plan_retries(),
            None => {}
        }
        if step.terminated || step.truncated {
            self.begin_episode(random);
        }
        step
    }

    fn score(&self) -> u32 {
        self.environment.game().score()
    }

    fn plan_retries(&mut self) {
        self.retry = Some(Retry {
            start: self.at_gate_before.clone(),
            score: self.score(),
            tries_left: RETRIES_PER_CRASH,
        });
    }

    fn begin_episode(&mut self, random: &mut Random) {
        match &mut self.retry {
            Some(retry) if retry.tries_left > 0 => {
                retry.tries_left -= 1;
                self.environment = retry.start.clone();
            }
            _ => {
                self.retry = None;
                self.environment.reset(level_seed(random));
            }
        }
        self.at_last_gate = self.environment.clone();
        self.at_gate_before = self.environment.clone();
    }
}

/// Plays a turn: the frame of `action`, and after a tap the frames of the tap gap.
///
/// The network has no choice during the gap, and its observation does not show the wait. Learning
/// from those frames would teach it that a tap sometimes does nothing.
fn play_turn(environment: &mut Environment, action: Action) -> Step {
    let y_before = environment.game().player().y;
    let mut step = environment.step(action);
    while !environment.can_tap() && !step.terminated {
        step = environment.step(Action::Idle);
    }

    // The y axis points down.
    let climb = y_before - environment.game().player().y;
    step.reward = climb as f32 / CLIMB_PER_REWARD;
    if step.terminated {
        step.reward += CRASH_REWARD;
    }
    step
}

fn level_seed(random: &mut Random) -> u64 {
    FIRST_TRAINING_SEED + random.below(u32::MAX as usize) as u64
}

#[cfg(test)]
mod tests {
    use breadth_brick::Physics;

    use super::*;

    #[test]
    fn a_turn_is_an_idle_frame_or_a_tap_with_its_gap() {
        let mut environment = Environment::new(Physics::Classic, 10).tap_gap(3);
        play_turn(&mut environment, Action::Idle);
        assert_eq!(environment.game().frame_count(), 1);
        play_turn(&mut environment, Action::Left);
        assert_eq!(environment.game().frame_count(), 5);
    }

    #[test]
    fn a_crash_is_retried_before_the_next_level() {
        let mut random = Random::new(0);
        let mut practice = Practice::new(Setting::default(), &mut random);
        let start = practice.observation();
        for retries in 0..=RETRIES_PER_CRASH {
            assert_eq!(practice.observation(), start);
            assert_eq!(practice.is_retrying(), retries > 0);
            while !practice.play(Action::Idle, &mut random).terminated {}
        }
        assert!(!practice.is_retrying());
        assert_ne!(practice.observation(), start);
    }
}
