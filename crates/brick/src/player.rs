//! How the player moves.

use crate::{Crash, Obstacle, PIXEL, SCREEN_HEIGHT, SCREEN_WIDTH};

const GRAVITY: i32 = 35;
const DRAG: i32 = 1;
pub(crate) const TAP_SIDEWAYS: i32 = 450;
const MAX_SIDEWAYS: i32 = 1000;
/// The camera's top stays at least this far above the player's.
const CAMERA_LEAD: i64 = 245 * PIXEL;

/// What the player does in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Nothing: gravity and drag act.
    Idle,
    /// A tap to the left, which also lifts.
    Left,
    /// A tap to the right, which also lifts.
    Right,
}

impl Action {
    /// All three, in the order of a [`Network`](crate::Network)'s outputs.
    pub const ALL: [Self; 3] = [Self::Idle, Self::Left, Self::Right];

    /// `.`, `L` or `R`, as in a game file.
    pub fn letter(self) -> char {
        ['.', 'L', 'R'][self as usize]
    }
}

/// The strength of a tap and the limit on climbing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Physics {
    /// The game.
    #[default]
    Classic,
    /// Stronger taps and twice the speed limit.
    Boosted,
}

impl Physics {
    /// `classic` or `boosted`, as in a game file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Boosted => "boosted",
        }
    }

    /// The physics with this [`name`](Self::name), in either case.
    pub fn named(name: &str) -> Option<Self> {
        [Self::Classic, Self::Boosted]
            .into_iter()
            .find(|physics| physics.name().eq_ignore_ascii_case(name))
    }

    /// What a tap takes from vy, and the limit on vy.
    #[inline]
    fn lift_and_limit(self) -> (i32, i32) {
        match self {
            Self::Classic => (215, 1000),
            Self::Boosted => (465, 2000),
        }
    }
}

/// All that moves.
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
        let (lift, limit) = physics.lift_and_limit();
        let (vx, vy) = match action {
            Action::Idle => (self.vx - self.vx.signum() * DRAG, self.vy + GRAVITY),
            Action::Left => (self.vx - TAP_SIDEWAYS, self.vy - lift),
            Action::Right => (self.vx + TAP_SIDEWAYS, self.vy - lift),
        };
        let (vx, vy) = (
            vx.clamp(-MAX_SIDEWAYS, MAX_SIDEWAYS),
            vy.clamp(-limit, limit),
        );
        let (x, y) = (self.x + i64::from(vx), self.y + i64::from(vy));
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
        let (right, bottom) = (self.x + Self::SIZE, self.y + Self::SIZE);
        if bottom >= self.camera + SCREEN_HEIGHT {
            return Some(Crash::Floor);
        } else if self.x <= 0 || right >= SCREEN_WIDTH {
            return Some(Crash::Wall);
        }
        // Bars and blocks are too far apart to be touched at once.
        let touches = |it: &Obstacle| {
            self.y <= it.bottom && bottom >= it.top && self.x <= it.right && right >= it.left
        };
        obstacles.into_iter().find(touches).map(|obstacle| {
            if obstacle.is_bar {
                Crash::Gate
            } else {
                Crash::Block
            }
        })
    }
}
