//! What a board and its search tree look like.
//!
//! The `film` shows the first layers of a tree (`tree`, `tree_layout`), and the window all of it
//! (`whole_tree`). Both draw a node as a `small_board`.

mod board;
mod film;
mod small_board;
mod still;
mod tree;
mod tree_layout;
mod whole_tree;

pub use board::{board_layout, board_scene};
pub use film::puzzle_film;
pub use still::{board_picture, solution_picture};
pub use whole_tree::SearchTree;
