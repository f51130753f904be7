//! Recording a game of Brick, with what its pilot is thinking.

mod reel;
mod thought;

pub use reel::Reel;
pub use thought::{GROWING_FRAMES, Thought};
