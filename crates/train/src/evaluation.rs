//! How well a network plays, on levels that it is never trained on.

use breadth_brick::{Environment, Network};
use breadth_shell::interrupt;

pub const EVALUATION_GATES: u32 = 500;
/// The seed of the first level. It is far above any that a person types, and below the trainer's.
const FIRST_EVALUATION_SEED: u64 = 1 << 62;

/// Good networks differ only in rare losses, so it takes many games to tell them apart. To save
/// time, a network plays the further games only until it has lost a few.
const MIN_GAMES: u32 = 40;
const MAX_GAMES: u32 = 500;
const ENOUGH_LOST: u32 = 3;

/// One point of the learning curve.
#[derive(Clone, Copy)]
pub struct Evaluation {
    /// The gradient steps taken before it.
    pub step: u64,
    pub results: Results,
    /// The mean since the evaluation before, if there was one.
    pub loss: Option<f64>,
}

/// What came of a network's games.
#[derive(Clone, Copy, Default)]
pub struct Results {
    pub games: u32,
    /// The games that ended short of the last gate.
    pub lost: u32,
    gates: u32,
}

impl Results {
    pub fn mean_score(self) -> f64 {
        f64::from(self.gates) / f64::from(self.games)
    }

    fn are_enough(self) -> bool {
        let has_lost_enough = self.games >= MIN_GAMES && self.lost >= ENOUGH_LOST;
        has_lost_enough || self.games == MAX_GAMES
    }
}

/// Plays the evaluation levels in the network's own setting. Gives `None` after Ctrl-C, since
/// fewer games would flatter it.
pub fn play_games(network: &Network) -> Option<Results> {
    let mut results = Results::default();
    while !results.are_enough() {
        interrupt::check().ok()?;
        let score = play_game(network, FIRST_EVALUATION_SEED + u64::from(results.games));
        results.games += 1;
        results.gates += score;
        if score < EVALUATION_GATES {
            results.lost += 1;
        }
    }
    Some(results)
}

/// The score of a game in which the network always takes the action that it values most.
fn play_game(network: &Network, seed: u64) -> u32 {
    let setting = network.setting();
    let mut environment =
        Environment::new(setting.physics, EVALUATION_GATES).tap_gap(setting.tap_gap);
    let mut observation = environment.reset(seed);
    loop {
        let step = environment.step(network.best_action(&observation));
        if step.terminated || step.truncated {
            return environment.game().score();
        }
        observation = step.observation;
    }
}
