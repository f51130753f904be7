//! The weights of edges, and their sums.
//!
//! People write weights as decimals, and expect 0.1 + 0.2 to be 0.3: it decides which paths are
//! equally short. So a graph counts in whole units of its last decimal place, and turns to floating
//! point only if its weights do not fit that.

mod number;
mod parse;
mod scale;

pub use number::Weight;
pub use parse::WeightError;
pub use scale::{Scale, Sum, Weights};
