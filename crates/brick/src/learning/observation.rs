//! The screen as numbers for a network.

use crate::model::{
    GATE_SPACING, OPENING_WIDTH, Obstacle, PIXEL, Player, SCREEN_HEIGHT, SCREEN_WIDTH, Screen,
};

// The pixels that make one unit of each number, as `Observation::LAYOUT` lists them.
const SPEED_UNIT: i64 = 10;
const X_UNIT: i64 = 100;
const FLOOR_UNIT: i64 = 245;
const DX_UNIT: i64 = 50;
const DY_UNIT: i64 = 100;

const NUMBERS_FOR_PLAYER: usize = 4;
const NUMBERS_PER_OBSTACLE: usize = 3;

/// What is on the screen, as numbers of about unit size. [`LAYOUT`](Self::LAYOUT) names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Observation(pub [f32; Observation::LEN]);

impl Observation {
    /// How many numbers there are.
    pub const LEN: usize = 13;

    /// The numbers in order, each with the pixels that make one unit. `x` is measured from the
    /// middle of the screen and `floor` is the room below the player. Then come the nearest three
    /// obstacles not yet left behind: the offset to the middle of the block or of the gate's
    /// opening, and whether it is a gate.
    pub const LAYOUT: &str = concat!(
        "vx/10,vy/10,x/100,floor/245,",
        "dx0/50,dy0/100,gate0,",
        "dx1/50,dy1/100,gate1,",
        "dx2/50,dy2/100,gate2",
    );

    /// The observation of `screen`.
    pub fn of(screen: &Screen) -> Self {
        let player = screen.player;
        let mut numbers = [0.0; Self::LEN];
        let (for_player, for_obstacles) = numbers.split_at_mut(NUMBERS_FOR_PLAYER);
        for_player.copy_from_slice(&describe_player(player));

        let mut ahead = screen.obstacles.iter().filter(|obstacle| {
            // The left bar stands for the whole gate.
            let is_right_bar = obstacle.is_bar && obstacle.left > 0;
            obstacle.top <= player.y + Player::SIZE && !is_right_bar
        });
        for slot in for_obstacles.chunks_mut(NUMBERS_PER_OBSTACLE) {
            let description = match ahead.next() {
                Some(obstacle) => describe_obstacle(obstacle, player),
                // What is not in view yet counts as a block straight ahead and far off.
                None => [0.0, scaled(GATE_SPACING, DY_UNIT), 0.0],
            };
            slot.copy_from_slice(&description);
        }
        Self(numbers)
    }
}

fn describe_player(player: Player) -> [f32; NUMBERS_FOR_PLAYER] {
    let middle = player.x + Player::SIZE / 2;
    let room_below = player.camera + SCREEN_HEIGHT - (player.y + Player::SIZE);
    [
        scaled(player.vx.into(), SPEED_UNIT),
        scaled(player.vy.into(), SPEED_UNIT),
        scaled(middle - SCREEN_WIDTH / 2, X_UNIT),
        scaled(room_below, FLOOR_UNIT),
    ]
}

fn describe_obstacle(obstacle: &Obstacle, player: Player) -> [f32; NUMBERS_PER_OBSTACLE] {
    let its_middle = if obstacle.is_bar {
        obstacle.right + OPENING_WIDTH / 2
    } else {
        (obstacle.left + obstacle.right) / 2
    };
    let own_middle = player.x + Player::SIZE / 2;
    [
        scaled(its_middle - own_middle, DX_UNIT),
        scaled(player.y - obstacle.bottom, DY_UNIT),
        if obstacle.is_bar { 1.0 } else { 0.0 },
    ]
}

/// `length` in units of so many `pixels`.
fn scaled(length: i64, pixels: i64) -> f32 {
    length as f32 / (pixels * PIXEL) as f32
}
