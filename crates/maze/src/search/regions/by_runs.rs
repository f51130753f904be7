//! Regions from runs of open cells, where cells that touch are connected.

use breadth::Stop;

use crate::bits::low_bits;
use crate::labelling::{Run, Touching, UnionFind, runs_in, touching_pairs};
use crate::search::pass_budget::PassBudget;
use crate::{Cell, Grid};

/// While they are found, a run takes its columns and its parent, and may have a region to itself.
const BYTES_PER_RUN: usize = size_of::<Run>() + 2 * size_of::<u32>();

/// The region of each run, and a table that tells a cell's run without a search.
///
/// The table has a bit for each cell and one more after each row. A bit is set at each *edge*:
/// where a run starts, and just after it ends. So a cell is open if an odd number of edges lie at
/// it or before it, and half that number is the index of its run:
///
/// ```text
/// cells          # . . # # . #
/// edges          0 1 0 1 0 1 1 0
/// edges so far   0 1 1 2 2 3 4 4
/// run              0 0     1
/// ```
#[derive(Clone, Debug)]
pub struct RunLabels {
    bits_per_row: usize,
    blocks: Vec<Block>,
    labels: Vec<u32>,
}

/// 64 bits of the table.
#[derive(Clone, Copy, Debug, Default)]
struct Block {
    edges: u64,
    /// The number of edges in all earlier blocks.
    edges_before: u32,
}

impl RunLabels {
    /// The labels, and the size of each region.
    pub fn find(
        grid: &Grid,
        touching: Touching,
        budget: &mut PassBudget,
    ) -> Result<(Self, Vec<u32>), Stop> {
        let bits_per_row = grid.cols() as usize + 1;
        let block_count = (grid.rows() as usize * bits_per_row).div_ceil(64);
        let run_count = count_runs(grid, budget)?;
        budget.hold(block_count * size_of::<Block>() + run_count * BYTES_PER_RUN)?;
        let mut blocks = budget.filled(Block::default(), block_count)?;
        let mut runs = Vec::with_capacity(run_count);
        let mut sets = UnionFind::with_capacity(run_count);

        let mut above = 0..0;
        for row in 0..grid.rows() {
            budget.advance(grid.cols().div_ceil(64) as usize)?;
            for run in runs_in(windows_of(grid, row)) {
                budget.advance(1)?;
                for col in [run.start, run.end] {
                    let bit = row as usize * bits_per_row + col as usize;
                    blocks[bit / 64].edges |= 1 << (bit % 64);
                }
                runs.push(run);
                sets.add();
            }
            let below = above.end..runs.len();
            for (upper, lower) in touching_pairs(&runs, above, below.clone(), touching) {
                budget.advance(1)?;
                sets.union(upper, lower);
            }
            above = below;
        }
        count_edges(&mut blocks);

        let (labels, count) = sets.into_labels();
        let mut sizes = budget.filled(0, count)?;
        for (run, &label) in runs.iter().zip(&labels) {
            budget.advance(1)?;
            sizes[label as usize] += run.end - run.start;
        }
        let found = Self {
            bits_per_row,
            blocks,
            labels,
        };
        Ok((found, sizes))
    }

    /// The region of `cell`, which lies on the grid.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        let bit = cell.row as usize * self.bits_per_row + cell.col as usize;
        let block = self.blocks[bit / 64];
        let edges_in_block = block.edges & low_bits(bit % 64 + 1);
        let edges = (block.edges_before + edges_in_block.count_ones()) as usize;
        (edges % 2 == 1).then(|| self.labels[edges / 2])
    }

    pub fn bytes(&self) -> usize {
        self.blocks.len() * size_of::<Block>() + self.labels.capacity() * size_of::<u32>()
    }
}

fn windows_of(grid: &Grid, row: u32) -> impl Iterator<Item = u64> {
    let first_cols = (0..grid.cols()).step_by(64);
    first_cols.map(move |col| grid.window(Cell::new(row, col)))
}

/// The number of runs, which is known before any memory is taken for them.
fn count_runs(grid: &Grid, budget: &mut PassBudget) -> Result<usize, Stop> {
    let mut count = 0;
    for row in 0..grid.rows() {
        let mut last_bit = 0;
        for window in windows_of(grid, row) {
            budget.advance(1)?;
            let open_before = (window << 1) | last_bit;
            count += (window & !open_before).count_ones() as usize;
            last_bit = window >> 63;
        }
    }
    Ok(count)
}

fn count_edges(blocks: &mut [Block]) {
    let mut edges = 0;
    for block in blocks {
        block.edges_before = edges;
        edges += block.edges.count_ones();
    }
}
