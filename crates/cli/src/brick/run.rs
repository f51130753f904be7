//! `breadth brick run`.

use std::io::Write;
use std::path::{Path, PathBuf};

use breadth::Stop;
use breadth_brick::{Game, GameFile, Level, Network, Physics, Pilot, Planning};
use breadth_draw::{counted, grouped};
use breadth_shell::{
    Failure, Input, Progress, Result, check_outputs, note, place_for_partial, seconds, write_bytes,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum, value_parser};
use serde_json::{Value, json};

use super::play::Play;
use super::{MAX_FILE_BYTES, describe, end_of, new_reel, read_game, write_reel};
use crate::batch::{self, Batch};
use crate::options::{Format, Options};
use crate::output::{BOLD, DIM, Out, check_film_name, write_json};

const DEFAULT_GATES: u32 = 100;

#[derive(Args)]
pub struct Arguments {
    /// Who plays [default: bfs, or dqn with --weights]
    #[arg(long, value_enum, ignore_case = true)]
    pilot: Option<Mind>,
    /// Names the level; game i uses seed + i
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many games
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Ends a game at this score [default: 100, or the last gate of --level]
    #[arg(long, value_name = "N")]
    gates: Option<u32>,
    /// [default: classic, or that of --level]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["classic", "boosted"]).map(|name| Physics::named(&name).unwrap_or_default()))]
    physics: Option<Physics>,
    /// Makes the pilot wait this many idle frames between taps, as a person must
    #[arg(long, default_value_t = 0, value_name = "N")]
    tap_gap: u32,
    /// Keeps every distinct state, until a limit stops it
    #[arg(long)]
    exact: bool,
    /// Searches taps only
    #[arg(long)]
    no_idle: bool,
    /// Plays the level in a game file
    #[arg(long, value_name = "GAME.json")]
    level: Option<PathBuf>,
    /// Weights from breadth-train, in place of the shipped ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Saves the game, to be replayed
    #[arg(long, value_name = "GAME.json")]
    save: Option<PathBuf>,
    /// Records the game
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
    /// Draws each search, or the DQN's action values, into the recording
    #[arg(long, requires = "record")]
    display: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mind {
    Bfs,
    Dfs,
    Dqn,
}

impl Arguments {
    fn mind(&self) -> Mind {
        self.pilot.unwrap_or(if self.weights.is_some() {
            Mind::Dqn
        } else {
            Mind::Bfs
        })
    }

    fn check(&self) -> Result {
        let clashes = [
            (
                self.games > 1 && (self.save.is_some() || self.record.is_some()),
                "--save and --record take one game: choose it with --seed",
            ),
            (
                self.mind() == Mind::Dqn && (self.exact || self.no_idle),
                "the DQN pilot does not search, so it takes neither --exact nor --no-idle",
            ),
            (
                self.mind() != Mind::Dqn && self.weights.is_some(),
                "--weights is for --pilot dqn",
            ),
        ];
        clashes
            .into_iter()
            .find(|&(holds, _)| holds)
            .map_or(Ok(()), |(_, message)| Err(Failure::input(message)))?;
        check_film_name(self.record.as_deref())?;
        check_outputs(
            &[self.save.as_deref(), self.record.as_deref()],
            &[self.level.as_deref(), self.weights.as_deref()],
        )
    }

    /// A maker of pilots, one for each game.
    fn pilots(&self, options: &Options) -> Result<impl Fn() -> Pilot> {
        let planning = Planning::new()
            .exact(self.exact)
            .no_idle(self.no_idle)
            .record(self.display);
        let planning = planning.limits(if self.exact {
            options.limits_with_progress()
        } else {
            options.limits()
        });
        let network = self.weights.as_deref().map(|path| {
            let input = Input::read(Some(path), MAX_FILE_BYTES, "weights")?;
            Network::read(&input.bytes).map_err(|error| input.invalid(error))
        });
        let network = network.transpose()?;
        Ok(move || {
            let pilot = match self.mind() {
                Mind::Bfs => Pilot::bfs(planning.clone()),
                Mind::Dfs => Pilot::dfs(planning.clone()),
                Mind::Dqn => Pilot::dqn(network.clone().unwrap_or_else(Network::shipped)),
            };
            pilot.tap_gap(self.tap_gap)
        })
    }
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    arguments.check()?;
    let file = arguments
        .level
        .as_deref()
        .map(|path| read_game(Some(path)))
        .transpose()?;
    let new_pilot = arguments.pilots(options)?;
    let physics = arguments
        .physics
        .or(file.as_ref().map(|file| file.physics))
        .unwrap_or_default();
    let listed = file.as_ref().and_then(|file| file.level.gate_count());
    let gates = [arguments.gates, listed]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or(DEFAULT_GATES);
    let advice = if arguments.exact {
        "leaving out --exact: without pruning each frame nearly doubles the states"
    } else {
        ""
    };

    // The time for a recording counts from here, with its game.
    options.deadline();
    let progress = Progress::new(Some(arguments.games.saturating_mul(gates.into())));
    let (mut batch, mut scores, mut crashes) = (Batch::default(), 0_u64, 0_u64);
    for number in 0..arguments.games {
        let seed = arguments.seed.wrapping_add(number);
        let level = file
            .as_ref()
            .map_or_else(|| Level::from_seed(seed), |file| file.level.clone());
        let mut play = Play::new(
            Game::new(physics, level),
            arguments.save.is_some(),
            arguments.record.is_some().then(|| new_reel(options)),
            arguments.display,
        );
        let stop = play.until(gates, new_pilot(), options.time_limit, |score| {
            progress.tell(
                number
                    .saturating_mul(gates.into())
                    .saturating_add(score.into()),
                || format!("seed {seed}, score {score}"),
            );
        });
        let mut failure = stop
            .err()
            .map(|stop| options.stopped(stop, &play.last_stats, advice));
        let name = if file.is_some() {
            "level".into()
        } else {
            format!("seed {seed}")
        };
        if play.game.is_stalled() {
            note(format!(
                "{name}: the game was ended after a minute without a point"
            ));
        }
        if let Some(path) = &arguments.save {
            save(path, &play, stop == Err(Stop::Cancelled))?;
        }
        match arguments
            .record
            .as_ref()
            .map(|path| write_reel(path, &play.reel, &play.game, options))
        {
            Some(Err(unwritten)) if unwritten.is_stop() => failure = Some(unwritten),
            written => written.unwrap_or(Ok(()))?,
        }
        match (options.format, &failure) {
            (Format::Json, _) => write_json(out, &game_json(seed, &mut play, failure.as_ref()))?,
            (Format::Judge, Some(_)) => {}
            (Format::Judge, None) => writeln!(out, "{}", play.game.score())?,
            (Format::Human, _) => write_human(&name, &mut play, out)?,
        }
        match failure {
            Some(failure) if arguments.games == 1 => return Err(failure),
            Some(failure) => batch.stopped(
                &format!("{name}: {}", failure.message()),
                options.format,
                out,
            )?,
            None => batch.answered(),
        }
        batch::flush(out)?;
        (scores, crashes) = (
            scores + u64::from(play.game.score()),
            crashes + u64::from(play.game.crash().is_some()),
        );
    }
    if options.format == Format::Human && arguments.games > 1 {
        let (games, mean) = (
            counted(arguments.games, "game"),
            scores as f64 / arguments.games as f64,
        );
        writeln!(
            out,
            "{BOLD}{games} of up to {}: mean score {mean:.1}, {crashes} lost.{BOLD:#}",
            counted(gates, "gate")
        )?;
    }
    batch.end("games")
}

/// A game that `is_interrupted` does not replace an earlier one.
fn save(path: &Path, play: &Play, is_interrupted: bool) -> Result {
    let place = if is_interrupted {
        place_for_partial(path)
    } else {
        path.into()
    };
    write_bytes(
        &place,
        GameFile::new(&play.game, play.actions.clone())
            .to_json()
            .as_bytes(),
    )?;
    if place != path {
        note(format!(
            "{} is kept, and the unfinished game is in {}",
            path.display(),
            place.display()
        ));
    }
    Ok(())
}

fn game_json(seed: u64, play: &mut Play, failure: Option<&Failure>) -> Value {
    let [median, p99, max] = play.plan_times().map(|time| time.as_secs_f64());
    let stats = json!({"plans": play.plans(), "generated": play.generated, "plan_seconds": {"median": median, "p99": p99, "max": max}});
    let game = &play.game;
    let mut object = json!({"seed": seed, "score": game.score(), "end": end_of(game), "frame_count": game.frame_count(), "stats": stats});
    if let Some(failure) = failure {
        (object["status"], object["reason"]) = ("stopped".into(), failure.message().into());
    }
    object
}

fn write_human(name: &str, play: &mut Play, out: &mut Out) -> std::io::Result<()> {
    write!(out, "{name}: {BOLD}{}{BOLD:#}", describe(&play.game))?;
    if let Some(states) = play.generated.checked_div(play.plans()) {
        let [median, _, max] = play.plan_times().map(seconds);
        write!(
            out,
            "{DIM} ({} of {} states; median {median}, longest {max}){DIM:#}",
            counted(play.plans(), "plan"),
            grouped(states)
        )?;
    }
    writeln!(out)
}
