//! How the player moves.

use super::obstacle::{Crash, Obstacle};
use super::physics::{Action, DRAG, GRAVITY, MAX_SIDEWAYS, Physics, TAP_SIDEWAYS};
use super::units::{PIXEL, SCREEN_HEIGHT, SCREEN_WIDTH};

/// The camera's top stays at least this far above the player's.
pub(crate) const CAMERA_LEAD: i64 = 245 * PIXEL;

/// The player's position and speed, and the camera that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Player {
    /// The left edge.
    pub x: i64,
    /// The top edge.
    pub y: i64,
    /// The speed to the right.
    pub vx: i32,
    /// The speed downward.
    pub vy: i32,
    /// The top of the screen, which follows the player up and never down.
    pub camera: i64,
}

impl Player {
    /// Its width and height.
    pub const SIZE: i64 = 14 * PIXEL;
    pub(crate) const START: Self = Self {
        x: 137 * PIXEL,
        y: 420 * PIXEL,
        vx: 0,
        vy: 0,
        camera: 0,
    };

    /// The player one frame later.
    #[inline]
    pub(crate) fn after(self, action: Action, physics: Physics) -> Self {
        let lift = physics.lift();
        let max_vertical = physics.max_vertical();
        let (vx, vy) = match action {
            Action::Idle => (self.vx - self.vx.signum() * DRAG, self.vy + GRAVITY),
            Action::Left => (self.vx - TAP_SIDEWAYS, self.vy - lift),
            Action::Right => (self.vx + TAP_SIDEWAYS, self.vy - lift),
        };
        let vx = vx.clamp(-MAX_SIDEWAYS, MAX_SIDEWAYS);
        let vy = vy.clamp(-max_vertical, max_vertical);
        let x = self.x + i64::from(vx);
        let y = self.y + i64::from(vy);
        Self {
            x,
            y,
            vx,
            vy,
            camera: self.camera.min(y - CAMERA_LEAD),
        }
    }

    /// What it has crashed into. Touching counts.
    #[inline]
    pub(crate) fn crash(self, obstacles: impl IntoIterator<Item = Obstacle>) -> Option<Crash> {
        let right = self.x + Self::SIZE;
        let bottom = self.y + Self::SIZE;
        if bottom >= self.camera + SCREEN_HEIGHT {
            return Some(Crash::Floor);
        }
        if self.x <= 0 || right >= SCREEN_WIDTH {
            return Some(Crash::Wall);
        }
        // Bars and blocks are too far apart to be touched at once, so the first one decides.
        let touched = obstacles.into_iter().find(|obstacle| {
            self.y <= obstacle.bottom
                && bottom >= obstacle.top
                && self.x <= obstacle.right
                && right >= obstacle.left
        })?;
        if touched.is_bar {
            Some(Crash::Gate)
        } else {
            Some(Crash::Block)
        }
    }
}
