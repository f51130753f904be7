//! Past experience, to learn from in random order.
//!
//! A transition spans three turns instead of one (an n-step return), so that a reward reaches the
//! actions that led to it in fewer gradient steps. With the discount γ, an action is worth
//!
//! ```text
//! r₁ + γ·r₂ + γ²·r₃  +  γ³ · value(after)
//! └─── reward ────┘  discount
//! ```

use std::collections::VecDeque;

use breadth_brick::{Action, Observation, Step};
use breadth_random::Random;

const CAPACITY: usize = 1_000_000;
const TURNS_PER_TRANSITION: usize = 3;
const DISCOUNT: f32 = 0.94;

/// A good pilot hardly crashes, and a network that sees no crashes forgets why it dodges. So this
/// many transitions before each crash are also kept apart, where they last much longer.
const TRANSITIONS_PER_CRASH: usize = 20;
const CRASH_CAPACITY: usize = 100_000;
/// One in so many of a sample is drawn from those.
const CRASH_SHARE: usize = 8;

/// An action, and what came of it over the next few turns.
#[derive(Clone, Copy)]
pub struct Transition {
    pub before: Observation,
    pub action: Action,
    /// The discounted rewards up to `after`.
    pub reward: f32,
    pub after: Observation,
    /// What the value of `after` counts for: 0 after a crash.
    pub discount: f32,
}

#[derive(Default)]
pub struct ReplayBuffer {
    finished: VecDeque<Transition>,
    before_crashes: VecDeque<Transition>,
    /// The latest transitions, whose rewards are still being summed.
    pending: VecDeque<Transition>,
}

impl ReplayBuffer {
    pub fn len(&self) -> usize {
        self.finished.len()
    }

    /// Records one turn: `action` was taken on seeing `before`, and led to `step`.
    pub fn record(&mut self, before: Observation, action: Action, step: &Step) {
        self.pending.push_back(Transition {
            before,
            action,
            reward: 0.0,
            after: before,
            discount: 1.0,
        });
        for transition in &mut self.pending {
            transition.reward += transition.discount * step.reward;
            transition.after = step.observation;
            transition.discount *= if step.terminated { 0.0 } else { DISCOUNT };
        }

        // The oldest is finished when it has all its turns, and all are when the episode ends.
        let still_pending = if step.terminated || step.truncated {
            0
        } else {
            TURNS_PER_TRANSITION - 1
        };
        let newly_finished = self.pending.len().saturating_sub(still_pending);
        self.finished.extend(self.pending.drain(..newly_finished));
        forget_oldest(&mut self.finished, CAPACITY);

        if step.terminated {
            let first = self.finished.len().saturating_sub(TRANSITIONS_PER_CRASH);
            self.before_crashes.extend(self.finished.range(first..));
            forget_oldest(&mut self.before_crashes, CRASH_CAPACITY);
        }
    }

    /// So many transitions, drawn at random.
    pub fn sample(&self, size: usize, random: &mut Random) -> Vec<Transition> {
        let mut batch = Vec::with_capacity(size);
        for number in 0..size {
            let wants_crash = number.is_multiple_of(CRASH_SHARE);
            let source = if wants_crash && !self.before_crashes.is_empty() {
                &self.before_crashes
            } else {
                &self.finished
            };
            batch.push(source[random.below(source.len())]);
        }
        batch
    }
}

fn forget_oldest(transitions: &mut VecDeque<Transition>, capacity: usize) {
    while transitions.len() > capacity {
        transitions.pop_front();
    }
}

#[cfg(test)]
mod tests {
    use breadth_brick::{Environment, Physics};

    use super::*;

    #[test]
    fn a_crash_is_felt_three_turns_back_and_no_further() {
        let mut replay = ReplayBuffer::default();
        let mut environment = Environment::new(Physics::Classic, 10);
        let before = environment.reset(0);
        while environment.game().crash().is_none() {
            replay.record(before, Action::Idle, &environment.step(Action::Idle));
        }
        assert_eq!(replay.len() as u64, environment.game().frame_count());
        let last: Vec<_> = replay
            .finished
            .iter()
            .rev()
            .take(4)
            .map(|it| (it.reward, it.discount))
            .collect();
        let twice = DISCOUNT * DISCOUNT;
        assert_eq!(
            last,
            [
                (-1.0, 0.0),
                (-DISCOUNT, 0.0),
                (-twice, 0.0),
                (0.0, twice * DISCOUNT)
            ]
        );
    }
}
