//! Brick: `games` plays episodes, and `pilots` says what to do in them.

mod games;
mod pilots;

pub use games::Games;
pub use pilots::Pilots;
