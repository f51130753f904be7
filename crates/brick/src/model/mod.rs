//! The game itself: its rules, its levels and its state.

mod game;
mod level;
mod obstacle;
mod physics;
mod player;
mod units;

pub use game::{Game, Screen};
pub(crate) use level::{GATE_SPACING, OPENING_WIDTH, OUTERMOST_GAP_LEFTS, scoring_line};
pub use level::{Gate, Level};
pub use obstacle::{Crash, Obstacle};
pub use physics::{Action, Physics};
pub(crate) use physics::{GRAVITY, TAP_SIDEWAYS};
pub(crate) use player::CAMERA_LEAD;
pub use player::Player;
pub use units::{FRAMES_PER_SECOND, PIXEL, SCREEN_HEIGHT, SCREEN_WIDTH};
