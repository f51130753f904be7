//! The loop of DQN: play a few frames, remember them, and learn from a sample of all remembered.

use breadth_brick::{Action, Environment, Network, Observation, PIXEL, Physics};
use breadth_random::Random;
use candle_core::Result;

use crate::evaluation::{Evaluation, mean_score};
use crate::learner::{self, Learner};
use crate::replay_buffer::ReplayBuffer;

/// The levels' seeds begin here, above those for evaluation and any that a person types.
const FIRST_TRAINING_SEED: u64 = 1 << 63;
const EPISODE_GATES: u32 = 100;

const FRAMES_PER_STEP: usize = 8;
/// So many frames are played before the first gradient step, to have something to sample.
const WARM_UP_FRAMES: usize = 2_000;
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
const LAST_EPSILON: f64 = 0.005;
const EXPLORING_PART: f64 = 0.1;

/// Climbing this far is rewarded like a gate, so that there is something to learn before the first
/// gate is ever reached.
const CLIMB_PER_REWARD: f32 = (245 * PIXEL) as f32;

pub struct Trainer {
    learner: Learner,
    replay_buffer: ReplayBuffer,
    environment: Environment,
    observation: Observation,
    random: Random,
    first_epsilon: f64,
    steps_done: u64,
    total_steps: u64,
    /// Of each step since the last evaluation.
    losses: Vec<f32>,
}

impl Trainer {
    /// Prepares a run of so many gradient steps.
    pub fn new(seed: u64, total_steps: u64, resumed: Option<Network>) -> Result<Self> {
        let mut random = Random::new(seed);
        let (network, first_epsilon) = match resumed {
            Some(network) => (network, FIRST_EPSILON_WHEN_RESUMED),
            None => (learner::untrained(&mut random)?, FIRST_EPSILON),
        };
        let mut environment = Environment::new(Physics::Classic, EPISODE_GATES);
        let observation = environment.reset(level_seed(&mut random));
        Ok(Self {
            learner: Learner::new(&network)?,
            replay_buffer: ReplayBuffer::default(),
            environment,
            observation,
            random,
            first_epsilon,
            steps_done: 0,
            total_steps,
            losses: Vec::new(),
        })
    }

    /// Plays a few frames, and takes one gradient step.
    pub fn step(&mut self) -> Result<()> {
        let part_done = self.steps_done as f64 / self.total_steps as f64;
        let epsilon = interpolate(self.first_epsilon, LAST_EPSILON, part_done / EXPLORING_PART);
        let learning_rate = interpolate(FIRST_LEARNING_RATE, LAST_LEARNING_RATE, part_done);

        let network = self.learner.network()?;
        let missing_frames = WARM_UP_FRAMES.saturating_sub(self.replay_buffer.len());
        for _ in 0..FRAMES_PER_STEP.max(missing_frames) {
            let action = self.epsilon_greedy(&network, epsilon);
            self.play(action);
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
    fn epsilon_greedy(&mut self, network: &Network, epsilon: f64) -> Action {
        if f64::from(self.random.fraction()) < epsilon {
            Action::ALL[self.random.below(Action::ALL.len())]
        } else {
            network.best_action(&self.observation)
        }
    }

    /// Plays one frame and remembers it. At the end of an episode it starts the next.
    fn play(&mut self, action: Action) {
        let y_before = self.environment.game().player().y;
        let mut step = self.environment.step(action);
        // The y axis points down.
        let climb = y_before - self.environment.game().player().y;
        step.reward += climb as f32 / CLIMB_PER_REWARD;
        self.replay_buffer.record(self.observation, action, &step);

        self.observation = if step.terminated || step.truncated {
            self.environment.reset(level_seed(&mut self.random))
        } else {
            step.observation
        };
    }

    /// Evaluates the weights as they are, and returns them too.
    pub fn evaluate(&mut self) -> Result<(Evaluation, Network)> {
        let network = self.learner.network()?;
        let count = self.losses.len();
        let total_loss: f64 = self.losses.drain(..).map(f64::from).sum();
        let evaluation = Evaluation {
            step: self.steps_done,
            score: mean_score(&network),
            loss: (count > 0).then_some(total_loss / count as f64),
        };
        Ok((evaluation, network))
    }
}

fn level_seed(random: &mut Random) -> u64 {
    FIRST_TRAINING_SEED + random.below(u32::MAX as usize) as u64
}

/// Goes evenly from `first` to `last` as `part` goes from 0 to 1, and then stays there.
fn interpolate(first: f64, last: f64, part: f64) -> f64 {
    first + (last - first) * part.min(1.0)
}
