//! What a flat search writes down, and keeps for the next one.

use breadth::{Budget, Stop};

use super::cost_table::CostTable;
use crate::bits::Bits;
use crate::search::buckets::Buckets;
use crate::{Cell, Grid};

/// Stands for the move that led to a start. It is the number of none.
pub const NO_MOVE: u8 = u8::MAX;

pub struct Tables {
    /// In [units](crate::search::units).
    pub costs: CostTable,
    /// For each cell reached, the number of the last move of the way to it. A search that has no
    /// route to trace leaves it empty.
    pub last_moves: Vec<u8>,
    /// All false between searches, and empty where there are no goals.
    is_goal: Bits,
    pub frontier: Buckets<Way>,
}

/// A way to a cell.
#[derive(Clone, Copy)]
pub struct Way {
    pub cell: Cell,
    pub cost: u64,
    pub depth: u32,
    /// Its number in the movement.
    pub last_move: u8,
}

impl Tables {
    pub fn new() -> Self {
        Self {
            costs: CostTable::new(0),
            last_moves: Vec::new(),
            is_goal: Bits::new(),
            frontier: Buckets::new(),
        }
    }

    /// The memory for a grid of so many cells, without the frontier.
    pub fn bytes_for(cells: usize) -> usize {
        let whole_bytes = cells.saturating_mul(size_of::<u64>() + size_of::<u8>());
        whole_bytes.saturating_add(cells / 8)
    }

    /// Forgets the latest search.
    pub fn reset(&mut self, grid: &Grid, budget: &mut Budget) -> Result<(), Stop> {
        budget.hold(Self::bytes_for(grid.area()))?;
        if self.costs.len() != grid.area() {
            self.costs = CostTable::new(grid.area());
        }
        self.costs.clear();
        self.frontier.clear();
        Ok(())
    }

    pub fn keep_last_moves(&mut self) {
        let cells = self.costs.len();
        if self.last_moves.len() != cells {
            self.last_moves = vec![0; cells];
            breadth_machine::prefer_huge_pages(&mut self.last_moves);
        }
    }

    pub fn mark_goals(&mut self, grid: &Grid, goals: &[Cell], is_goal: bool) {
        if self.is_goal.len() != grid.area() {
            self.is_goal = Bits::zeros(grid.area());
        }
        for &goal in goals.iter().filter(|&&goal| grid.is_open(goal)) {
            self.is_goal.set(grid.index(goal), is_goal);
        }
    }

    #[inline]
    pub fn is_goal(&self, index: usize) -> bool {
        index < self.is_goal.len() && self.is_goal.get(index)
    }
}
