//! The command line.

use std::path::PathBuf;

use breadth_brick::{Physics, Setting};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, ValueEnum};

const MAX_STEPS: u64 = 1_000_000_000;

/// Trains the DQN pilot for Brick on the CPU, and keeps the best weights.
#[derive(Parser)]
#[command(
    name = "breadth-train",
    version,
    after_help = "Play the result: breadth brick run --pilot dqn --weights WEIGHTS"
)]
pub struct Arguments {
    /// Where the best weights go, as safetensors
    #[arg(long, value_name = "WEIGHTS")]
    pub out: PathBuf,
    /// Names the first weights, the levels and every random choice
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Gradient steps
    #[arg(long, default_value_t = 120_000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_STEPS))]
    pub steps: u64,
    /// [default: classic, or that of --resume]
    #[arg(long, ignore_case = true, value_parser = physics_parser())]
    physics: Option<Physics>,
    /// Makes the pilot wait this many idle frames between taps [default: 0, or that of --resume]
    #[arg(long, value_name = "N")]
    tap_gap: Option<u32>,
    /// Goes on from these weights, which are kept unless later ones play at least as well
    #[arg(long, value_name = "WEIGHTS")]
    pub resume: Option<PathBuf>,
    /// Writes the learning curve as .csv, .png or .svg; may be repeated
    #[arg(long, value_name = "OUT")]
    pub curve: Vec<PathBuf>,
    /// How the result is printed; judge is the bare mean score
    #[arg(long, value_enum, default_value_t = Format::Human)]
    pub format: Format,
}

fn physics_parser() -> impl TypedValueParser<Value = Physics> {
    let names = PossibleValuesParser::new(["classic", "boosted"]);
    names.map(|name| Physics::named(&name).unwrap_or_default())
}

impl Arguments {
    /// What to train for. What the flags leave open stays as the resumed weights have `learnt` it.
    pub fn setting(&self, learnt: Option<Setting>) -> Setting {
        let default = learnt.unwrap_or_default();
        let physics = self.physics.unwrap_or(default.physics);
        let tap_gap = self.tap_gap.unwrap_or(default.tap_gap);
        Setting::new(physics, tap_gap)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Human,
    Judge,
    Json,
}
