//! A cell's moves, found without a branch on what a neighbour holds.
//!
//! Whether a neighbour is a wall is as good as random. A processor would often guess such a branch
//! wrongly, which costs more than the rest of the work. So all neighbours are treated alike, and the
//! answer is a set of bits: bit `n` stands for move `n` of the movement.

use std::ops::Range;

use super::cost_table::CostTable;
use crate::search::units::move_units;
use crate::terrain::TerrainView;
use crate::{Cell, Grid, Movement};

const MOST_MOVES: usize = 8;

/// A search goes the way that its routes do, or against it from the goals. Going backward, a move
/// stands for the opposite one, and so pays for the cell that it leaves.
pub const FORWARD: bool = false;
pub const BACKWARD: bool = true;

/// For each step, the cell to which it leads from the middle of a square of 3×3 cells:
///
/// ```text
/// 0 1 2
/// 3 · 5
/// 6 7 8
/// ```
const PLACES_IN_SQUARE: [usize; 8] = [1, 5, 7, 3, 2, 8, 6, 0];

/// For each such square, with a bit for each open cell: the steps to open cells.
static OPEN_MOVES: [u8; 512] = {
    let mut table = [0; 512];
    let mut square = 0;
    while square < table.len() {
        let mut number = 0;
        while number < PLACES_IN_SQUARE.len() {
            let is_open = (square >> PLACES_IN_SQUARE[number]) & 1;
            table[square] |= (is_open as u8) << number;
            number += 1;
        }
        square += 1;
    }
    table
};

pub struct Neighbours<'a, const IS_BACKWARD: bool> {
    terrain: TerrainView<'a>,
    /// Empty if there are no costs.
    costs: &'a [u32],
    /// For each move, what it adds to a cell's index.
    offsets: [isize; MOST_MOVES],
    /// The rows and the columns from which no move leaves the grid. Among thin walls there are none,
    /// so that every cell takes the plain way.
    inner_rows: Range<u32>,
    inner_cols: Range<u32>,
}

impl<'a, const IS_BACKWARD: bool> Neighbours<'a, IS_BACKWARD> {
    #[inline(always)]
    pub fn new(terrain: TerrainView<'a>) -> Self {
        let mut offsets = [0; MOST_MOVES];
        for (offset, a_move) in offsets.iter_mut().zip(terrain.movement.moves()) {
            let (down, right) = a_move.offset();
            *offset = down as isize * terrain.grid.cols() as isize + right as isize;
        }
        let reach = terrain.movement.steps_per_move() as u32;
        let inner = |len: u32| {
            if terrain.grid.has_fences() {
                return 0..0;
            }
            reach..len.saturating_sub(reach)
        };
        Self {
            inner_rows: inner(terrain.grid.rows()),
            inner_cols: inner(terrain.grid.cols()),
            terrain,
            costs: terrain.costs.map_or(&[], |costs| costs.values()),
            offsets,
        }
    }

    /// The index of the cell to which move `number` leads, and the units that the move takes.
    #[inline(always)]
    pub fn follow(&self, index: usize, number: usize) -> (usize, u64) {
        let movement = self.terrain.movement;
        let next = index.wrapping_add_signed(self.offsets[number]);
        let entered = if IS_BACKWARD { index } else { next };
        let cost = self.costs.get(entered).copied().unwrap_or(1);
        let units = move_units(movement, movement.moves()[number]);
        (next, units * u64::from(cost))
    }

    /// The index to which move `number` leads if it is made so many `times`. It may be off the grid.
    #[inline(always)]
    pub fn index_after(&self, index: usize, number: usize, times: isize) -> usize {
        index.wrapping_add_signed(self.offsets[number] * times)
    }

    /// The moves that are allowed from `cell`, which has this index.
    #[inline(always)]
    pub fn allowed_from(&self, cell: Cell, index: usize) -> u8 {
        let TerrainView { grid, movement, .. } = self.terrain;
        if !self.inner_rows.contains(&cell.row) || !self.inner_cols.contains(&cell.col) {
            return allowed_the_plain_way(grid, movement, cell);
        }
        match movement {
            Movement::Four => self.open_each(index),
            Movement::Eight => without_cut_corners(self.open_around(index)),
            Movement::King => self.open_around(index),
            Movement::Knight => self.open_each(index),
        }
    }

    /// Those of the `allowed` moves from the cell at `index` that are a cheaper way to their cell
    /// than any known, if it has been reached for `cost`.
    #[inline(always)]
    pub fn cheaper_among(&self, allowed: u8, index: usize, cost: u64, table: &CostTable) -> u8 {
        let mut cheaper = 0;
        for number in 0..self.terrain.movement.moves().len() {
            let (next, units) = self.follow(index, number);
            // A move off the grid is not allowed, so any cell may stand in for its own.
            let to_beat = table.cost_to_beat(next.min(table.len() - 1));
            cheaper |= u8::from(cost + units < to_beat) << number;
        }
        allowed & cheaper
    }

    /// The moves that lead to an open cell.
    #[inline(always)]
    fn open_each(&self, index: usize) -> u8 {
        let mut open = 0;
        for number in 0..self.terrain.movement.moves().len() {
            let next = index.wrapping_add_signed(self.offsets[number]);
            open |= u8::from(self.terrain.grid.is_open_at(next)) << number;
        }
        open
    }

    /// The same for the eight cells around, which are read three at a time.
    #[inline(always)]
    fn open_around(&self, index: usize) -> u8 {
        let grid = self.terrain.grid;
        let cols = grid.cols() as usize;
        let three_at = |middle: usize| grid.window_at(middle - 1) as usize & 0b111;
        let square =
            three_at(index - cols) | (three_at(index) << 3) | (three_at(index + cols) << 6);
        OPEN_MOVES[square]
    }
}

#[cold]
fn allowed_the_plain_way(grid: &Grid, movement: Movement, cell: Cell) -> u8 {
    let mut allowed = 0;
    for (number, &a_move) in movement.moves().iter().enumerate() {
        allowed |= u8::from(movement.apply(grid, cell, a_move).is_some()) << number;
    }
    allowed
}

/// Drops the diagonals that pass a wall. Diagonal `4 + n` lies between the straight moves `n` and
/// `n + 1`, counted round.
#[inline(always)]
fn without_cut_corners(open: u8) -> u8 {
    let straight = open & 0b1111;
    let next_straight = (straight >> 1) | (straight << 3);
    let between_open = (straight & next_straight) << 4;
    straight | (open & between_open)
}
