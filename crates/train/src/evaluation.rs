//! How well a network plays, on levels that it is never trained on.

use breadth_brick::{Environment, Network, Physics};

pub const EVALUATION_GAMES: u64 = 40;
pub const EVALUATION_GATES: u32 = 500;
/// The seed of the first level. It is far above any that a person types, and below the trainer's.
const FIRST_EVALUATION_SEED: u64 = 1 << 62;

/// One point of the learning curve.
#[derive(Clone, Copy)]
pub struct Evaluation {
    /// The gradient steps taken before it.
    pub step: u64,
    pub score: f64,
    /// The mean since the evaluation before, if there was one.
    pub loss: Option<f64>,
}

/// Plays the evaluation levels, always with the action that the network values most.
pub fn mean_score(network: &Network) -> f64 {
    let mut environment = Environment::new(Physics::Classic, EVALUATION_GATES);
    let mut total = 0;
    for game in 0..EVALUATION_GAMES {
        let mut observation = environment.reset(FIRST_EVALUATION_SEED + game);
        loop {
            let step = environment.step(network.best_action(&observation));
            if step.terminated || step.truncated {
                break;
            }
            observation = step.observation;
        }
        total += environment.game().score();
    }
    f64::from(total) / EVALUATION_GAMES as f64
}
