//! What a board and the first layers of its search tree look like.

mod board;
mod film;
mod tree;
mod tree_layout;

pub use board::{board_layout, board_scene};
pub use film::puzzle_film;
pub use tree::tree_scene;
