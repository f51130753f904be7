//! Records a search or a game, so that any moment of it can be shown.
//!
//! A [`Recording`] runs one of the engine's searches in slices, with a [`Trace`] as its observer.
//! A [`Reel`] keeps the frames of a game of Brick. What they look like is for `breadth-draw` to
//! say.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod algorithm;
mod brick;
mod recording;
mod trace;

pub use algorithm::{Algorithm, FrontierKind};
pub use brick::{GROWING_FRAMES, Reel, Thought};
pub use recording::{Ending, FoundPath, PathCost, Recording};
pub use trace::{Line, Moment, Node, Stride, Trace};
