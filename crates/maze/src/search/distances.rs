//! Questions about everything that the starts can reach.

use breadth::{Budget, Limits, Stop};

use super::flat::{CostTable, FlatSearch};
use super::units::unit;
use crate::terrain::TerrainView;
use crate::{Cell, Grid, Length, Moves, Terrain};

/// The distance from the nearest start to every cell.
#[derive(Clone, Debug)]
pub struct Distances {
    cols: u32,
    /// The units in a cost of 1.
    unit: u64,
    units: CostTable,
}

impl Terrain {
    /// The cost of the cheapest route from any of `starts` to every cell.
    pub fn distances(&self, starts: &[Cell], limits: Limits) -> Result<Distances, Stop> {
        Distances::on(self.view(), starts, limits)
    }
}

impl Distances {
    /// Searches everything that `starts` can reach.
    pub fn new(grid: &Grid, starts: &[Cell], moves: Moves, limits: Limits) -> Result<Self, Stop> {
        Self::on(TerrainView::plain(grid, moves), starts, limits)
    }

    pub(crate) fn on(
        terrain: TerrainView<'_>,
        starts: &[Cell],
        limits: Limits,
    ) -> Result<Self, Stop> {
        let mut budget = Budget::new(limits);
        budget.check()?;
        let units = FlatSearch::flood(terrain, starts, &mut budget)?;
        Ok(Self::of_table(terrain, units))
    }

    pub(super) fn of_table(terrain: TerrainView<'_>, units: CostTable) -> Self {
        Self {
            cols: terrain.grid.cols(),
            unit: unit(terrain.movement),
            units,
        }
    }

    /// The cost of a shortest route to `cell`, if it can be reached.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<f64> {
        self.units_at(cell).map(|units| self.cost_of(units))
    }

    /// The same as [`get`](Self::get), if that is a whole number. It is exact even beyond 2⁵³,
    /// where a float is not. Only eight moves give other numbers.
    #[inline]
    pub fn whole(&self, cell: Cell) -> Option<u64> {
        let units = self.units_at(cell)?;
        units.is_multiple_of(self.unit).then(|| units / self.unit)
    }

    /// The number of cells that can be reached, with the starts.
    pub fn reached(&self) -> usize {
        self.units.reached().count()
    }

    /// The greatest distance to a cell that can be reached.
    pub fn farthest(&self) -> f64 {
        self.cost_of(self.units.reached().max().unwrap_or(0))
    }

    #[inline]
    fn cost_of(&self, units: u64) -> f64 {
        if self.unit == 1 {
            return units as f64;
        }
        // The whole part is split off first, since the units may not fit a float exactly. There is
        // only one other unit, and dividing by it as a constant is faster.
        let whole = units / Length::STRAIGHT;
        let rest = units % Length::STRAIGHT;
        whole as f64 + rest as f64 / Length::STRAIGHT as f64
    }

    #[inline]
    pub(crate) fn units_at(&self, cell: Cell) -> Option<u64> {
        if cell.col >= self.cols {
            return None;
        }
        let row_start = (cell.row as usize).checked_mul(self.cols as usize)?;
        let index = row_start.checked_add(cell.col as usize)?;
        if index >= self.units.len() {
            return None;
        }
        self.units.get(index)
    }
}
