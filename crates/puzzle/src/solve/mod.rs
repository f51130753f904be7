//! Solving a board.
//!
//! `proof` searches for a shortest solution. `quick` finds a good one at any size, with `placing`
//! for large boards. `solver` chooses between them.

mod answer;
mod placing;
mod proof;
mod quick;
mod solver;

pub use answer::{Answer, Method, Solution};
pub use proof::Proof;
pub use solver::{Solver, Strategy};
