//! Lower bounds on the moves that a board needs, from the weakest to the strongest.
//!
//! - `manhattan` counts each tile's steps, as if the others were not there.
//! - `conflicts` adds the detours of tiles that block each other. It works at any size.
//! - `patterns` looks up exact costs for groups of tiles, on boards of up to 16 cells.

pub(crate) mod conflicts;
pub(crate) mod manhattan;
pub(crate) mod patterns;
