//! The next move from every cell toward the nearest goal.

use breadth::{Budget, Limits, Stop};

use super::distances::Distances;
use super::flat::FlatSearch;
use crate::terrain::Move;
use crate::{Cell, Direction, Movement, Terrain};

/// For every cell, the first move of a cheapest route from it to any of the goals, and that route's
/// cost. Following the moves never goes in a circle, even where cells cost 0.
///
/// It takes 9 bytes a cell, and does not follow later edits of its terrain.
///
/// ```
/// use breadth_maze::{Cell, Direction, Grid, Limits, Movement, Terrain};
///
/// let terrain = Terrain::new(Grid::from_fn(3, 3, |_| true)?, Movement::King);
/// let field = terrain.flow_field(&[Cell::new(0, 0)], Limits::new())?;
/// assert_eq!(field.direction(Cell::new(2, 2)), Some(Direction::UpLeft));
/// assert_eq!(field.cost(Cell::new(2, 2)), Some(2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FlowField {
    cols: usize,
    movement: Movement,
    costs_left: Distances,
    /// For each cell that was reached, the number of the move by which the search came to it from
    /// the goals. The way to a goal takes that move back.
    last_moves: Vec<u8>,
}

impl Terrain {
    /// Finds the way from every cell to the nearest of `goals`, in one search. Goals that are not
    /// open are ignored.
    pub fn flow_field(&self, goals: &[Cell], limits: Limits) -> Result<FlowField, Stop> {
        let mut budget = Budget::new(limits);
        budget.check()?;
        let (units, last_moves) = FlatSearch::flood_backward(self.view(), goals, &mut budget)?;
        Ok(FlowField {
            cols: self.grid().cols() as usize,
            movement: self.movement(),
            costs_left: Distances::of_table(self.view(), units),
            last_moves,
        })
    }
}

impl FlowField {
    /// Where to move from `cell`. It is `None` at a goal, and where no goal can be reached.
    #[inline]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        Some(self.move_into(cell)?.before(cell))
    }

    /// The direction of that move. A knight's jump has none.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        let step = self.move_into(cell)?.first;
        (self.movement != Movement::Knight).then(|| step.opposite())
    }

    /// The cost that is left from `cell`, if a goal can be reached. It counts the goal's cell and
    /// not this one, so it can differ from the distance from the goal.
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        self.costs_left.get(cell)
    }

    #[inline]
    fn move_into(&self, cell: Cell) -> Option<Move> {
        self.costs_left.units_at(cell)?;
        let number = self.last_moves[cell.row as usize * self.cols + cell.col as usize];
        // A goal has the number of no move.
        self.movement.moves().get(usize::from(number)).copied()
    }
}
