//! Which kernel suits a map, guessed from a sample of its rows. A router corrects the guess by what
//! its queries cost.

use crate::search::method::Method;
use crate::terrain::TerrainView;
use crate::{Cell, Grid, Moves};

/// Bitboards win where one open cell in so many is the corner of an open block of 3×3. Corridors
/// one or two cells wide have none, and dense noise has too few.
const CELLS_PER_OPEN_BLOCK: u64 = 40;
/// With four moves, jump points repay their tables where walls have at most one corner for this
/// many open cells.
const CELLS_PER_CORNER: u64 = 16;
const SAMPLED_ROWS: u32 = 128;

/// How often a kernel will be used once it is prepared.
#[derive(Clone, Copy, PartialEq)]
pub enum Workload {
    OneQuery,
    ManyQueries,
}

/// The terrain's moves, if kernels can search it.
pub fn kernel_moves(terrain: TerrainView<'_>) -> Option<Moves> {
    let is_plain = terrain.costs.is_none() && !terrain.grid.has_fences();
    terrain.movement.as_moves().filter(|_| is_plain)
}

/// The kernels that know `moves`.
pub fn methods_for(moves: Moves) -> &'static [Method] {
    match moves {
        Moves::Four => &[Method::Queue, Method::Bitboards, Method::JumpPoints],
        Moves::Eight => &[Method::JumpPoints],
    }
}

pub fn best_method(grid: &Grid, moves: Moves, workload: Workload) -> Method {
    if moves == Moves::Eight {
        return Method::JumpPoints;
    }
    let sample = Sample::of(grid);
    let has_few_corners = sample.open_cells >= sample.wall_corners * CELLS_PER_CORNER;
    let is_open_ground = sample.open_blocks * CELLS_PER_OPEN_BLOCK >= sample.open_cells;
    if workload == Workload::ManyQueries && has_few_corners {
        Method::JumpPoints
    } else if is_open_ground {
        Method::Bitboards
    } else {
        Method::Queue
    }
}

/// Counts of two patterns:
///
/// ```text
/// . . .                      . .
/// . . .  an open block       . #  a wall's corner, in any of its four turns
/// . . .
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

    /// Counts for 64 cells at once. Bit `n` of each word belongs to the pattern whose top left is
    /// at `col + n`.
    fn count_blocks(&mut self, grid: &Grid, row: u32, col: u32) {
        let open_at = |down: u32, right: u32| grid.window(Cell::new(row + down, col + right));
        let three_open = |down: u32| open_at(down, 0) & open_at(down, 1) & open_at(down, 2);
        let open_blocks = three_open(0) & three_open(1) & three_open(2);

        let top_open = open_at(0, 0) & open_at(0, 1);
        let bottom_open = open_at(1, 0) & open_at(1, 1);
        let one_wall_at_top = open_at(0, 0) ^ open_at(0, 1);
        let one_wall_at_bottom = open_at(1, 0) ^ open_at(1, 1);
        let corners = (top_open & one_wall_at_bottom) | (bottom_open & one_wall_at_top);

        self.open_cells += u64::from(open_at(0, 0).count_ones());
        self.open_blocks += u64::from(open_blocks.count_ones());
        self.wall_corners += u64::from(corners.count_ones());
    }
}
