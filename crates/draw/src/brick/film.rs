//! A recorded game as a film.

use breadth_brick::FRAMES_PER_SECOND;
use breadth_record::Reel;

use super::game::brick_scene;
use crate::scene::Shot;

/// In hundredths of a second.
const LAST_FRAME_DELAY: u16 = 150;

/// The film, at the game's pace. Its last frame stays for a while, and has `banner` if the reel
/// holds the whole game.
pub fn brick_film<'a>(reel: &'a Reel, banner: &'a [String]) -> impl Iterator<Item = Shot> + 'a {
    let banner = if reel.is_cut() { &[] } else { banner };
    let frames = reel.frames().iter().enumerate();
    frames.map(move |(index, (screen, thought))| {
        if index + 1 == reel.frame_count() {
            (brick_scene(screen, thought, banner), LAST_FRAME_DELAY)
        } else {
            (brick_scene(screen, thought, &[]), delay_of(index as u32))
        }
    })
}

/// A GIF counts in hundredths of a second, and a frame is no whole number of them. Rounding each
/// frame's start, and not its length, gives 3, 3, 4, 3, 3, 4, … and so the right pace.
fn delay_of(frame: u32) -> u16 {
    let start_of = |frame: u32| frame * 100 / FRAMES_PER_SECOND;
    (start_of(frame + 1) - start_of(frame)) as u16
}
