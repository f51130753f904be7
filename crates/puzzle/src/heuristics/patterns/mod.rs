//! Additive pattern databases for boards of up to 16 cells, built in memory when first needed.
//!
//! The tiles are split into three *patterns*. A pattern's table holds, for every *placement* of its
//! tiles, how many moves of those tiles bring them home. No move counts for two patterns, so the
//! three add up to a lower bound. The tables also know which of the regions walled in by the
//! pattern holds the blank (Clausecker and Reinefeld's zero-aware tables). Each board is looked up
//! in two *views*, such as itself and its mirror image, and the larger sum counts.
//!
//! - `cell_set` is a set of cells as 16 bits.
//! - `orders` and `zones` number the placements, which gives the index into a table.
//! - `table` builds one table, and `cache` keeps them.
//! - `views` chooses the patterns and the views for a goal.
//! - `space` is the state space that IDA* searches, which updates the estimate with each move.

mod cache;
mod cell_set;
mod orders;
mod space;
mod table;
mod views;
mod zones;

pub(crate) use cache::Cache;
pub(crate) use cell_set::MAX_CELLS;
pub(crate) use space::{PatternState, Patterns};
