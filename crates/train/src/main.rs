//! Trains the DQN pilot for Brick. docs/training.md gives the recipe.

mod arguments;
mod curve;
mod evaluation;
mod files;
mod learner;
mod replay_buffer;
mod trainer;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use breadth_brick::Network;
use breadth_draw::grouped;
use breadth_shell::{Failure, Progress, Result, interrupt, write_bytes};
use clap::Parser;
use serde_json::json;

use arguments::{Arguments, Format};
use evaluation::{EVALUATION_GAMES, EVALUATION_GATES, Evaluation};
use trainer::Trainer;

/// The network is evaluated this many times in a run, within these bounds on the steps between.
const EVALUATIONS: u64 = 30;
const MIN_INTERVAL: u64 = 200;
const MAX_INTERVAL: u64 = 5_000;

/// What a run of training came to.
struct Trained {
    /// Fewer than were asked for after Ctrl-C.
    steps_done: u64,
    curve: Vec<Evaluation>,
    best: Evaluation,
    best_network: Network,
}

#[expect(unsafe_code)]
fn main() -> ExitCode {
    // Without this candle counts the processors anew for every product, which is 40% of the time.
    // SAFETY: no other thread exists yet.
    unsafe { std::env::set_var("RAYON_NUM_THREADS", "1") };
    breadth_shell::main(|| run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result {
    files::check_names(arguments)?;
    let checkpoint = files::checkpoint_path(arguments);
    let resumed = match &arguments.resume {
        Some(path) => Some(files::read_weights(path)?),
        None => None,
    };

    let _postponed = interrupt::postpone();
    let trained = train(arguments, resumed, &checkpoint)?;

    let is_finished = trained.steps_done == arguments.steps;
    let weights = if is_finished {
        files::replace_weights(&arguments.out, &checkpoint, &trained.best_network)?;
        &arguments.out
    } else {
        &checkpoint
    };
    files::write_curves(&arguments.curve, &trained.curve, is_finished)?;
    let report = report(&trained, weights, arguments.format);
    writeln!(std::io::stdout(), "{report}")?;

    if interrupt::check().is_err() {
        let advice = format!("to go on, add --resume {}", weights.display());
        return Err(Failure::interrupted(advice));
    }
    Ok(())
}

/// Trains until the last step or Ctrl-C, and keeps the best weights so far in `checkpoint`.
fn train(arguments: &Arguments, resumed: Option<Network>, checkpoint: &Path) -> Result<Trained> {
    let failed = |error| Failure::system(format!("training failed: {error}"));
    let steps = arguments.steps;
    let interval = (steps / EVALUATIONS).clamp(MIN_INTERVAL, MAX_INTERVAL);
    let mut trainer = Trainer::new(arguments.seed, steps, resumed).map_err(failed)?;
    let progress = Progress::new(Some(steps));

    // The first weights count too, so that resuming never makes them worse.
    let (mut latest, mut best_network) = trainer.evaluate().map_err(failed)?;
    let mut best = latest;
    let mut is_best_saved = false;
    let mut curve = vec![latest];

    for step in 1..=steps {
        trainer.step().map_err(failed)?;
        let is_last = step == steps || interrupt::check().is_err();
        if is_last || step.is_multiple_of(interval) {
            let (evaluation, network) = trainer.evaluate().map_err(failed)?;
            latest = evaluation;
            curve.push(latest);
            if latest.score > best.score {
                best = latest;
                best_network = network;
                is_best_saved = false;
            }
            if !is_best_saved {
                write_bytes(checkpoint, &best_network.to_bytes())?;
                is_best_saved = true;
            }
        }
        progress.tell(step, || {
            format!("mean score {:.1}, best {:.1}", latest.score, best.score)
        });
        if is_last {
            break;
        }
    }
    Ok(Trained {
        steps_done: latest.step,
        curve,
        best,
        best_network,
    })
}

fn report(trained: &Trained, weights: &Path, format: Format) -> String {
    let best = trained.best;
    match format {
        Format::Human => format!(
            "Training ended at step {}. The best weights, from step {}, are in {}.\n\
             They average {:.1} gates in {EVALUATION_GAMES} games of up to {EVALUATION_GATES}, \
             on levels not trained on.",
            grouped(trained.steps_done),
            grouped(best.step),
            weights.display(),
            best.score
        ),
        Format::Judge => format!("{:.1}", best.score),
        Format::Json => {
            let object = json!({
                "steps": trained.steps_done,
                "best_step": best.step,
                "mean_score": best.score,
            });
            object.to_string()
        }
    }
}
