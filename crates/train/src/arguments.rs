//! The command line.

use std::path::PathBuf;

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
    #[arg(long, default_value_t = 60_000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_STEPS))]
    pub steps: u64,
    /// Goes on from these weights, which are kept unless better ones are found
    #[arg(long, value_name = "WEIGHTS")]
    pub resume: Option<PathBuf>,
    /// Writes the learning curve as .csv, .png or .svg; may be repeated
    #[arg(long, value_name = "OUT")]
    pub curve: Vec<PathBuf>,
    /// How the result is printed; judge is the bare mean score
    #[arg(long, value_enum, default_value_t = Format::Human)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Human,
    Judge,
    Json,
}
