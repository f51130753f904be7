//! Hadlock's method on 8×8 bitboards.
//!
//! A route's length is the distance without walls plus twice its detours, the steps away from the goal. So steps
//! toward the goal are free, and the cells with the same number of detours (a level) are a flood fill, done here a
//! tile of 64 cells at a time.

use std::cmp::Ordering;

use breadth::{Budget, Stop};

use super::turn_round;
use crate::bits::low_bits;
use crate::{Cell, Direction, Grid, Length, Moves};

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;

/// Bit `8 × row + col` stands for a cell.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// Open and not yet reached.
    free: u64,
    /// Reached in an odd level, which is enough to find the way back.
    odd: u64,
    /// Where the flood enters, in the even and in the odd level that is running or next.
    seeds: [u64; 2],
}

pub(crate) struct Bitboards {
    /// With a border of closed tiles.
    tiles: Vec<Tile>,
    open: Vec<u64>,
    stride: usize,
    /// The tiles with seeds for the even and the odd level, as row and column.
    pending: [Vec<(u32, u32)>; 2],
    touched: Vec<u32>,
}

/// The cells of a tile from which a step right, left, down or up goes toward the goal.
struct Toward([u64; 4]);

impl Toward {
    #[inline]
    fn new((row, col): (u32, u32), goal: Cell) -> Self {
        let before_and_after = |order, before: u64, line: u64| match order {
            Ordering::Less => (u64::MAX, 0),
            Ordering::Equal => (before, !(before | line)),
            Ordering::Greater => (0, u64::MAX),
        };
        let (x, y) = (goal.col as usize % 8, goal.row as usize % 8 * 8);
        let (right, left) = before_and_after(
            col.cmp(&(goal.col / 8 + 1)),
            low_bits(x) * FIRST_COL,
            FIRST_COL << x,
        );
        let (down, up) = before_and_after(row.cmp(&(goal.row / 8 + 1)), low_bits(y), 0xff << y);
        Self([right, left, down, up])
    }

    /// Everything within `free` that free steps reach from `cells`.
    #[inline]
    fn flood(&self, mut cells: u64, free: u64) -> u64 {
        let [right, left, down, up] = self.0;
        let into = [
            (right & !LAST_COL) << 1,
            (left & !FIRST_COL) >> 1,
            down << 8,
            up >> 8,
        ]
        .map(|mask| mask & free);
        let step = |cells: u64| {
            cells
                | cells << 1 & into[0]
                | cells >> 1 & into[1]
                | cells << 8 & into[2]
                | cells >> 8 & into[3]
        };
        loop {
            let almost = step(step(step(cells)));
            cells = step(almost);
            if cells == almost {
                return cells;
            }
        }
    }
}

impl Bitboards {
    pub fn new(grid: &Grid, budget: &mut Budget) -> Result<Self, Stop> {
        let stride = grid.cols().div_ceil(8) as usize + 1;
        let len = (grid.rows().div_ceil(8) as usize + 2) * stride;
        // The lists hold a tile at most once each.
        budget.hold(len.saturating_mul(size_of::<Tile>() + 8 + 20))?;
        let mut open = vec![0; len];
        for row in 0..grid.rows() {
            let tiles = &mut open[(row as usize / 8 + 1) * stride + 1..][..stride - 1];
            for (tiles, col) in tiles.chunks_mut(8).zip((0..).step_by(64)) {
                for (tile, byte) in tiles
                    .iter_mut()
                    .zip(grid.window(Cell::new(row, col)).to_le_bytes())
                {
                    *tile |= u64::from(byte) << (row % 8 * 8);
                }
            }
        }
        let tiles = open
            .iter()
            .map(|&free| Tile {
                free,
                ..Tile::default()
            })
            .collect();
        Ok(Self {
            tiles,
            open,
            stride,
            pending: Default::default(),
            touched: Vec::new(),
        })
    }

    /// The tile and the bit of a cell, which may lie just outside the grid.
    #[inline]
    fn locate(&self, cell: Cell) -> (usize, u64) {
        let (row, col) = (
            cell.row.wrapping_add(8) as usize,
            cell.col.wrapping_add(8) as usize,
        );
        (
            row / 8 * self.stride + col / 8,
            1 << (row % 8 * 8 + col % 8),
        )
    }

    fn reset(&mut self) {
        let pending = self.pending.iter_mut().flat_map(|list| list.drain(..));
        let pending = pending.map(|(row, col)| row as usize * self.stride + col as usize);
        for index in pending.chain(self.touched.drain(..).map(|index| index as usize)) {
            self.tiles[index] = Tile {
                free: self.open[index],
                ..Tile::default()
            };
        }
    }

    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Stop> {
        self.reset();
        let (goal_tile, goal_bit) = self.locate(to);
        self.seed((from.row / 8 + 1, from.col / 8 + 1), self.locate(from).1, 0);
        let mut length = Length::unobstructed(from, to, Moves::Four).steps();
        let mut level = 0;
        while !self.pending[level].is_empty() {
            budget.descend(length - 1)?;
            while let Some(place) = self.pending[level].pop() {
                let cells = u64::from(self.fill(place, level, to).count_ones());
                budget.spend(cells, cells * 4);
                budget.check()?;
                if self.tiles[goal_tile].free & goal_bit == 0 {
                    return Ok(Some(length));
                }
            }
            (level, length) = (level ^ 1, length + 2);
        }
        Ok(None)
    }

    /// Floods a tile from its seeds, and seeds what lies around the flood. Returns the cells reached.
    #[inline]
    fn fill(&mut self, (row, col): (u32, u32), level: usize, goal: Cell) -> u64 {
        let index = row as usize * self.stride + col as usize;
        let tile = &mut self.tiles[index];
        let seeds = std::mem::take(&mut tile.seeds[level]) & tile.free;
        if seeds == 0 {
            return 0;
        }
        if tile.free == self.open[index] {
            self.touched.push(index as u32);
        }
        let toward = Toward::new((row, col), goal);
        let cells = toward.flood(seeds, tile.free);
        tile.free &= !cells;
        tile.odd |= cells * level as u64;

        let level_of = |is_free: bool| level ^ usize::from(!is_free);
        let [right, left, down, up] = toward.0;
        let within = (cells & !LAST_COL) << 1 | (cells & !FIRST_COL) >> 1 | cells << 8 | cells >> 8;
        self.seed((row, col), within, level ^ 1);
        self.seed(
            (row, col + 1),
            (cells & LAST_COL) >> 7,
            level_of(right & LAST_COL != 0),
        );
        self.seed(
            (row, col - 1),
            (cells & FIRST_COL) << 7,
            level_of(left & FIRST_COL != 0),
        );
        self.seed((row + 1, col), cells >> 56, level_of(down >> 56 != 0));
        self.seed((row - 1, col), cells << 56, level_of(up << 56 != 0));
        cells
    }

    #[inline(always)]
    fn seed(&mut self, (row, col): (u32, u32), cells: u64, level: usize) {
        let tile = &mut self.tiles[row as usize * self.stride + col as usize];
        let (before, cells) = (tile.seeds[level], cells & tile.free);
        tile.seeds[level] |= cells;
        if (cells != 0) & (before == 0) {
            self.pending[level].push((row, col));
        }
    }

    /// Whether a cell's level is odd, if the cell has been reached.
    #[inline]
    fn parity(&self, cell: Cell) -> Option<bool> {
        let (index, bit) = self.locate(cell);
        let tile = &self.tiles[index];
        (self.open[index] & !tile.free & bit != 0).then_some(tile.odd & bit != 0)
    }

    pub fn trace(&self, from: Cell, to: Cell, steps: &mut Vec<Direction>) {
        let gap = |cell| Length::unobstructed(cell, to, Moves::Four).steps();
        let (mut cell, mut step) = (to, Direction::Up);
        while cell != from {
            let odd = self.parity(cell) == Some(true);
            // A neighbour is one step nearer to the start or one farther, and the parity of its level tells which.
            let leads_back = |&step: &Direction| {
                let parent = cell.toward(step);
                self.parity(parent)
                    .is_some_and(|parent_odd| (parent_odd != odd) == (gap(parent) < gap(cell)))
            };
            step = [step]
                .into_iter()
                .chain(Direction::STRAIGHT)
                .find(leads_back)
                .expect("a cell has a parent");
            steps.push(step);
            cell = cell.toward(step);
        }
        turn_round(steps);
    }
}
