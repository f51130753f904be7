//! The learning curve as a file.

use std::io::{self, Write};
use std::path::Path;

use breadth_shell::{Failure, Result, extension, write_bytes};

use crate::evaluation::{EVALUATION_GATES, Evaluation};

pub const EXTENSIONS: [&str; 3] = ["csv", "png", "svg"];

pub fn write(path: &Path, curve: &[Evaluation]) -> Result {
    let title =
        format!("Mean score in games of up to {EVALUATION_GATES} gates, on levels not trained on");
    let points: Vec<[f32; 2]> = curve
        .iter()
        .map(|it| [it.step as f32, it.results.mean_score() as f32])
        .collect();
    let chart = breadth_draw::chart(&title, "gradient steps", &points);

    // In memory first, so that it is also written after Ctrl-C.
    let mut bytes = Vec::new();
    let written = match extension(path, &EXTENSIONS)? {
        "png" => chart.write_png(&mut bytes),
        "svg" => chart.write_svg(&mut bytes),
        _ => write_csv(curve, &mut bytes),
    };
    written.map_err(|error| Failure::file("write", path, error))?;
    write_bytes(path, &bytes)
}

fn write_csv(curve: &[Evaluation], file: &mut impl Write) -> io::Result<()> {
    writeln!(file, "step,mean_score,loss")?;
    for Evaluation {
        step,
        results,
        loss,
    } in curve
    {
        let score = results.mean_score();
        match loss {
            Some(loss) => writeln!(file, "{step},{score:.2},{loss:.6}")?,
            None => writeln!(file, "{step},{score:.2},")?,
        }
    }
    Ok(())
}
