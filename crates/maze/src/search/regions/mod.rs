//! The connected parts of a grid's open cells.

mod by_moves;
mod by_runs;

use std::cmp::Reverse;

use breadth::{Limits, Stop};

use super::pass_budget::PassBudget;
use crate::labelling::Touching;
use crate::{Cell, Grid, Movement};
use by_moves::CellLabels;
use by_runs::RunLabels;

/// The connected parts of a grid's open cells. There is a route between two cells if and only if
/// they are in the same region.
///
/// The regions are numbered from 0, in the reading order of their first cells.
///
/// ```
/// use breadth_maze::{Cell, Grid, Limits, Movement, Regions};
///
/// let diagonal = Grid::from_fn(3, 3, |cell| cell.row == cell.col)?;
/// let apart = Regions::new(&diagonal, Movement::Four, Limits::new())?;
/// assert_eq!(apart.count(), 3);
/// assert_eq!(apart.of(Cell::new(2, 2)), Some(2));
/// let joined = Regions::new(&diagonal, Movement::King, Limits::new())?;
/// assert_eq!(joined.sizes(), [3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    rows: u32,
    cols: u32,
    labels: Labels,
    /// In the order of the regions' numbers.
    sizes: Vec<u32>,
}

#[derive(Clone, Debug)]
enum Labels {
    OfRuns(RunLabels),
    OfCells(CellLabels),
}

impl Regions {
    /// Finds the regions. [`Movement::Eight`] has the same ones as [`Movement::Four`], since it
    /// cuts no corner. Of the limits, those on time and memory and cancelling apply.
    pub fn new(grid: &Grid, movement: impl Into<Movement>, limits: Limits) -> Result<Self, Stop> {
        let mut budget = PassBudget::new(&limits);
        budget.check()?;
        Self::find(grid, movement.into(), &mut budget)
    }

    /// The same within `budget`, which is not told to [keep](PassBudget::keep) the result.
    pub(crate) fn find(
        grid: &Grid,
        movement: Movement,
        budget: &mut PassBudget,
    ) -> Result<Self, Stop> {
        let touching = match movement {
            Movement::Four | Movement::Eight => Some(Touching::Sides),
            Movement::King => Some(Touching::SidesAndCorners),
            Movement::Knight => None,
        };
        let (labels, sizes) = match touching {
            Some(touching) if !grid.has_fences() => {
                let (labels, sizes) = RunLabels::find(grid, touching, budget)?;
                (Labels::OfRuns(labels), sizes)
            }
            _ => {
                let (labels, sizes) = CellLabels::find(grid, movement, budget)?;
                (Labels::OfCells(labels), sizes)
            }
        };
        Ok(Self {
            rows: grid.rows(),
            cols: grid.cols(),
            labels,
            sizes,
        })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The number of cells in each, largest first.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes: Vec<usize> = self.sizes.iter().map(|&size| size as usize).collect();
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        sizes
    }

    /// The number of cells in the region of this number, or 0 if there is no such region.
    pub fn size(&self, region: u32) -> usize {
        let size = self.sizes.get(region as usize);
        size.map_or(0, |&size| size as usize)
    }

    /// The number of the region that `cell` is in. A wall and a cell outside the grid have none.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        if cell.row >= self.rows || cell.col >= self.cols {
            return None;
        }
        match &self.labels {
            Labels::OfRuns(labels) => labels.of(cell),
            Labels::OfCells(labels) => labels.of(cell),
        }
    }

    /// The bytes of memory that it holds.
    pub fn bytes(&self) -> usize {
        let labels = match &self.labels {
            Labels::OfRuns(labels) => labels.bytes(),
            Labels::OfCells(labels) => labels.bytes(),
        };
        labels + self.sizes.capacity() * size_of::<u32>()
    }
}
