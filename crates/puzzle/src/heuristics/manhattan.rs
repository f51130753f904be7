//! Manhattan distance, the simplest heuristic for sliding puzzles.

use crate::model::{Board, Size};

/// The Manhattan distance to a goal: the rows and columns between each tile and its cell in the
/// goal, summed over all tiles but the blank.
///
/// A move takes one tile one step, so this never overestimates, and A* finds a shortest solution
/// with it.
///
/// ```
/// use breadth_puzzle::{Board, Goal, Manhattan};
///
/// let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
/// let manhattan = Manhattan::new(&Goal::Standard.board(board.size()));
/// assert_eq!(manhattan.distance(&board), 2);
/// # Ok::<(), breadth_puzzle::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Manhattan {
    size: Size,
    /// For each tile, its cell in the goal.
    home_of: Vec<u16>,
}

impl Manhattan {
    /// Measures distances to `goal`.
    pub fn new(goal: &Board) -> Self {
        Self {
            size: goal.size(),
            home_of: goal.cell_of_each_tile(),
        }
    }

    /// The distance from `board` to the goal.
    ///
    /// It is 0 for a board of another size, which no moves can turn into the goal. So test for the
    /// goal by comparing boards, and not by a distance of 0.
    pub fn distance(&self, board: &Board) -> u32 {
        if board.size() != self.size {
            return 0;
        }
        let tiles = board.tiles().iter();
        let homes = tiles.map(|&tile| self.home_of[usize::from(tile)]);
        distance_to_homes(self.size, homes, board.blank())
    }
}

/// The Manhattan distance of a board, given the home of the tile in each cell and the blank's cell.
pub(crate) fn distance_to_homes(size: Size, homes: impl Iterator<Item = u16>, blank: usize) -> u32 {
    let mut total = 0;
    for (cell, home) in homes.enumerate() {
        if cell != blank {
            total += size.distance(cell, home.into()) as u32;
        }
    }
    total
}
