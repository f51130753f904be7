//! `breadth brick replay`.

use std::io::Write;
use std::path::PathBuf;

use breadth_brick::{Game, GameFile, PIXEL};
use breadth_draw::counted;
use breadth_record::{Reel, Thought};
use breadth_shell::{Result, check_outputs, note};
use clap::Args;
use serde_json::json;

use super::files::{new_reel, read_game, write_reel};
use super::report::{describe, end_of};
use crate::options::{Format, Options};
use crate::output::{Out, Streamed, WithKey, check_film_name, write_json};

#[derive(Args)]
pub struct Arguments {
    /// The game; - or nothing for standard input
    #[arg(value_name = "GAME.json")]
    file: Option<PathBuf>,
    /// Saves the game as an animated GIF
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, options: &Options, out: &mut Out) -> Result {
    let record = arguments.record.as_deref();
    check_film_name(record)?;
    check_outputs(&[record], &[arguments.file.as_deref()])?;
    let file = read_game(arguments.file.as_deref())?;

    let game = match record {
        Some(path) => {
            let mut reel = new_reel(options);
            let game = replay(&file, Some(&mut reel));
            write_reel(path, &reel, &game, options)?;
            game
        }
        None => replay(&file, None),
    };

    match options.format {
        Format::Human => {
            let physics = file.physics.name();
            writeln!(out, "Replayed on {physics} physics: {}.", describe(&game))?;
        }
        Format::Judge => writeln!(out, "{}", game.score())?,
        Format::Json => {
            let object = json!({
                "score": game.score(),
                "end": end_of(&game),
                "frame_count": game.frame_count(),
            });
            let frames = Streamed(|| frames(&file).take(game.frame_count() as usize));
            write_json(out, &WithKey(&object, "frames", Some(frames)))?;
        }
    }
    Ok(())
}

/// Plays the file's actions until they end or the player crashes.
fn replay(file: &GameFile, mut reel: Option<&mut Reel>) -> Game {
    let mut record = |game: &Game| {
        if let Some(reel) = &mut reel {
            reel.push(game.screen(), Thought::Hidden);
        }
    };
    let mut game = file.game();
    record(&game);
    for (played, &action) in file.actions.iter().enumerate() {
        if game.crash().is_some() {
            let unused = counted(file.actions.len() - played, "action");
            note(format!("the file has {unused} after the crash"));
            break;
        }
        game.step(action);
        record(&game);
    }
    game
}

/// x, y, vx and vy in pixels, and the score, after each action.
fn frames(file: &GameFile) -> impl Iterator<Item = (f64, f64, f64, f64, u32)> {
    let mut game = file.game();
    file.actions.iter().map(move |&action| {
        game.step(action);
        let player = game.player();
        let lengths = [player.x, player.y, player.vx.into(), player.vy.into()];
        let [x, y, vx, vy] = lengths.map(|length| length as f64 / PIXEL as f64);
        (x, y, vx, vy, game.score())
    })
}
