//! `breadth graph distances` as a whole process.

use std::path::Path;

use serde_json::Value;

use crate::measure::Result;
use crate::program::{command, watch_to_end};

const ROUNDS: usize = 3;

/// The best of a few runs.
pub struct Figures {
    pub seconds: f64,
    pub peak_bytes: f64,
}

/// Runs the program on `file`, and checks that it finds these `layers` from `start`.
pub fn measure(program: &Path, file: &Path, start: u32, layers: &[usize]) -> Result<Figures> {
    let arguments = format!("graph distances --from {start} --summary --format json");
    let mut figures = Figures {
        seconds: f64::INFINITY,
        peak_bytes: 0.0,
    };
    for _ in 0..ROUNDS {
        let mut command = command(program, &arguments, None)?;
        command.arg(file);
        let measured = watch_to_end(command)?;
        let answer: Value = serde_json::from_str(&measured.output)?;
        assert_eq!(answer["layers"], Value::from(layers), "the layers differ");
        figures.seconds = figures.seconds.min(measured.seconds);
        figures.peak_bytes = figures.peak_bytes.max(measured.megabytes * 1e6);
    }
    Ok(figures)
}
