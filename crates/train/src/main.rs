//! Trains the DQN pilot for Brick.

mod curve;
mod learner;
mod replay;
mod training;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use breadth_brick::Network;
use breadth_draw::grouped;
use breadth_shell::{
    Failure, Input, Progress, Result, check_outputs, extension, interrupt, note, place_for_partial,
    write_bytes,
};
use clap::{Parser, ValueEnum};
use serde_json::json;

use training::{EVALUATION_GAMES, EVALUATION_GATES, Training};

const MAX_WEIGHTS_BYTES: usize = 64 << 20;
/// The network is evaluated this many times in a run, within these bounds on the steps between.
const EVALUATIONS: u64 = 30;
const MIN_INTERVAL: u64 = 200;
const MAX_INTERVAL: u64 = 5_000;

/// Trains the DQN pilot for Brick on the CPU, and keeps the best weights.
#[derive(Parser)]
#[command(
    name = "breadth-train",
    version,
    after_help = "Play the result: breadth brick run --pilot dqn --weights WEIGHTS"
)]
struct Arguments {
    /// Where the best weights go, as safetensors
    #[arg(long, value_name = "WEIGHTS")]
    out: PathBuf,
    /// Names the first weights, the levels and every random choice
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Gradient steps
    #[arg(long, default_value_t = 60_000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    steps: u64,
    /// Goes on from these weights, which are kept unless better ones are found
    #[arg(long, value_name = "WEIGHTS")]
    resume: Option<PathBuf>,
    /// Writes the learning curve as .csv, .png or .svg; may be repeated
    #[arg(long, value_name = "OUT")]
    curve: Vec<PathBuf>,
    /// How the result is printed; judge is the bare mean score
    #[arg(long, value_enum, default_value_t = Format::Human)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Human,
    Judge,
    Json,
}

#[expect(unsafe_code)]
fn main() -> ExitCode {
    // Without this candle counts the processors anew for every product, which is 40% of a run's time.
    // SAFETY: no other thread exists yet.
    unsafe { std::env::set_var("RAYON_NUM_THREADS", "1") };
    breadth_shell::main(|| run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result {
    let Arguments {
        out,
        seed,
        steps,
        resume,
        curve: curve_files,
        format,
    } = arguments;
    let mut outputs = vec![Some(out.as_path())];
    for path in curve_files {
        extension(path, &curve::EXTENSIONS)?;
        outputs.push(Some(path));
    }
    check_outputs(&outputs, &[])?;
    // The weights may go where they came from, but a curve may not.
    check_outputs(&outputs[1..], &[resume.as_deref()])?;
    // Weights that go on from a file are never worse than it. Any others replace it only when the run is through.
    let goes_on_from_out = resume
        .as_ref()
        .is_some_and(|resume| resume.canonicalize().ok() == out.canonicalize().ok());
    let checkpoint = if goes_on_from_out {
        out.clone()
    } else {
        place_for_partial(out)
    };
    if checkpoint != *out {
        note(format!(
            "{0} will be replaced at the end. To go on from it instead, add --resume {0}",
            out.display()
        ));
    }
    let resumed = resume.as_deref().map(|path| {
        let input = Input::read(Some(path), MAX_WEIGHTS_BYTES, "weights")?;
        Network::read(&input.bytes).map_err(|error| input.invalid(error))
    });

    let _tidying = interrupt::postpone();
    let failed = |error| Failure::system(format!("training failed: {error}"));
    let mut training = Training::new(*seed, *steps, resumed.transpose()?).map_err(failed)?;
    let progress = Progress::new(Some(*steps));
    let (first, mut best_network) = training.evaluate().map_err(failed)?;
    let mut curve = vec![first];
    let (mut best, mut saved) = (first, false);
    for step in 1..=*steps {
        training.step().map_err(failed)?;
        let is_last = step == *steps || interrupt::check().is_err();
        if is_last || step.is_multiple_of((steps / EVALUATIONS).clamp(MIN_INTERVAL, MAX_INTERVAL)) {
            let (point, network) = training.evaluate().map_err(failed)?;
            curve.push(point);
            if point.score > best.score {
                (best, best_network, saved) = (point, network, false);
            }
            if !std::mem::replace(&mut saved, true) {
                write_bytes(&checkpoint, &best_network.to_bytes())?;
            }
        }
        progress.tell(step, || {
            format!(
                "mean score {:.1}, best {:.1}",
                curve[curve.len() - 1].score,
                best.score
            )
        });
        if is_last {
            break;
        }
    }
    drop(progress);

    let done = curve[curve.len() - 1].step;
    let is_through = done == *steps;
    if is_through && checkpoint != *out {
        write_bytes(out, &best_network.to_bytes())?;
        std::fs::remove_file(&checkpoint)
            .map_err(|error| Failure::file("remove", &checkpoint, error))?;
    }
    for path in curve_files {
        curve::write(
            &if is_through {
                path.clone()
            } else {
                place_for_partial(path)
            },
            &curve,
        )?;
    }
    let shown = if is_through { out } else { &checkpoint }.display();
    let report = match format {
        Format::Human => format!(
            "Training ended at step {}. The best weights, from step {}, are in {shown}.\n\
             They average {:.1} gates in {EVALUATION_GAMES} games of up to {EVALUATION_GATES}, on levels not trained on.",
            grouped(done),
            grouped(best.step),
            best.score
        ),
        Format::Judge => format!("{:.1}", best.score),
        Format::Json => {
            json!({"steps": done, "best_step": best.step, "mean_score": best.score}).to_string()
        }
    };
    writeln!(std::io::stdout(), "{report}")?;
    interrupt::check().map_err(|_| Failure::interrupted(format!("to go on, add --resume {shown}")))
}
