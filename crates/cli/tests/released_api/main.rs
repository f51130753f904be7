//! The released API of the five libraries, as code that uses all of it. The test is that it
//! compiles.
//!
//! An error in these modules means that a change would break a user's program: mend the library,
//! not the module. `.ci/api/record` writes them, from the released commit that it names.
#![allow(warnings, clippy::all, reason = "generated, and never run")]

#[rustfmt::skip]
mod breadth;
#[rustfmt::skip]
mod breadth_brick;
#[rustfmt::skip]
mod breadth_graph;
#[rustfmt::skip]
mod breadth_maze;
#[rustfmt::skip]
mod breadth_puzzle;
