//! The cost of entering each cell.

use crate::{Cell, Grid, SizeError};

/// The cost of entering each cell of a grid, at four bytes a cell. A cost may be 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    rows: u32,
    cols: u32,
    /// Row after row.
    values: Vec<u32>,
}

impl Costs {
    /// The costs that `cost_of` gives. It is asked row by row.
    pub fn from_fn(
        rows: u32,
        cols: u32,
        mut cost_of: impl FnMut(Cell) -> u32,
    ) -> Result<Self, SizeError> {
        let area = Grid::check_size(rows.into(), cols.into())?;
        let mut values = Vec::with_capacity(area);
        for row in 0..rows {
            values.extend((0..cols).map(|col| cost_of(Cell::new(row, col))));
        }
        Ok(Self { rows, cols, values })
    }

    /// `values` in rows of `cols`, of a size that has been checked.
    pub(crate) fn from_values(cols: usize, values: Vec<u32>) -> Self {
        Self {
            rows: (values.len() / cols) as u32,
            cols: cols as u32,
            values,
        }
    }

    /// A cost of 1 for each cell of `grid`.
    pub(super) fn ones(grid: &Grid) -> Self {
        Self::from_values(grid.cols() as usize, vec![1; grid.area()])
    }

    /// The height.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The cost of entering `cell`, if it lies on the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Changes the cost of entering `cell`. A cell outside the grid is ignored.
    pub fn set(&mut self, cell: Cell, cost: u32) {
        if let Some(index) = self.index(cell) {
            self.values[index] = cost;
        }
    }

    /// The costs in reading order.
    #[inline]
    pub(crate) fn values(&self) -> &[u32] {
        &self.values
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let is_inside = cell.row < self.rows && cell.col < self.cols;
        is_inside.then(|| cell.row as usize * self.cols as usize + cell.col as usize)
    }
}

/// Costs were given for a grid of another size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the costs are {}×{}, but the grid is {}×{}", costs.0, costs.1, grid.0, grid.1)]
pub struct CostsError {
    pub(super) costs: (u32, u32),
    pub(super) grid: (u32, u32),
}

/// No open cell costs less than `least` or more than `greatest`. Searches pick their queue and
/// scale their estimate by these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CostBounds {
    pub least: u32,
    pub greatest: u32,
}

impl CostBounds {
    /// The bounds where there are no costs.
    pub(super) const ONE: Self = Self {
        least: 1,
        greatest: 1,
    };

    pub(super) fn of(grid: &Grid, costs: &Costs) -> Self {
        let cells = costs.values().iter().enumerate();
        let mut open = cells.filter(|&(index, _)| grid.is_open_at(index));
        let Some((_, &first)) = open.next() else {
            return Self::ONE;
        };
        let bounds = Self {
            least: first,
            greatest: first,
        };
        open.fold(bounds, |bounds, (_, &cost)| bounds.including(cost))
    }

    pub(super) fn including(self, cost: u32) -> Self {
        Self {
            least: self.least.min(cost),
            greatest: self.greatest.max(cost),
        }
    }
}
