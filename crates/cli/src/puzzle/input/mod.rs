//! The board, the goal and the meaning of letters, as the flags give them.

mod board;
mod file;
mod goal;
mod letters;

pub use board::BoardArguments;
pub use file::read_file;
pub use goal::{AnyGoal, GoalArgument};
pub use letters::Letters;
