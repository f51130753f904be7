//! A terrain that is only borrowed.

use super::costs::{CostBounds, Costs};
use super::movement::{Move, Movement};
use crate::{Cell, Grid};

/// What searches read. A [`Terrain`](crate::Terrain) lends one, and so does a bare grid, which
/// therefore needs no copy to be searched.
#[derive(Clone, Copy)]
pub(crate) struct TerrainView<'a> {
    pub grid: &'a Grid,
    pub movement: Movement,
    pub costs: Option<&'a Costs>,
    pub bounds: CostBounds,
}

impl<'a> TerrainView<'a> {
    /// `grid` without costs.
    #[inline]
    pub fn plain(grid: &'a Grid, movement: impl Into<Movement>) -> Self {
        Self {
            grid,
            movement: movement.into(),
            costs: None,
            bounds: CostBounds::ONE,
        }
    }

    /// The cost of entering `cell`.
    #[inline]
    pub fn cost(self, cell: Cell) -> u32 {
        self.costs.and_then(|costs| costs.get(cell)).unwrap_or(1)
    }

    /// Whether every move costs 1.
    pub fn has_equal_moves(self) -> bool {
        self.has_zero_one_moves() && self.bounds.least == 1
    }

    /// Whether every move costs 0 or 1.
    pub fn has_zero_one_moves(self) -> bool {
        self.movement != Movement::Eight && self.bounds.greatest <= 1
    }

    /// The moves that are allowed from `cell`, each with the cell that it leads to.
    #[inline]
    pub fn moves_from(self, cell: Cell) -> impl Iterator<Item = (Move, Cell)> + use<'a> {
        self.movement.moves().iter().filter_map(move |&a_move| {
            let next = self.movement.apply(self.grid, cell, a_move)?;
            Some((a_move, next))
        })
    }
}
