//! Which kernel suits a map, told from a sample of its rows.

use crate::search::method::Method;
use crate::{Cell, Grid, Moves};

/// Bitboards win where at least this share of the open cells is the corner of an open 2×2 block.
const OPEN_GROUND_PERCENT: u64 = 30;
/// With four moves, jump points repay their tables where walls have at most one corner for this
/// many open cells.
const CELLS_PER_CORNER: u64 = 32;
const SAMPLED_ROWS: u32 = 128;

/// How often a kernel will be used once it is prepared.
#[derive(Clone, Copy, PartialEq)]
pub enum Workload {
    OneQuery,
    ManyQueries,
}

pub fn best_method(grid: &Grid, moves: Moves, workload: Workload) -> Method {
    if moves == Moves::Eight {
        return Method::JumpPoints;
    }
    let sample = Sample::of(grid);
    let has_few_corners = sample.open_cells >= sample.wall_corners * CELLS_PER_CORNER;
    let is_open_ground = sample.open_blocks * 100 >= sample.open_cells * OPEN_GROUND_PERCENT;
    if workload == Workload::ManyQueries && has_few_corners {
        Method::JumpPoints
    } else if is_open_ground {
        Method::Bitboards
    } else {
        Method::Queue
    }
}

/// Counts of what the blocks of 2×2 cells look like:
///
/// ```text
/// . .                      . .
/// . .  an open block       . #  a wall's corner, in any of its four turns
/// ```
#[derive(Default)]
struct Sample {
    open_cells: u64,
    open_blocks: u64,
    wall_corners: u64,
}

impl Sample {
    fn of(grid: &Grid) -> Self {
        let mut sample = Self::default();
        // An odd stride sees both kinds of row in a maze whose walls are every other row.
        let stride = (grid.rows() / SAMPLED_ROWS) as usize | 1;
        for row in (0..grid.rows()).step_by(stride) {
            for col in (0..grid.cols()).step_by(64) {
                sample.count_blocks(grid, row, col);
            }
        }
        sample
    }

    /// Counts 64 blocks at once. Bit `n` of the four words holds the four cells of the block whose
    /// top left is at `col + n`.
    fn count_blocks(&mut self, grid: &Grid, row: u32, col: u32) {
        let top_left = grid.window(Cell::new(row, col));
        let top_right = grid.window(Cell::new(row, col + 1));
        let bottom_left = grid.window(Cell::new(row + 1, col));
        let bottom_right = grid.window(Cell::new(row + 1, col + 1));

        let top_open = top_left & top_right;
        let bottom_open = bottom_left & bottom_right;
        let one_wall_at_top = top_left ^ top_right;
        let one_wall_at_bottom = bottom_left ^ bottom_right;
        let corners = (top_open & one_wall_at_bottom) | (bottom_open & one_wall_at_top);

        self.open_cells += u64::from(top_left.count_ones());
        self.open_blocks += u64::from((top_open & bottom_open).count_ones());
        self.wall_corners += u64::from(corners.count_ones());
    }
}
