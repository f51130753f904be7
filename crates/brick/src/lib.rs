//! The arcade game Brick in exact integers, and pilots that play it by BFS, DFS or a learned
//! network.
//!
//! ```
//! use breadth_brick::{Game, Level, Physics, Pilot, Planning};
//!
//! let mut game = Game::new(Physics::Classic, Level::from_seed(7));
//! let mut pilot = Pilot::bfs(Planning::new());
//! while game.score() < 10 {
//!     assert_eq!(game.step(pilot.act(&game.screen())?), None, "crashed");
//! }
//! # Ok::<(), breadth_brick::Stop>(())
//! ```
//!
//! Every length is in hundredths of a pixel, and every speed in hundredths of a pixel a frame, so a
//! game is the same on every machine. x grows to the right and y downward, so climbing makes y
//! smaller. A position is a box's top-left corner.

mod error;
mod file;
mod learning;
mod model;
mod pilot;

pub use breadth::{Cancel, Limits, Stats, Stop};

pub use error::ReadError;
pub use file::GameFile;
pub use learning::{Environment, Layer, Network, Observation, Setting, Step};
pub use model::{
    Action, Crash, FRAMES_PER_SECOND, Game, Gate, Level, Obstacle, PIXEL, Physics, Player,
    SCREEN_HEIGHT, SCREEN_WIDTH, Screen,
};
pub use pilot::{Pilot, Plan, Planning, Probe};
