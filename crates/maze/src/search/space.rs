//! A grid as a state space, for the general engine.

use std::borrow::Borrow;

use breadth::{Backward, Space, Successors, Weighted};

use crate::{Cell, Direction, Grid, Length, Moves};

/// `G` is a grid, or anything that lends one. Costs are in the units of [`Length`].
pub struct GridSpace<G> {
    pub grid: G,
    pub moves: Moves,
}

impl<G: Borrow<Grid>> Space for GridSpace<G> {
    type State = Cell;
    type Action = Direction;

    #[inline]
    fn successors(&self, &cell: &Cell, out: &mut Successors<Cell, Direction>) {
        for &direction in self.moves.directions() {
            if let Some(next) = self.grid.borrow().step(cell, direction) {
                out.push(direction, next);
            }
        }
    }
}

impl<G: Borrow<Grid>> Backward for GridSpace<G> {
    fn predecessors(&self, cell: &Cell, out: &mut Successors<Cell, Direction>) {
        // Every step can be taken back.
        self.successors(cell, out);
    }
}

impl<G: Borrow<Grid>> Weighted for GridSpace<G> {
    type Cost = u64;

    fn cost(&self, _: &Cell, direction: &Direction, _: &Cell) -> u64 {
        if direction.is_diagonal() {
            Length::DIAGONAL
        } else {
            Length::STRAIGHT
        }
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

/// The cost, in the units of [`Length`], of the way from `cell` to the nearest of `goals` if there
/// were no walls.
#[inline]
pub fn unobstructed_cost(cell: Cell, goals: &[Cell], moves: Moves) -> Option<u64> {
    let cost_to = |&goal: &Cell| Length::unobstructed(cell, goal, moves).units();
    goals.iter().map(cost_to).min()
}
