//! What the player can crash into.

use std::fmt;

/// A bar or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the edges need no words")]
pub struct Obstacle {
    /// The number of its gate, from 0.
    pub gate: u32,
    /// Whether it is a bar of the gate, and not a block.
    pub is_bar: bool,
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

/// What ended a game. It is shown as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crash {
    /// The bottom of the screen.
    Floor,
    /// A side of the screen.
    Wall,
    /// A bar of a gate.
    Gate,
    /// A block.
    Block,
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Gate => "gate",
            Self::Block => "block",
        })
    }
}
