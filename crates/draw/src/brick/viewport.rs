//! Where the game's world lies in a scene.

use breadth_brick::{PIXEL, Player, SCREEN_HEIGHT, SCREEN_WIDTH};

use crate::scene::Point;

/// The game's screen, in pixels.
pub(super) const WIDTH: f32 = (SCREEN_WIDTH / PIXEL) as f32;
pub(super) const HEIGHT: f32 = (SCREEN_HEIGHT / PIXEL) as f32;

/// The part of the world that a scene shows.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    /// The world's y at the top of the screen.
    pub camera: i64,
    /// The pixels of the scene that lie above the screen.
    pub sky: f32,
}

impl Viewport {
    /// A point of the world, in the scene.
    pub fn point(self, x: i64, y: i64) -> Point {
        [
            x as f32 / PIXEL as f32,
            (y - self.camera) as f32 / PIXEL as f32 + self.sky,
        ]
    }

    /// The middle of a player whose top-left corner is at this point of the world.
    pub fn player_centre(self, x: i64, y: i64) -> Point {
        self.point(x + Player::SIZE / 2, y + Player::SIZE / 2)
    }
}
