//! Making mazes.
//!
//! A seed gives the same maze in every release, so the order in which the generators draw their
//! random numbers must never change.

mod corridors;
mod noise;
mod rooms;

use breadth_random::Random;

use crate::{Grid, SizeError};

/// A style of maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Winding corridors, with exactly one way between any two cells.
    #[default]
    Perfect,
    /// Corridors whose dead ends are opened into loops.
    Braid,
    /// Three cells in ten are walls.
    Random,
    /// Rooms joined by doors.
    Rooms,
}

/// A maze with a way from its top-left cell to its bottom-right one. A seed gives the same maze in
/// every release.
///
/// There is no outer wall. Corridors run along even rows and columns, so odd sizes look best.
pub fn generate(rows: u32, cols: u32, kind: Kind, seed: u64) -> Result<Grid, SizeError> {
    let mut random = Random::new(seed);
    match kind {
        Kind::Perfect => corridors::perfect(rows, cols, &mut random),
        Kind::Braid => corridors::braid(rows, cols, &mut random),
        Kind::Random => noise::generate(rows, cols, &mut random),
        Kind::Rooms => rooms::generate(rows, cols, &mut random),
    }
}
