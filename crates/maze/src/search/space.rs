//! A terrain as a state space, for the general engine.

use std::borrow::Borrow;
use std::rc::Rc;

use breadth::{Backward, Space, Successors, Weighted};

use super::units::move_units;
use crate::terrain::{Move, TerrainView};
use crate::{Cell, Grid, Movement, Terrain};

/// Owns or borrows what a search runs on.
pub trait Holder {
    fn view(&self) -> TerrainView<'_>;
}

/// Holds a grid, which has no costs.
pub struct GridHolder<G>(pub G, pub Movement);

impl<G: Borrow<Grid>> Holder for GridHolder<G> {
    #[inline]
    fn view(&self) -> TerrainView<'_> {
        TerrainView::plain(self.0.borrow(), self.1)
    }
}

/// Holds a terrain.
pub struct TerrainHolder<T>(pub T);

impl<T: Borrow<Terrain>> Holder for TerrainHolder<T> {
    #[inline]
    fn view(&self) -> TerrainView<'_> {
        self.0.borrow().view()
    }
}

impl Holder for TerrainView<'_> {
    #[inline]
    fn view(&self) -> TerrainView<'_> {
        *self
    }
}

/// Its costs are in [units](super::units).
pub(super) struct GridSpace<H>(pub Rc<H>);

impl<H: Holder> Space for GridSpace<H> {
    type State = Cell;
    type Action = Move;

    #[inline]
    fn successors(&self, &cell: &Cell, out: &mut Successors<Cell, Move>) {
        for (a_move, next) in self.0.view().moves_from(cell) {
            out.push(a_move, next);
        }
    }
}

impl<H: Holder> Backward for GridSpace<H> {
    fn predecessors(&self, cell: &Cell, out: &mut Successors<Cell, Move>) {
        // Every move can be taken back.
        self.successors(cell, out);
    }
}

impl<H: Holder> Weighted for GridSpace<H> {
    type Cost = u64;

    #[inline]
    fn cost(&self, _: &Cell, &a_move: &Move, &next: &Cell) -> u64 {
        let terrain = self.0.view();
        move_units(terrain.movement, a_move) * u64::from(terrain.cost(next))
    }
}

/// Those of `cells` that are open.
pub fn open_among(grid: &Grid, cells: &[Cell]) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .filter(|&cell| grid.is_open(cell))
        .collect()
}
