//! The loop of DQN: play some turns, remember them, and learn from a sample of all remembered.

use breadth_brick::{Action, Network, Observation, Setting};
use breadth_random::Random;
use candle_core::Result;

use crate::learner::{self, Learner};
use crate::practice::Practice;
use crate::replay_buffer::ReplayBuffer;

/// Playing costs far less than learning, and the more is played, the more rare places are met.
const TURNS_PER_STEP: usize = 128;
/// So many turns are played before the first gradient step, to have something to sample.
const WARM_UP_TURNS: usize = 2_000;
const BATCH_SIZE: usize = 128;
/// The gradient steps between two refreshes of the target network.
const TARGET_INTERVAL: u64 = 250;

/// The learning rate falls to a small part of its first value. Without that the score stays low.
const FIRST_LEARNING_RATE: f64 = 1e-3;
const LAST_LEARNING_RATE: f64 = 3e-5;

/// Epsilon is the chance of a random action. It falls from all to few over the first part of a run,
/// and starts low for weights that can play already.
const FIRST_EPSILON: f64 = 1.0;
const FIRST_EPSILON_WHEN_RESUMED: f64 = 0.05;
const LAST_EPSILON: f64 = 0.03;
const EXPLORING_PART: f64 = 0.1;
/// Where it has crashed, the network needs to try something else.
const LEAST_EPSILON_IN_RETRY: f64 = 0.05;

pub struct Trainer {
    learner: Learner,
    replay_buffer: ReplayBuffer,
    practice: Practice,
    setting: Setting,
    random: Random,
    first_epsilon: f64,
    steps_done: u64,
    total_steps: u64,
    /// Of each step since their mean was last taken.
    losses: Vec<f32>,
}

impl Trainer {
    /// Prepares a run of so many gradient steps.
    pub fn new(
        seed: u64,
        setting: Setting,
        total_steps: u64,
        resumed: Option<Network>,
    ) -> Result<Self> {
        let mut random = Random::new(seed);
        let (network, first_epsilon) = match resumed {
            Some(network) => (network, FIRST_EPSILON_WHEN_RESUMED),
            None => (learner::untrained(&mut random)?, FIRST_EPSILON),
        };
        Ok(Self {
            learner: Learner::new(&network)?,
            replay_buffer: ReplayBuffer::default(),
            practice: Practice::new(setting, &mut random),
            setting,
            random,
            first_epsilon,
            steps_done: 0,
            total_steps,
            losses: Vec::new(),
        })
    }

    /// Plays some turns, and takes one gradient step.
    pub fn step(&mut self) -> Result<()> {
        let part_done = self.steps_done as f64 / self.total_steps as f64;
        let epsilon = interpolate(self.first_epsilon, LAST_EPSILON, part_done / EXPLORING_PART);
        let learning_rate = interpolate(FIRST_LEARNING_RATE, LAST_LEARNING_RATE, part_done);

        let network = self.learner.network()?;
        let missing_turns = WARM_UP_TURNS.saturating_sub(self.replay_buffer.len());
        for _ in 0..TURNS_PER_STEP.max(missing_turns) {
            let observation = self.practice.observation();
            let action = self.epsilon_greedy(&network, &observation, epsilon);
            let step = self.practice.play(action, &mut self.random);
            self.replay_buffer.record(observation, action, &step);
        }

        let batch = self.replay_buffer.sample(BATCH_SIZE, &mut self.random);
        let loss = self.learner.learn(&batch, learning_rate)?;
        self.losses.push(loss);
        self.steps_done += 1;
        if self.steps_done.is_multiple_of(TARGET_INTERVAL) {
            self.learner.refresh_target()?;
        }
        Ok(())
    }

    /// A random action with the chance `epsilon`, and otherwise the network's best.
    fn epsilon_greedy(
        &mut self,
        network: &Network,
        observation: &Observation,
        mut epsilon: f64,
    ) -> Action {
        if self.practice.is_retrying() {
            epsilon = epsilon.max(LEAST_EPSILON_IN_RETRY);
        }
        if f64::from(self.random.fraction()) < epsilon {
            Action::ALL[self.random.below(Action::ALL.len())]
        } else {
            network.best_action(observation)
        }
    }

    pub fn steps_done(&self) -> u64 {
        self.steps_done
    }

    /// The weights as they are.
    pub fn network(&self) -> Result<Network> {
        Ok(self.learner.network()?.trained_for(self.setting))
    }

    /// The mean loss of the steps since the last call, if there were any.
    pub fn take_mean_loss(&mut self) -> Option<f64> {
        let count = self.losses.len();
        let total: f64 = self.losses.drain(..).map(f64::from).sum();
        (count > 0).then_some(total / count as f64)
    }
}

/// Goes evenly from `first` to `last` as `part` goes from 0 to 1, and then stays there.
fn interpolate(first: f64, last: f64, part: f64) -> f64 {
    first + (last - first) * part.min(1.0)
}
