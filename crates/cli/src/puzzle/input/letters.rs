//! Whether the letters of moves say where the blank goes or where the tile goes.

use breadth_puzzle::Move;
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Letters {
    Blank,
    Tile,
}

impl Letters {
    /// Turns a move of the blank into the move that is written, and back.
    pub fn turn(self, step: Move) -> Move {
        match self {
            Self::Blank => step,
            Self::Tile => step.opposite(),
        }
    }

    pub fn spell(self, moves: &[Move]) -> String {
        moves.iter().map(|&step| self.turn(step).letter()).collect()
    }
}
