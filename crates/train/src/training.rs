//! Playing, remembering and learning, in turn.

use breadth_brick::{Action, Environment, Network, Observation, PIXEL, Physics, Step};
use breadth_random::Random;
use candle_core::Result;

use crate::learner::{self, Learner};
use crate::replay::Replay;

pub const EVALUATION_GAMES: u64 = 40;
pub const EVALUATION_GATES: u32 = 500;
/// Levels for training and for evaluation have ranges of their own, far above any seed that a person types.
const TRAINING_LEVELS: u64 = 1 << 63;
const EVALUATION_LEVELS: u64 = 1 << 62;

const EPISODE_GATES: u32 = 100;
const FRAMES_PER_STEP: usize = 8;
const FIRST_FRAMES: usize = 2_000;
const BATCH: usize = 128;
const TARGET_INTERVAL: u64 = 250;
/// The learning rate falls to a small part of its first value. Without that the score stays low.
const FIRST_RATE: f64 = 1e-3;
const LAST_RATE: f64 = 3e-5;
/// Random actions fall from all to few over this part of a run.
const EXPLORING_PART: f64 = 0.1;
const LAST_RANDOM_SHARE: f64 = 0.005;
/// Climbing this far is paid like a gate, so that there is something to learn before the first gate is ever reached.
const PAID_CLIMB: f32 = (245 * PIXEL) as f32;

/// One evaluation.
#[derive(Clone, Copy)]
pub struct Point {
    pub step: u64,
    pub score: f64,
    /// The mean since the evaluation before, if there was one.
    pub loss: Option<f64>,
}

pub struct Training {
    learner: Learner,
    replay: Replay,
    environment: Environment,
    observation: Observation,
    random: Random,
    first_random_share: f64,
    step: u64,
    steps: u64,
    losses: Vec<f32>,
}

impl Training {
    /// A run of `steps` gradient steps.
    pub fn new(seed: u64, steps: u64, resumed: Option<Network>) -> Result<Self> {
        let mut random = Random::new(seed);
        let first_random_share = if resumed.is_some() { 0.05 } else { 1.0 };
        let learner = Learner::new(&resumed.map_or_else(|| learner::untrained(&mut random), Ok)?)?;
        let mut environment = Environment::new(Physics::Classic, EPISODE_GATES);
        let observation = environment.reset(training_level(&mut random));
        let (replay, losses) = (Replay::default(), Vec::new());
        Ok(Self {
            learner,
            replay,
            environment,
            observation,
            random,
            first_random_share,
            step: 0,
            steps,
            losses,
        })
    }

    /// Plays a few frames, and takes one gradient step.
    pub fn step(&mut self) -> Result<()> {
        let done = self.step as f64 / self.steps as f64;
        let random_share = between(
            self.first_random_share,
            LAST_RANDOM_SHARE,
            done / EXPLORING_PART,
        );
        let network = self.learner.network()?;
        for _ in 0..FRAMES_PER_STEP.max(FIRST_FRAMES.saturating_sub(self.replay.len())) {
            let explores = f64::from(self.random.fraction()) < random_share;
            let action = if explores {
                Action::ALL[self.random.below(3)]
            } else {
                network.best_action(&self.observation)
            };
            self.play(action);
        }
        let batch = self.replay.sample(BATCH, &mut self.random);
        self.losses.push(
            self.learner
                .learn(&batch, between(FIRST_RATE, LAST_RATE, done))?,
        );
        self.step += 1;
        if self.step.is_multiple_of(TARGET_INTERVAL) {
            self.learner.refresh_target()
        } else {
            Ok(())
        }
    }

    fn play(&mut self, action: Action) {
        let y = self.environment.game().player().y;
        let mut step = self.environment.step(action);
        step.reward += (y - self.environment.game().player().y) as f32 / PAID_CLIMB;
        self.replay.record(self.observation, action, &step);
        self.observation = if is_last(&step) {
            self.environment.reset(training_level(&mut self.random))
        } else {
            step.observation
        };
    }

    /// Plays the evaluation levels with the weights as they are.
    pub fn evaluate(&mut self) -> Result<(Point, Network)> {
        let network = self.learner.network()?;
        let mut environment = Environment::new(Physics::Classic, EVALUATION_GATES);
        let mut total = 0;
        for game in 0..EVALUATION_GAMES {
            let first = environment.reset(EVALUATION_LEVELS + game);
            let mut step = environment.step(network.best_action(&first));
            while !is_last(&step) {
                step = environment.step(network.best_action(&step.observation));
            }
            total += environment.game().score();
        }
        let count = self.losses.len();
        let loss =
            (count > 0).then(|| self.losses.drain(..).map(f64::from).sum::<f64>() / count as f64);
        Ok((
            Point {
                step: self.step,
                score: f64::from(total) / EVALUATION_GAMES as f64,
                loss,
            },
            network,
        ))
    }
}

fn is_last(step: &Step) -> bool {
    step.terminated || step.truncated
}

fn training_level(random: &mut Random) -> u64 {
    TRAINING_LEVELS + random.below(u32::MAX as usize) as u64
}

fn between(first: f64, last: f64, part: f64) -> f64 {
    first + (last - first) * part.min(1.0)
}
