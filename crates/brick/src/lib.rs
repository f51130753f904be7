//! The arcade game Brick in exact integers, and pilots that play it by BFS, DFS or a learned network.
//!
//! ```
//! use breadth_brick::{Game, Level, Physics, Pilot, Planning};
//!
//! let mut game = Game::new(Physics::Classic, Level::from_seed(7));
//! let mut pilot = Pilot::bfs(Planning::new());
//! while game.score() < 10 {
//!     assert_eq!(game.step(pilot.act(&game.screen())?), None, "crashed");
//! }
//! # Ok::<(), breadth::Stop>(())
//! ```
//!
//! Every length is in hundredths of a pixel and every speed in those a frame, so a game is the same on every machine.
//! x grows to the right and y downward, so climbing makes y smaller. A position is a box's top-left corner.

mod environment;
mod file;
mod game;
mod level;
mod network;
mod pilot;
mod player;

pub use environment::{Environment, Observation, Step};
pub use file::GameFile;
pub use game::{Crash, Game, Screen};
pub use level::{Gate, Level, Obstacle};
pub use network::{Layer, Network};
pub use pilot::{Pilot, Plan, Planning, Probe};
pub use player::{Action, Physics, Player};

breadth_text::define_read_error!("a game file or a network");

/// One pixel.
pub const PIXEL: i64 = 100;
/// The width of the screen.
pub const SCREEN_WIDTH: i64 = 288 * PIXEL;
/// The height of the screen.
pub const SCREEN_HEIGHT: i64 = 490 * PIXEL;
/// The pace at which people play.
pub const FRAMES_PER_SECOND: u32 = 30;
