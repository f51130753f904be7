//! Reads, generates and solves mazes and grid maps.
//!
//! ```
//! use breadth_maze::{Algorithm, Answer, Ends, Limits, Maze, Moves, solve};
//!
//! let maze = Maze::read(b"S.#\n#..\n#.E")?;
//! let Ends { starts, goals, .. } = maze.ends(&[], &[])?;
//! let solution = solve(maze.grid(), &starts, &goals, Moves::Four, Algorithm::Auto, Limits::new());
//! let Answer::Found(route) = solution.answer else { panic!("no way through") };
//! assert_eq!(route.length().steps(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To ask many times on one grid, prepare a [`Router`]. The default feature `picture` reads
//! pictures; a program that needs none can leave it and its codecs out.
//!
//! The types of the engine that appear here, such as [`Limits`] and [`Observer`], are re-exported.

#![warn(missing_debug_implementations)]

mod bits;
mod ends;
mod generate;
mod grid;
mod labelling;
mod maze;
#[cfg(feature = "picture")]
mod raster;
mod read;
mod route;
mod search;
mod sight;
mod terrain;

#[cfg(feature = "picture")]
mod centre_line;

#[doc(no_inline)]
pub use breadth::{Cancel, Event, Fate, Limits, Observer, Side, Stats, Stop};

#[cfg(feature = "picture")]
pub use centre_line::CentreLine;
pub use ends::{Ends, EndsError, EndsRule, Starts};
pub use generate::{Kind, generate};
pub use grid::{Cell, Direction, Grid, Moves, SizeError};
pub use maze::{Form, Maze};
#[cfg(feature = "picture")]
pub use read::Pixels;
pub use read::{Case, Cases, Ink, ReadError, ReadOptions, Scenario, Scenarios, read_scenarios};
pub use route::{Answer, Length, Route};
pub use search::{
    Algorithm, CountError, Distances, FlowField, GridSearch, Method, OwnedRouter, PathCount,
    Regions, Router, Solution, closest, solve,
};
pub use terrain::{Costs, CostsError, Movement, Terrain};
