//! The learning curve as a file.

use std::io::{self, Write};
use std::path::Path;

use breadth_shell::{Failure, Result, extension, write_bytes};

use crate::training::{EVALUATION_GATES, Point};

pub const EXTENSIONS: [&str; 3] = ["csv", "png", "svg"];

pub fn write(path: &Path, curve: &[Point]) -> Result {
    let kind = extension(path, &EXTENSIONS)?;
    let points: Vec<[f32; 2]> = curve
        .iter()
        .map(|point| [point.step as f32, point.score as f32])
        .collect();
    let title =
        format!("Mean score in games of up to {EVALUATION_GATES} gates, on levels not trained on");
    let chart = breadth_draw::chart(&title, "gradient steps", &points);
    // In memory first, so that it is also written after Ctrl-C.
    let mut bytes = Vec::new();
    let file = &mut bytes;
    let drawn: io::Result<()> = match kind {
        "png" => chart.write_png(file),
        "svg" => chart.write_svg(file),
        _ => {
            writeln!(file, "step,mean_score,loss")?;
            curve.iter().try_for_each(|Point { step, score, loss }| {
                writeln!(
                    file,
                    "{step},{score:.2},{}",
                    loss.map_or(String::new(), |loss| format!("{loss:.6}"))
                )
            })
        }
    };
    drawn.map_err(|error| Failure::file("write", path, error))?;
    write_bytes(path, &bytes)
}
