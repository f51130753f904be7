//! Additive pattern databases for boards of up to 25 cells, built in memory when first needed.
//!
//! The tiles are split into *patterns*. A pattern's table says, for every *placement* of its tiles,
//! how many moves of those tiles bring them home. No move counts for two patterns, so they add up
//! to a lower bound. The tables also know which of the regions walled in by the pattern holds the
//! blank (Clausecker and Reinefeld's zero-aware tables). Each board is looked up in two *views*,
//! such as itself and its mirror image, and the larger sum counts.
//!
//! - `cell_set` is a set of cells as bits.
//! - `orders` and `zones` number the placements, and `placement_set` has a bit for each.
//! - `table` looks placements up, `builder` fills a table, and `cache` keeps them.
//! - `partitions` chooses the patterns for a size, and `views` the views for a goal.
//! - `plan` says what the tables for a goal will cost, and gets them built.
//! - `space` generates successors, and updates the estimate with each move.

mod builder;
mod cache;
mod cell_set;

mod orders;
mod partitions;
mod placement_set;
mod plan;
mod space;
mod table;
mod views;
mod zones;

pub(crate) use cache::Cache;
pub(crate) use cell_set::MAX_CELLS;
pub(crate) use partitions::Strength;
pub(crate) use plan::TablePlan;
pub(crate) use space::{PatternState, PatternSuccessor, Patterns};
