//! The puzzle itself: boards, moves, goals, and which boards can be solved.

mod board;
mod goal;
mod moves;
mod scramble;
mod slides;
mod solvable;

pub use board::{Board, BoardError, Size};
pub use goal::Goal;
pub use moves::Move;
pub use scramble::scrambles;
pub use slides::Slides;
pub use solvable::{Unsolvable, check_solvable};

/// In how many orders so many tiles can stand.
pub(crate) fn factorial(tiles: usize) -> usize {
    (1..=tiles).product()
}
