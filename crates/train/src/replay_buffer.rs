//! Past experience, to learn from in random order.
//!
//! A transition spans three frames instead of one (an n-step return), so that a reward reaches the
//! actions that led to it in fewer gradient steps. With the discount γ, an action is worth
//!
//! ```text
//! r₁ + γ·r₂ + γ²·r₃  +  γ³ · value(after)
//! └─── reward ────┘  discount
//! ```

use std::collections::VecDeque;

use breadth_brick::{Action, Observation, Step};
use breadth_random::Random;

/// Enough for a whole run of the default length. A good pilot hardly crashes, so once the early
/// games are gone the network forgets why it dodges.
const CAPACITY: usize = 500_000;
const FRAMES_PER_TRANSITION: usize = 3;
const DISCOUNT: f32 = 0.97;

/// An action, and what came of it over the next few frames.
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
    /// The latest transitions, whose rewards are still being summed.
    pending: VecDeque<Transition>,
}

impl ReplayBuffer {
    pub fn len(&self) -> usize {
        self.finished.len()
    }

    /// Records one frame: `action` was taken on seeing `before`, and led to `step`.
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

        // The oldest is finished when it has all its frames, and all are when the episode ends.
        let still_pending = if step.terminated || step.truncated {
            0
        } else {
            FRAMES_PER_TRANSITION - 1
        };
        let newly_finished = self.pending.len().saturating_sub(still_pending);
        self.finished.extend(self.pending.drain(..newly_finished));
        while self.finished.len() > CAPACITY {
            self.finished.pop_front();
        }
    }

    /// So many transitions, each drawn evenly from all that are finished.
    pub fn sample(&self, size: usize, random: &mut Random) -> Vec<Transition> {
        (0..size)
            .map(|_| self.finished[random.below(self.finished.len())])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use breadth_brick::{Environment, Physics};

    use super::*;

    #[test]
    fn a_crash_is_felt_three_frames_back_and_no_further() {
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
