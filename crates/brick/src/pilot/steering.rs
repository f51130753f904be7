//! Where a pilot would like to be: in line with the next opening.

use crate::model::{
    Action, OPENING_WIDTH, OUTERMOST_GAP_LEFTS, Obstacle, PIXEL, Physics, Player, SCREEN_WIDTH,
};

/// The aim while the next opening is not in view. From here either side is equally near.
pub const AVERAGE_MIDDLE: i64 = {
    let [leftmost, rightmost] = OUTERMOST_GAP_LEFTS;
    (leftmost + rightmost) / 2 + OPENING_WIDTH / 2
};

/// A depth-first search steers for where it would be this many frames on.
const STEERING_FRAMES: i64 = 5;
/// The player is on course if it heads for less than this from its aim.
const COURSE_TOLERANCE: i64 = 15 * PIXEL;

/// A frame is judged by where the player would be this many frames on, so that speed toward the aim
/// counts for it.
const PENALTY_FRAMES: i64 = 2;
/// Penalties are weighed against height. With this divisor, a frame that is 30 px off its aim costs
/// about as much as a pixel of climbing, so a pilot hardly slows down for them.
const PENALTY_DIVISOR: i64 = 10;

/// All three actions, the one that steers best first.
pub fn steered_actions(player: Player, physics: Physics, obstacles: &[Obstacle]) -> [Action; 3] {
    let aim = aim_above(player.y + Player::SIZE, obstacles);
    let off_course = middle_after(STEERING_FRAMES, player) - aim;
    let (toward, away) = if off_course > 0 {
        (Action::Left, Action::Right)
    } else {
        (Action::Right, Action::Left)
    };
    // On course and climbing well, a tap would only throw it off.
    let is_on_course = off_course.abs() < COURSE_TOLERANCE;
    if is_on_course && -player.vy > coasting_climb(physics) {
        [Action::Idle, toward, away]
    } else {
        [toward, away, Action::Idle]
    }
}

/// Climbing faster than this, a player that is on course needs no tap.
fn coasting_climb(physics: Physics) -> i32 {
    match physics {
        Physics::Classic => 600,
        // Just under the top speed, to which the taps for steering would bring it back anyway.
        Physics::Boosted => 1900,
    }
}

/// What a frame adds to the penalty of a way: the square of its distance from the aim. Of the ways
/// past what is in view, the one with the least has most room to dodge what comes next.
#[inline]
pub fn frame_penalty(player: Player, obstacles: &[Obstacle]) -> u32 {
    let y = player.y + PENALTY_FRAMES * i64::from(player.vy);
    let off_course = middle_after(PENALTY_FRAMES, player) - aim_above(y, obstacles);
    // A level made by hand may put an opening anywhere, and the sum must not overflow.
    let pixels = off_course.abs().min(SCREEN_WIDTH) / PIXEL;
    (pixels * pixels / PENALTY_DIVISOR) as u32
}

/// The middle of the first opening at `y` or above.
#[inline]
fn aim_above(y: i64, obstacles: &[Obstacle]) -> i64 {
    let is_bar_ahead = |obstacle: &&Obstacle| obstacle.is_bar && obstacle.top <= y;
    match obstacles.iter().find(is_bar_ahead) {
        Some(left_bar) => left_bar.right + OPENING_WIDTH / 2,
        None => AVERAGE_MIDDLE,
    }
}

/// The x of the player's middle after so many frames at its present speed.
#[inline]
fn middle_after(frames: i64, player: Player) -> i64 {
    player.x + Player::SIZE / 2 + frames * i64::from(player.vx)
}
