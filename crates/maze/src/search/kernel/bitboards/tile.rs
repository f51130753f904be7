//! A square of 8×8 cells in one word, and the flood fill within it.
//!
//! Bit `8 × row + col` stands for a cell:
//!
//! ```text
//!  0  1  2  3  4  5  6  7
//!  8  9 10 11 12 13 14 15
//!  :                    :
//! 56 57 58 59 60 61 62 63
//! ```
//!
//! So one shift moves a whole set of cells by a step: `<< 1` is right, `>> 1` left, `<< 8` down and
//! `>> 8` up. Cells that leave at the top or the bottom fall out of the word. Those that leave at a
//! side would come back in on the other, and have to be masked off.

use std::cmp::Ordering;

use crate::Cell;
use crate::bits::low_bits;

/// The cells along one side of a tile.
pub const SIDE: u32 = 8;

pub const FIRST_COL: u64 = 0x0101_0101_0101_0101;
pub const LAST_COL: u64 = FIRST_COL << 7;
pub const FIRST_ROW: u64 = 0xff;
pub const LAST_ROW: u64 = FIRST_ROW << 56;

/// The row and the column of a tile. Both count from 1, since a border of tiles lies round the
/// grid.
#[derive(Clone, Copy)]
pub struct TilePosition {
    pub row: u32,
    pub col: u32,
}

impl TilePosition {
    #[inline]
    pub fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The tile of `cell`, which may lie one step outside the grid: row -1 wraps back into the
    /// border.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self::new(
            cell.row.wrapping_add(SIDE) / SIDE,
            cell.col.wrapping_add(SIDE) / SIDE,
        )
    }
}

/// The bit of `cell` in its tile.
#[inline]
pub fn bit_of(cell: Cell) -> u64 {
    1 << (cell.row % SIDE * SIDE + cell.col % SIDE)
}

/// The cells of the same tile that are one step from any of `cells`.
#[inline]
pub fn neighbours(cells: u64) -> u64 {
    step_right(cells) | step_left(cells) | (cells << SIDE) | (cells >> SIDE)
}

#[inline]
fn step_right(cells: u64) -> u64 {
    (cells & !LAST_COL) << 1
}

#[inline]
fn step_left(cells: u64) -> u64 {
    (cells & !FIRST_COL) >> 1
}

/// For each direction, the cells of a tile from which a step that way goes toward the goal.
///
/// In most tiles each set is all cells or none. Only the goal's own row and column of tiles are
/// split. With the goal `G` in a tile of 4×4:
///
/// ```text
/// right      left       down       up
/// 1 1 . .    . . . 1    1 1 1 1    . . . .
/// 1 1 G .    . . G 1    . . G .    . . G .
/// 1 1 . .    . . . 1    . . . .    1 1 1 1
/// 1 1 . .    . . . 1    . . . .    1 1 1 1
/// ```
pub struct TowardGoal {
    pub right: u64,
    pub left: u64,
    pub down: u64,
    pub up: u64,
}

impl TowardGoal {
    #[inline]
    pub fn new(tile: TilePosition, goal: Cell) -> Self {
        let goal_tile = TilePosition::of(goal);
        let goal_col = (goal.col % SIDE) as usize;
        let goal_row_start = (goal.row % SIDE * SIDE) as usize;
        let (right, left) = match tile.col.cmp(&goal_tile.col) {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Greater => (0, u64::MAX),
            Ordering::Equal => {
                // Multiplying by `FIRST_COL` copies the first row into all eight.
                let left_of_goal = low_bits(goal_col) * FIRST_COL;
                let in_line = FIRST_COL << goal_col;
                (left_of_goal, !(left_of_goal | in_line))
            }
        };
        let (down, up) = match tile.row.cmp(&goal_tile.row) {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Greater => (0, u64::MAX),
            Ordering::Equal => {
                let above_goal = low_bits(goal_row_start);
                let in_line = FIRST_ROW << goal_row_start;
                (above_goal, !(above_goal | in_line))
            }
        };
        Self {
            right,
            left,
            down,
            up,
        }
    }

    /// `cells`, and all of `allowed` that steps toward the goal reach from them.
    #[inline]
    pub fn flood(&self, mut cells: u64, allowed: u64) -> u64 {
        // The cells that a step in each direction may enter. These masks also take out what a shift
        // carries round the tile's side.
        let by_right = step_right(self.right) & allowed;
        let by_left = step_left(self.left) & allowed;
        let by_down = (self.down << SIDE) & allowed;
        let by_up = (self.up >> SIDE) & allowed;
        let grow = |cells: u64| {
            cells
                | ((cells << 1) & by_right)
                | ((cells >> 1) & by_left)
                | ((cells << SIDE) & by_down)
                | ((cells >> SIDE) & by_up)
        };
        // A step costs less than a test that the processor cannot predict, so only every fourth is
        // tested for having added anything.
        loop {
            let before_last = grow(grow(grow(cells)));
            cells = grow(before_last);
            if cells == before_last {
                return cells;
            }
        }
    }
}
