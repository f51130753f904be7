//! Game files, weights and recordings.

use std::path::Path;

use breadth_brick::{Game, GameFile, Network};
use breadth_draw::brick_film;
use breadth_record::Reel;
use breadth_shell::{Input, Result, note, place_for_partial, write_bytes};

use crate::options::Options;
use crate::output::{FILM_BYTES, write_film};

const MAX_FILE_BYTES: usize = 256 << 20;

pub fn read_game(path: Option<&Path>) -> Result<GameFile> {
    let input = Input::read(path, MAX_FILE_BYTES, "a game file")?;
    let file = GameFile::read(&input.bytes).map_err(|error| input.invalid(error))?;
    for message in &file.notes {
        note(message);
    }
    Ok(file)
}

pub fn read_weights(path: &Path) -> Result<Network> {
    let input = Input::read(Some(path), MAX_FILE_BYTES, "weights")?;
    Network::read(&input.bytes).map_err(|error| input.invalid(error))
}

/// Saves a game. One that was interrupted does not replace an earlier file.
pub fn save_game(path: &Path, file: &GameFile, is_interrupted: bool) -> Result {
    let target = if is_interrupted {
        place_for_partial(path)
    } else {
        path.into()
    };
    write_bytes(&target, file.to_json().as_bytes())?;
    if target != path {
        let kept = path.display();
        let unfinished = target.display();
        note(format!(
            "{kept} is kept, and the unfinished game is in {unfinished}"
        ));
    }
    Ok(())
}

/// An empty reel that holds no more than the memory limit allows: half of what the encoder leaves.
pub fn new_reel(options: &Options) -> Reel {
    let left = options.memory().saturating_sub(FILM_BYTES / 2);
    Reel::within(left / 2)
}

/// Writes the recording of `game`, with a banner at its end if it crashed.
pub fn write_reel(path: &Path, reel: &Reel, game: &Game, options: &Options) -> Result {
    if reel.is_cut() {
        let frames = reel.frame_count();
        note(format!(
            "the recording ends after its first {frames} frames"
        ));
    }
    let banner = match game.crash() {
        Some(crash) => vec!["Game over".into(), format!("Crashed into the {crash}")],
        None => Vec::new(),
    };
    write_film(path, brick_film(reel, &banner), options.deadline())
}
