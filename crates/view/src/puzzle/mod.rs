//! The puzzle mode: its `state`, the `controls` under the board, the `view` that puts them beside
//! the search tree, and the solver's `hints`.

mod controls;
mod hints;
mod state;
mod view;

pub use state::PuzzleView;
