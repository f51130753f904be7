//! Reads, generates and solves mazes and grid maps.
//!
//! ```
//! use breadth_maze::{Algorithm, Answer, Maze, Moves};
//!
//! let maze = Maze::read(b"S.#\n#..\n#.E")?;
//! let ends = maze.ends(&[], &[])?;
//! let solution = breadth_maze::solve(maze.grid(), &ends.starts, &ends.goals, Moves::Four, Algorithm::Auto, Default::default());
//! let Answer::Found(route) = solution.answer else { panic!("no way through") };
//! assert_eq!(route.length().steps(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To ask many times on one grid, prepare a [`Router`]. The default feature `picture` reads pictures; a program
//! that needs none can leave it and its codecs out.

mod bits;
mod cell;
#[cfg(feature = "picture")]
mod centre_line;
mod closest;
mod distances;
mod ends;
mod generate;
mod grid;
mod kernel;
mod maze;
#[cfg(feature = "picture")]
mod raster;
mod read;
mod route;
mod router;
mod search;
mod solve;

pub use cell::{Cell, Direction, Moves};
#[cfg(feature = "picture")]
pub use centre_line::CentreLine;
pub use closest::closest;
pub use distances::Distances;
pub use ends::{Ends, EndsError, EndsRule};
pub use generate::{Kind, generate};
pub use grid::{Grid, SizeError};
pub use maze::{Form, Maze};
#[cfg(feature = "picture")]
pub use read::Pixels;
pub use read::{Case, Cases, Ink, ReadError, ReadOptions, Scenario, Scenarios, read_scenarios};
pub use route::{Answer, Length, Route};
pub use router::Router;
pub use search::{Algorithm, GridSearch, Method};
pub use solve::{Solution, solve};
