//! `breadth brick`.

mod play;
mod replay;
mod run;

use std::path::Path;

use breadth_brick::{Game, GameFile};
use breadth_draw::{brick_film, counted};
use breadth_record::Reel;
use breadth_shell::{Input, Result, note};
use clap::Subcommand;

use crate::options::Options;
use crate::output::{FILM_BYTES, Out, write_film};

const MAX_FILE_BYTES: usize = 256 << 20;

#[derive(Subcommand)]
pub enum Command {
    /// Has a pilot play, as fast as it can
    Run(run::Arguments),
    /// Plays the actions in a game file
    Replay(replay::Arguments),
}

impl Command {
    pub fn run(&self, options: &Options, out: &mut Out) -> Result {
        match self {
            Self::Run(arguments) => run::run(arguments, options, out),
            Self::Replay(arguments) => replay::run(arguments, options, out),
        }
    }
}

fn read_game(path: Option<&Path>) -> Result<GameFile> {
    let input = Input::read(path, MAX_FILE_BYTES, "a game file")?;
    GameFile::read(&input.bytes)
        .inspect(|file| file.notes.iter().for_each(note))
        .map_err(|error| input.invalid(error))
}

/// The value of the key `end`.
fn end_of(game: &Game) -> String {
    game.crash()
        .map_or("alive".into(), |crash| crash.to_string())
}

fn describe(game: &Game) -> String {
    let end = game
        .crash()
        .map_or("alive".into(), |crash| format!("crashed into the {crash}"));
    format!(
        "score {}, {end} after {}",
        game.score(),
        counted(game.frame_count(), "frame")
    )
}

/// An empty reel that holds no more than the memory limit allows.
fn new_reel(options: &Options) -> Reel {
    Reel::within(options.memory().saturating_sub(FILM_BYTES / 2) / 2)
}

fn write_reel(path: &Path, reel: &Reel, game: &Game, options: &Options) -> Result {
    if reel.is_cut() {
        note(format!(
            "the recording ends after its first {} frames",
            reel.frame_count()
        ));
    }
    let banner = game.crash().map_or(Vec::new(), |crash| {
        vec!["Game over".into(), format!("Crashed into the {crash}")]
    });
    write_film(path, brick_film(reel, &banner), options.deadline())
}
