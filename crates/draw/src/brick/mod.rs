//! What a game of Brick looks like, with what its pilot is thinking.

mod film;
mod game;
mod thought;
mod viewport;

pub use film::brick_film;
pub use game::brick_scene;
