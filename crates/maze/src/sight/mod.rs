//! Straight lines on a terrain: what can be seen, and which of a route's cells can be skipped.

mod line;
mod smooth;
