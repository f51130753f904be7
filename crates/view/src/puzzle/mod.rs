//! The Puzzle tab. Its `view` shows the `board` with the moves of the `game` so far, and the search
//! `tree` from where the game began. The `solver` finds hints, and the `controls` have the field
//! for a `typed` board. Its `address` describes it.

mod address;
mod board;
mod controls;
mod game;
mod solver;
mod tree;
mod typed;
mod view;

pub use solver::run_solver;
pub use view::PuzzleView;
