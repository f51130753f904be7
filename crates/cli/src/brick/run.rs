//! `breadth brick run`.

use std::io::Write;

use breadth::Stop;
use breadth_brick::{Game, GameFile, Level, Network, Physics, Setting};
use breadth_draw::counted;
use breadth_shell::{Failure, Progress, Result, note};

use super::files::{new_reel, read_game, save_game, write_reel};
use super::play::Play;
use super::report::{play_json, write_play};
use super::run_flags::Arguments;
use crate::batch::{self, Batch};
use crate::options::{Format, Options};
use crate::output::{BOLD, Out, write_json};

const DEFAULT_GATES: u32 = 100;
const EXACT_ADVICE: &str =
    "leaving out --exact: without pruning each frame nearly doubles the states";

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    arguments.check()?;
    let level_file = match &arguments.level {
        Some(path) => Some(read_game(Some(path))?),
        None => None,
    };
    let level_file = level_file.as_ref();
    let physics_of_file = level_file.map(|file| file.physics);
    let physics = arguments.physics.or(physics_of_file).unwrap_or_default();
    let network = arguments.network()?;
    note_setting(Setting::new(physics, arguments.tap_gap), network.as_ref());
    let new_pilot = arguments.pilot_maker(network, options);
    let gates = gates_to_play(arguments, level_file);

    // This starts the clock, so that the time for a recording includes its game.
    options.deadline();
    let progress = Progress::new(Some(arguments.games.saturating_mul(gates.into())));
    let mut batch = Batch::default();
    let mut total_score = 0;
    let mut crashes = 0;
    for number in 0..arguments.games {
        let seed = arguments.seed.wrapping_add(number);
        let name = match level_file {
            Some(_) => "level".into(),
            None => format!("seed {seed}"),
        };

        let mut play = new_play(seed, physics, level_file, arguments, options);
        let earlier_gates = number.saturating_mul(gates.into());
        let ending = play.until(gates, new_pilot(), options.time_limit, |score| {
            let done = earlier_gates.saturating_add(score.into());
            progress.tell(done, || format!("seed {seed}, score {score}"));
        });
        if play.game.is_stalled() {
            note(format!(
                "{name}: the game was ended after a minute without a point"
            ));
        }
        let failure = write_files(&play, ending.err(), arguments, options)?;

        match options.format {
            Format::Json => write_json(out, &play_json(seed, &play, failure.as_ref()))?,
            Format::Judge if failure.is_some() => {}
            Format::Judge => writeln!(out, "{}", play.game.score())?,
            Format::Human => write_play(&name, &play, out)?,
        }
        match failure {
            Some(failure) if arguments.games == 1 => return Err(failure),
            Some(failure) => {
                let reason = format!("{name}: {}", failure.message());
                batch.stopped(&reason, options.format, out)?;
            }
            None => batch.answered(),
        }
        batch::flush(out)?;
        total_score += u64::from(play.game.score());
        crashes += u64::from(play.game.crash().is_some());
    }

    if options.format == Format::Human && arguments.games > 1 {
        let games = counted(arguments.games, "game");
        let gates = counted(gates, "gate");
        let mean = total_score as f64 / arguments.games as f64;
        let summary = format!("{games} of up to {gates}: mean score {mean:.1}, {crashes} lost.");
        writeln!(out, "{BOLD}{summary}{BOLD:#}")?;
    }
    batch.end("games")
}

/// Tells why the pilot is going to crash, if the cause is the `setting`.
fn note_setting(setting: Setting, network: Option<&Network>) {
    if let Some(warning) = setting.gravity_warning() {
        // No training would help, so none is advised.
        note(warning);
        return;
    }
    if let Some(learnt) = network.map(Network::setting)
        && learnt != setting
    {
        let physics = setting.physics.name();
        let tap_gap = setting.tap_gap;
        note(format!(
            "the DQN has learnt {learnt}, and may do badly on {setting}. Train one with \
             `breadth-train --physics {physics} --tap-gap {tap_gap} --out FILE`, \
             and play it with --weights FILE"
        ));
    }
}

/// The score that ends a game: the flag's, but no more than the level has gates.
fn gates_to_play(arguments: &Arguments, level_file: Option<&GameFile>) -> u32 {
    let in_level = level_file.and_then(|file| file.level.gate_count());
    match (arguments.gates, in_level) {
        (Some(asked), Some(in_level)) => asked.min(in_level),
        (Some(gates), None) | (None, Some(gates)) => gates,
        (None, None) => DEFAULT_GATES,
    }
}

fn new_play(
    seed: u64,
    physics: Physics,
    level_file: Option<&GameFile>,
    arguments: &Arguments,
    options: &Options,
) -> Play {
    let level = match level_file {
        Some(file) => file.level.clone(),
        None => Level::from_seed(seed),
    };
    let mut play = Play::new(Game::new(physics, level));
    if arguments.save.is_some() {
        play.actions = Some(Vec::new());
    }
    if arguments.record.is_some() {
        play.reel = Some(new_reel(options));
        play.shows_thoughts = arguments.display;
    }
    play
}

/// Saves and records a game that has ended, perhaps by `stop`. Returns the failure to report for
/// it, if a limit or Ctrl-C cut the recording or the game short.
fn write_files(
    play: &Play,
    stop: Option<Stop>,
    arguments: &Arguments,
    options: &Options,
) -> Result<Option<Failure>> {
    if let (Some(path), Some(actions)) = (&arguments.save, &play.actions) {
        let file = GameFile::new(&play.game, actions.clone());
        save_game(path, &file, stop == Some(Stop::Cancelled))?;
    }
    if let (Some(path), Some(reel)) = (&arguments.record, &play.reel) {
        match write_reel(path, reel, &play.game, options) {
            Err(failure) if failure.is_stop() => return Ok(Some(failure)),
            written => written?,
        }
    }
    let advice = if arguments.exact { EXACT_ADVICE } else { "" };
    Ok(stop.map(|stop| options.stopped(stop, &play.last_stats, advice)))
}
