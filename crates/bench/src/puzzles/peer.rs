//! The 15-puzzle by `pathfinding`'s `idastar` with Manhattan distance, toward the blank-first goal.

use std::cell::Cell;

use breadth_puzzle::Board;

/// The peer is given up on an instance after this many expansions.
const MAX_EXPANSIONS: u64 = 5_000_000;
const SIDE: u64 = 4;
const CELLS: u64 = SIDE * SIDE;
const BITS_PER_TILE: u64 = 4;
const TILE_MASK: u64 = 0b1111;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PackedBoard {
    /// Four bits for each cell, the first cell in the lowest. The blank is 0.
    tiles: u64,
    blank: u64,
    /// The sum of the tiles' distances from their goal, where tile `n` belongs in cell `n`.
    estimate: u64,
}

impl PackedBoard {
    fn new(board: &Board) -> Self {
        let mut packed = Self {
            tiles: 0,
            blank: board.blank() as u64,
            estimate: 0,
        };
        for (cell, &tile) in (0..).zip(board.tiles()) {
            let tile = u64::from(tile);
            if tile != 0 {
                packed.tiles |= tile << (BITS_PER_TILE * cell);
                packed.estimate += distance(cell, tile);
            }
        }
        packed
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let blank = self.blank;
        // Some of these are off the board, or at the far end of another row.
        let candidates = [
            blank.wrapping_sub(SIDE),
            blank.wrapping_sub(1),
            blank + 1,
            blank + SIDE,
        ];
        candidates
            .into_iter()
            .filter(move |&cell| cell < CELLS && distance(cell, blank) == 1)
            .map(move |cell| self.slide_from(cell))
    }

    /// Moves the tile in `cell` into the blank.
    fn slide_from(self, cell: u64) -> Self {
        let from = BITS_PER_TILE * cell;
        let to = BITS_PER_TILE * self.blank;
        let tile = (self.tiles >> from) & TILE_MASK;
        Self {
            // The first XOR clears the tile's old bits, and the second sets it in the blank's.
            tiles: self.tiles ^ (tile << from) ^ (tile << to),
            blank: cell,
            estimate: self.estimate + distance(self.blank, tile) - distance(cell, tile),
        }
    }
}

/// The Manhattan distance between two cells.
fn distance(from: u64, to: u64) -> u64 {
    (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE)
}

/// The length of a shortest solution, unless it takes too long to find.
pub fn shortest_length(board: &Board) -> Option<usize> {
    let expanded = Cell::new(0);
    let successors = |board: &PackedBoard| {
        expanded.set(expanded.get() + 1);
        board.successors().map(|next| (next, 1))
    };
    // `idastar` has no limits, so it is stopped by calling any state the goal.
    let is_over = |board: &PackedBoard| board.estimate == 0 || expanded.get() > MAX_EXPANSIONS;
    let start = PackedBoard::new(board);
    let (path, length) =
        pathfinding::prelude::idastar(&start, successors, |board| board.estimate, is_over)?;
    let is_solved = path.last()?.estimate == 0;
    is_solved.then_some(length as usize)
}
