//! Hadlock's method on 8×8 bitboards.
//!
//! With four moves, each step goes either toward the goal or away from it. A step away is a detour,
//! and has to be made up for by one more step toward the goal. So a route's length is the distance
//! without walls plus twice its detours, and the shortest route is the one with the fewest.
//!
//! A level is the cells that take the same number of detours to reach. Steps toward the goal stay
//! within a level, in whatever order they are taken, so a level is a flood fill. That is done a
//! tile of 64 cells at a time. The cells from which a flood starts in a tile are its seeds.
//!
//! Only the current level and the next have seeds at any time, so the two are told apart by their
//! parity: 0 for an even level and 1 for an odd one.

mod tile;

use breadth::{Budget, Stop};

use tile::{FIRST_COL, FIRST_ROW, LAST_COL, LAST_ROW, SIDE, TilePosition, TowardGoal, bit_of};

use crate::route::reverse_steps;
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Cell, Direction, Grid, Length, Moves};

/// A tile's state and its open cells, and at most one entry in each of the three lists.
const BYTES_PER_TILE: usize =
    size_of::<TileState>() + size_of::<u64>() + 2 * size_of::<TilePosition>() + size_of::<u32>();

/// What the search knows about the cells of a tile, at one bit each.
#[derive(Clone, Copy)]
struct TileState {
    /// Open and not yet reached.
    unreached: u64,
    /// Reached in an odd level, which is enough to find the way back.
    odd: u64,
    /// By the parity of their level.
    seeds: [u64; 2],
}

impl TileState {
    fn new(open: u64) -> Self {
        Self {
            unreached: open,
            odd: 0,
            seeds: [0; 2],
        }
    }
}

pub struct Bitboards {
    /// The open cells of each tile. A row of closed tiles lies above and below the grid, and one
    /// closed tile before each row, which is also right of the row above.
    open: Vec<u64>,
    tiles: Vec<TileState>,
    /// The distance in `tiles` from one row to the next.
    stride: usize,
    /// The tiles that have seeds, by the parity of their level.
    pending: [Vec<TilePosition>; 2],
    /// The tiles in which cells were reached, for the next search to reset.
    touched: Vec<u32>,
    /// How often the latest search has flooded a tile.
    floods: usize,
}

impl Bitboards {
    pub fn new(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let tiles_per_row = grid.cols().div_ceil(SIDE) as usize;
        let stride = tiles_per_row + 1;
        let len = (grid.rows().div_ceil(SIDE) as usize + 2) * stride;
        budget.hold(len.saturating_mul(BYTES_PER_TILE))?;

        // Each byte of a window of 64 cells is one row of a tile.
        let mut open = vec![0; len];
        for row in 0..grid.rows() {
            let first_tile = (row / SIDE + 1) as usize * stride + 1;
            let row_of_tiles = &mut open[first_tile..][..tiles_per_row];
            let shift = row % SIDE * SIDE;
            for (eight_tiles, col) in row_of_tiles.chunks_mut(8).zip((0..).step_by(64)) {
                budget.advance(64)?;
                let window = grid.window(Cell::new(row, col));
                for (tile, byte) in eight_tiles.iter_mut().zip(window.to_le_bytes()) {
                    *tile |= u64::from(byte) << shift;
                }
            }
        }
        let mut tiles = Vec::with_capacity(len);
        for row_of_tiles in open.chunks(stride) {
            budget.advance(stride)?;
            tiles.extend(row_of_tiles.iter().copied().map(TileState::new));
        }
        Ok(Self {
            open,
            tiles,
            stride,
            pending: Default::default(),
            touched: Vec::new(),
            floods: 0,
        })
    }

    pub fn set_open(&mut self, cell: Cell, open: bool) {
        self.reset();
        let index = self.index(TilePosition::of(cell));
        if open {
            self.open[index] |= bit_of(cell);
        } else {
            self.open[index] &= !bit_of(cell);
        }
        self.tiles[index] = TileState::new(self.open[index]);
    }

    pub fn work(&self) -> Work {
        Work::TILE * self.floods
    }

    #[inline]
    fn index(&self, position: TilePosition) -> usize {
        position.row as usize * self.stride + position.col as usize
    }

    /// Undoes what the latest search did, in time proportional to that.
    fn reset(&mut self) {
        for parity in 0..2 {
            while let Some(position) = self.pending[parity].pop() {
                let index = self.index(position);
                self.tiles[index] = TileState::new(self.open[index]);
            }
        }
        for index in self.touched.drain(..) {
            let index = index as usize;
            self.tiles[index] = TileState::new(self.open[index]);
        }
    }

    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        self.reset();
        self.floods = 0;
        let goal_tile = self.index(TilePosition::of(to));
        let goal_bit = bit_of(to);
        let mut parity = 0;
        // The length that the route has if the goal is in the current level.
        let mut steps = Length::unobstructed(from, to, Moves::Four).steps();
        self.seed(TilePosition::of(from), bit_of(from), parity);
        while !self.pending[parity].is_empty() {
            budget.descend(steps - 1)?;
            while let Some(position) = self.pending[parity].pop() {
                let reached = self.expand(position, parity, to);
                self.floods += 1;
                let count = u64::from(reached.count_ones());
                budget.spend(count, count * 4);
                budget.check()?;
                if self.tiles[goal_tile].unreached & goal_bit == 0 {
                    return Ok(Some(Length::of_straight(steps)));
                }
            }
            parity ^= 1;
            steps += 2;
        }
        Ok(None)
    }

    /// Floods a tile from its seeds, and seeds what lies around the flood. Returns the cells
    /// reached.
    #[inline]
    fn expand(&mut self, position: TilePosition, parity: usize, goal: Cell) -> u64 {
        let index = self.index(position);
        let tile = &mut self.tiles[index];
        let seeds = std::mem::take(&mut tile.seeds[parity]) & tile.unreached;
        if seeds == 0 {
            return 0;
        }
        if tile.unreached == self.open[index] {
            self.touched.push(index as u32);
        }
        let toward = TowardGoal::new(position, goal);
        let reached = toward.flood(seeds, tile.unreached);
        tile.unreached &= !reached;
        // All of them in an odd level and none in an even one, without a branch.
        tile.odd |= reached * parity as u64;

        // The flood has taken every step toward the goal, so any other in this tile is a detour.
        self.seed(position, tile::neighbours(reached), parity ^ 1);

        // A step over an edge lands on the opposite edge of the next tile. It goes toward the goal
        // either from all cells of the edge or from none.
        let parity_after = |toward_goal: u64| parity ^ usize::from(toward_goal == 0);
        let TilePosition { row, col } = position;
        let right = TilePosition::new(row, col + 1);
        let left = TilePosition::new(row, col - 1);
        let below = TilePosition::new(row + 1, col);
        let above = TilePosition::new(row - 1, col);
        self.seed(
            right,
            (reached & LAST_COL) >> 7,
            parity_after(toward.right & LAST_COL),
        );
        self.seed(
            left,
            (reached & FIRST_COL) << 7,
            parity_after(toward.left & FIRST_COL),
        );
        self.seed(
            below,
            (reached & LAST_ROW) >> 56,
            parity_after(toward.down & LAST_ROW),
        );
        self.seed(
            above,
            (reached & FIRST_ROW) << 56,
            parity_after(toward.up & FIRST_ROW),
        );
        reached
    }

    /// Makes seeds of those `cells` of a tile that are open and not yet reached.
    #[inline(always)]
    fn seed(&mut self, position: TilePosition, cells: u64, parity: usize) {
        let index = self.index(position);
        let tile = &mut self.tiles[index];
        let was_pending = tile.seeds[parity] != 0;
        let new_seeds = cells & tile.unreached;
        tile.seeds[parity] |= new_seeds;
        // `&` makes this one branch, where `&&` would make two.
        if (new_seeds != 0) & !was_pending {
            self.pending[parity].push(position);
        }
    }

    /// Whether a cell's level is odd, if the cell has been reached.
    #[inline]
    fn is_in_odd_level(&self, cell: Cell) -> Option<bool> {
        let index = self.index(TilePosition::of(cell));
        let tile = &self.tiles[index];
        let reached = self.open[index] & !tile.unreached;
        let bit = bit_of(cell);
        (reached & bit != 0).then_some(tile.odd & bit != 0)
    }

    /// Walks back from the goal, though no parents were stored.
    ///
    /// A neighbour is either one step nearer to the start, and so a parent, or one step farther.
    /// The step from a parent changes the level exactly if it is a detour. For a neighbour that is
    /// farther, it is the other way round. So the parities of the two levels tell which it is.
    pub fn trace(&self, from: Cell, to: Cell, steps: &mut Vec<Direction>) {
        let gap_to_goal = |cell| Length::unobstructed(cell, to, Moves::Four).steps();
        let mut cell = to;
        let mut step = Direction::Up;
        while cell != from {
            let is_odd = self.is_in_odd_level(cell) == Some(true);
            let leads_to_parent = |step: &Direction| {
                let neighbour = cell.toward(*step);
                let Some(neighbour_is_odd) = self.is_in_odd_level(neighbour) else {
                    return false;
                };
                let changes_level = neighbour_is_odd != is_odd;
                let is_detour = gap_to_goal(neighbour) < gap_to_goal(cell);
                changes_level == is_detour
            };
            // Keeping the direction where possible gives a route with few bends.
            if !leads_to_parent(&step) {
                step = Direction::STRAIGHT
                    .into_iter()
                    .find(leads_to_parent)
                    .expect("a cell has a parent");
            }
            steps.push(step);
            cell = cell.toward(step);
        }
        reverse_steps(steps);
    }
}
