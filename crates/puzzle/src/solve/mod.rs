//! Solving a board.
//!
//! `proof` searches for a shortest solution, and turns to `idastar` for a hard board. `lookup` has
//! them all for a small size. `quick` finds a good one at any size. `solver` chooses between them.

mod answer;
mod idastar;
mod lookup;
mod proof;
mod quick;
mod resources;
mod sieve;
mod solver;

pub use answer::{Answer, Method, Solution};
pub use proof::Proof;
pub use solver::{Solver, Strategy};
