//! `breadth brick replay`.

use std::io::Write;
use std::path::PathBuf;

use breadth_brick::{Game, GameFile, PIXEL};
use breadth_draw::counted;
use breadth_record::Thought;
use breadth_shell::{Result, check_outputs, note};
use clap::Args;
use serde_json::json;

use super::{describe, end_of, new_reel, read_game, write_reel};
use crate::options::{Format, Options};
use crate::output::{Out, Streamed, WithKey, check_film_name, write_json};

#[derive(Args)]
pub struct Arguments {
    /// The game; - or nothing for standard input
    #[arg(value_name = "GAME.json")]
    file: Option<PathBuf>,
    /// Records the game
    #[arg(long, value_name = "OUT.gif")]
    record: Option<PathBuf>,
}

pub fn run(Arguments { file, record }: &Arguments, options: &Options, out: &mut Out) -> Result {
    check_film_name(record.as_deref())?;
    check_outputs(&[record.as_deref()], &[file.as_deref()])?;
    let file = read_game(file.as_deref())?;
    let mut game = file.game();
    let mut reel = new_reel(options);
    let mut actions = file.actions.iter();
    loop {
        if record.is_some() {
            reel.push(game.screen(), Thought::Hidden);
        }
        let Some(&action) = game.crash().is_none().then(|| actions.next()).flatten() else {
            break;
        };
        game.step(action);
    }
    if actions.len() > 0 {
        note(format!(
            "the file has {} after the crash",
            counted(actions.len(), "action")
        ));
    }
    record
        .iter()
        .try_for_each(|path| write_reel(path, &reel, &game, options))?;
    match options.format {
        Format::Human => writeln!(
            out,
            "Replayed on {} physics: {}.",
            file.physics.name(),
            describe(&game)
        )?,
        Format::Judge => writeln!(out, "{}", game.score())?,
        Format::Json => {
            let object = json!({"score": game.score(), "end": end_of(&game), "frame_count": game.frame_count()});
            write_json(
                out,
                &WithKey(
                    &object,
                    "frames",
                    Some(Streamed(|| frames(&file).take(game.frame_count() as usize))),
                ),
            )?;
        }
    }
    Ok(())
}

/// x, y, vx and vy in pixels, and the score, after each action.
fn frames(file: &GameFile) -> impl Iterator<Item = (f64, f64, f64, f64, u32)> {
    file.actions
        .iter()
        .scan(file.game(), |game: &mut Game, &action| {
            game.step(action);
            let player = game.player();
            let [x, y, vx, vy] = [player.x, player.y, player.vx.into(), player.vy.into()]
                .map(|length| length as f64 / PIXEL as f64);
            Some((x, y, vx, vy, game.score()))
        })
}
