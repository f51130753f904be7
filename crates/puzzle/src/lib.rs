//! Reads, checks and solves sliding puzzles of any size, toward any goal.
//!
//! ```
//! use breadth_puzzle::{Answer, Board, Goal, Limits, Solver, Strategy};
//!
//! let board: Board = "2 3 4 1 5 x 7 6 8".parse()?;
//! let goal = Goal::Standard.board(board.size());
//! let solution = Solver::new().solve(&board, &goal, Strategy::Auto, Limits::new());
//! let Answer::Solved { moves, shortest } = solution.answer else { panic!("not solved") };
//! assert_eq!((moves.len(), shortest), (19, true));
//! # Ok::<(), breadth_puzzle::ReadError>(())
//! ```

// Each folder builds only on those above it:
//
//     model       boards, moves, goals, and which boards can be solved
//     read        boards and moves from text
//     packed      boards in the compact form that the searches use
//     threads, slots  sharing threads and tables among searches
//     heuristics  Manhattan distance, linear conflicts and pattern databases
//     solve       shortest solutions, quick ones, and the choice between them
//     census      counting all the boards of a size

mod census;
mod heuristics;
mod model;
mod packed;
mod read;
mod slots;
mod solve;
mod threads;

pub use breadth::{Cancel, Census, CensusError, Limits, Stats, Stop, Storage, Tally};

pub use census::{MAX_CENSUS_CELLS, census};
pub use heuristics::manhattan::Manhattan;
pub use model::{
    Board, BoardError, Goal, Move, Size, Slides, Unsolvable, check_solvable, scrambles,
};
pub use read::{
    Boards, Case, ReadError, read_board, read_boards, read_moves, read_moves_with_notes,
};
pub use solve::{Answer, Method, Proof, Solution, Solver, Strategy};
