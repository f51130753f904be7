//! Reads, checks and solves sliding puzzles of any size, toward any goal.
//!
//! ```
//! use breadth_puzzle::{Answer, Board, Goal, Solver, Strategy};
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! let goal = Goal::Standard.board(board.size());
//! let solution = Solver::new().solve(&board, &goal, Strategy::Auto, Default::default());
//! let Answer::Solved { moves, shortest } = solution.answer else { panic!("not solved") };
//! assert_eq!((moves.len(), shortest), (19, true));
//! # Ok::<(), breadth_puzzle::ReadError>(())
//! ```

mod board;
mod census;
mod conflicts;
mod goal;
mod manhattan;
mod orders;
mod patterns;
mod placing;
mod problem;
mod proof;
mod quick;
mod read;
mod solvable;
mod solver;
mod tiles;

pub use board::{Board, BoardError, Move, Size, Slides};
pub use census::{MAX_CENSUS_CELLS, census};
pub use goal::Goal;
pub use manhattan::Manhattan;
pub use proof::Proof;
pub use read::{
    Boards, Case, ReadError, read_board, read_boards, read_moves, read_moves_with_notes,
};
pub use solvable::{Unsolvable, check_solvable, scrambles};
pub use solver::{Answer, Method, Solution, Solver, Strategy};
