//! Trains the DQN pilot for Brick. docs/training.md gives the recipe.

mod arguments;
mod curve;
mod evaluation;
mod files;
mod learner;
mod practice;
mod replay_buffer;
mod trainer;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use breadth_brick::{Network, Setting};
use breadth_draw::grouped;
use breadth_shell::{Failure, Progress, Result, interrupt, note, write_bytes};
use clap::Parser;
use serde_json::json;

use arguments::{Arguments, Format};
use evaluation::{EVALUATION_GATES, Evaluation, play_games};
use trainer::Trainer;

/// The network is evaluated this many times in a run, within these bounds on the steps between.
const EVALUATIONS: u64 = 24;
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
    let resumed = match &arguments.resume {
        Some(path) => Some(files::read_weights(path)?),
        None => None,
    };
    let learnt = resumed.as_ref().map(Network::setting);
    let setting = arguments.setting(learnt);
    note_setting(arguments, setting, learnt);
    let checkpoint = files::checkpoint_path(arguments, learnt == Some(setting));

    let _postponed = interrupt::postpone();
    let trainer = Trainer::new(arguments.seed, setting, arguments.steps, resumed);
    let trained = train(trainer.map_err(failed)?, arguments.steps, &checkpoint)?;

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
        let advice = format!("to continue, add --resume {}", weights.display());
        return Err(Failure::interrupted(advice));
    }
    Ok(())
}

/// Tells what the user may not expect about the `setting` to train for.
fn note_setting(arguments: &Arguments, setting: Setting, learnt: Option<Setting>) {
    if let Some(learnt) = learnt {
        let setting_of_flags = arguments.setting(None);
        if setting != learnt {
            note(format!(
                "the resumed weights have learnt {learnt}, and are retrained for {setting}"
            ));
        } else if setting != setting_of_flags {
            note(format!(
                "training goes on for {setting}, which the resumed weights have learnt"
            ));
        }
    }
    if let Some(warning) = setting.gravity_warning() {
        note(warning);
    }
}

/// Trains until the last step or Ctrl-C, and keeps the best weights so far in `checkpoint`.
fn train(mut trainer: Trainer, steps: u64, checkpoint: &Path) -> Result<Trained> {
    let interval = (steps / EVALUATIONS).clamp(MIN_INTERVAL, MAX_INTERVAL);
    let progress = Progress::new(Some(steps));

    // The first weights count too, so that resuming never makes them worse.
    let Some((first, network)) = evaluate(&mut trainer)? else {
        return Err(Failure::interrupted("nothing was trained yet"));
    };
    write_bytes(checkpoint, &network.to_bytes())?;
    let mut trained = Trained {
        steps_done: 0,
        curve: vec![first],
        best: first,
        best_network: network,
    };

    let mut score = first.results.mean_score();
    for step in 1..=steps {
        if interrupt::check().is_err() {
            break;
        }
        trainer.step().map_err(failed)?;
        if step == steps || step.is_multiple_of(interval) {
            let Some((latest, network)) = evaluate(&mut trainer)? else {
                break;
            };
            trained.curve.push(latest);
            score = latest.results.mean_score();
            // Of two that lose no game, the later has practised more.
            if score >= trained.best.results.mean_score() {
                write_bytes(checkpoint, &network.to_bytes())?;
                trained.best = latest;
                trained.best_network = network;
            }
        }
        trained.steps_done = step;
        progress.tell(step, || {
            let best_score = trained.best.results.mean_score();
            format!("mean score {score:.1}, best {best_score:.1}")
        });
    }
    Ok(trained)
}

/// Evaluates the weights as they are, and returns them too. Gives `None` after Ctrl-C.
fn evaluate(trainer: &mut Trainer) -> Result<Option<(Evaluation, Network)>> {
    let network = trainer.network().map_err(failed)?;
    let Some(results) = play_games(&network) else {
        return Ok(None);
    };
    let evaluation = Evaluation {
        step: trainer.steps_done(),
        results,
        loss: trainer.take_mean_loss(),
    };
    Ok(Some((evaluation, network)))
}

fn failed(error: candle_core::Error) -> Failure {
    Failure::system(format!("training failed: {error}"))
}

fn report(trained: &Trained, weights: &Path, format: Format) -> String {
    let best = trained.best;
    let results = best.results;
    let setting = trained.best_network.setting();
    match format {
        Format::Human => format!(
            "Training for {setting} ended at step {}. \
             The best weights, from step {}, are in {}.\n\
             They average {:.1} gates in {} games of up to {EVALUATION_GATES} and lose {}, \
             on levels not trained on.",
            grouped(trained.steps_done),
            grouped(best.step),
            weights.display(),
            results.mean_score(),
            results.games,
            results.lost
        ),
        Format::Judge => format!("{:.1}", results.mean_score()),
        Format::Json => {
            let object = json!({
                "steps": trained.steps_done,
                "best_step": best.step,
                "mean_score": results.mean_score(),
                "games": results.games,
                "lost": results.lost,
                "physics": setting.physics.name(),
                "tap_gap": setting.tap_gap,
            });
            object.to_string()
        }
    }
}
