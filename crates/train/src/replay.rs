//! Past experience, to learn from in random order.

use std::collections::VecDeque;

use breadth_brick::{Action, Observation, Step};
use breadth_random::Random;

/// Enough for a whole run of the default length. A good pilot hardly crashes, so once the early games are gone the
/// network forgets why it dodges.
const CAPACITY: usize = 500_000;
const RETURN_STEPS: usize = 3;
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
pub struct Replay {
    whole: VecDeque<Transition>,
    /// The latest transitions, whose returns are still being summed.
    open: VecDeque<Transition>,
}

impl Replay {
    pub fn len(&self) -> usize {
        self.whole.len()
    }

    pub fn record(&mut self, before: Observation, action: Action, step: &Step) {
        self.open.push_back(Transition {
            before,
            action,
            reward: 0.0,
            after: before,
            discount: 1.0,
        });
        for transition in &mut self.open {
            transition.reward += transition.discount * step.reward;
            transition.after = step.observation;
            transition.discount *= if step.terminated { 0.0 } else { DISCOUNT };
        }
        let stay_open = if step.terminated || step.truncated {
            0
        } else {
            self.open.len().min(RETURN_STEPS - 1)
        };
        self.whole
            .extend(self.open.drain(..self.open.len() - stay_open));
        self.whole
            .drain(..self.whole.len().saturating_sub(CAPACITY));
    }

    pub fn sample(&self, size: usize, random: &mut Random) -> Vec<Transition> {
        (0..size)
            .map(|_| self.whole[random.below(self.whole.len())])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use breadth_brick::{Environment, Physics};

    use super::*;

    #[test]
    fn a_crash_is_felt_three_frames_back_and_no_further() {
        let (mut replay, mut environment) =
            (Replay::default(), Environment::new(Physics::Classic, 10));
        let before = environment.reset(0);
        while environment.game().crash().is_none() {
            replay.record(before, Action::Idle, &environment.step(Action::Idle));
        }
        assert_eq!(replay.len() as u64, environment.game().frame_count());
        let last: Vec<_> = replay
            .whole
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
