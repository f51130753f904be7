//! Regions by a flood fill, where touching does not tell what is connected: among thin walls, and
//! for a knight.

use breadth::Stop;

use crate::search::pass_budget::PassBudget;
use crate::terrain::TerrainView;
use crate::{Cell, Grid, Movement};

const UNLABELLED: u32 = u32::MAX;
/// A cell takes its label and a place on the stack, and may have a region to itself.
const BYTES_PER_CELL: usize = 3 * size_of::<u32>();

/// The region of each cell.
#[derive(Clone, Debug)]
pub struct CellLabels {
    cols: usize,
    labels: Vec<u32>,
}

impl CellLabels {
    /// The labels, and the size of each region.
    pub fn find(
        grid: &Grid,
        movement: Movement,
        budget: &mut PassBudget,
    ) -> Result<(Self, Vec<u32>), Stop> {
        let terrain = TerrainView::plain(grid, movement);
        budget.hold(grid.area() * BYTES_PER_CELL)?;
        let mut labels = budget.filled(UNLABELLED, grid.area())?;
        let mut sizes = Vec::new();
        let mut stack = Vec::new();
        for first_cell in grid.cells() {
            budget.advance(1)?;
            let first = grid.index(first_cell);
            if !grid.is_open(first_cell) || labels[first] != UNLABELLED {
                continue;
            }
            let label = sizes.len() as u32;
            let mut size = 0;
            labels[first] = label;
            stack.push(first as u32);
            while let Some(index) = stack.pop() {
                budget.advance(1)?;
                size += 1;
                for (_, neighbour) in terrain.moves_from(grid.cell_at(index)) {
                    let neighbour = grid.index(neighbour);
                    if labels[neighbour] == UNLABELLED {
                        labels[neighbour] = label;
                        stack.push(neighbour as u32);
                    }
                }
            }
            sizes.push(size);
        }
        let cols = grid.cols() as usize;
        Ok((Self { cols, labels }, sizes))
    }

    /// The region of `cell`, which lies on the grid.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        let label = self.labels[cell.row as usize * self.cols + cell.col as usize];
        (label != UNLABELLED).then_some(label)
    }

    pub fn bytes(&self) -> usize {
        self.labels.len() * size_of::<u32>()
    }
}
