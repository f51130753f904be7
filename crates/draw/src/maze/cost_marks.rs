//! What a maze with costs shows beside its shades.

use breadth_maze::{Cell, Grid};

use super::cell_numbers::cell_numbers;
use super::cost_scale::CostScale;
use crate::layout::CellLayout;
use crate::scene::Shape;
use crate::theme::Theme;

/// Among a few kinds of ground, the dearest is a wall or the like, and what matters is where a
/// route breaks through it. Many costs are better read as numbers.
pub(super) struct CostMarks {
    /// The cost in each cell, or nothing.
    pub numbers: Vec<Shape>,
    /// Its open cells are the dearest ones, if breaches are marked.
    dearest: Option<Grid>,
}

impl CostMarks {
    pub fn new(grid: &Grid, costs: &CostScale, layout: CellLayout, theme: &Theme) -> Self {
        let mut marks = Self {
            numbers: Vec::new(),
            dearest: None,
        };
        if !costs.has_few_kinds() {
            let cost_of = |cell| grid.is_open(cell).then(|| f64::from(costs.cost(cell)));
            marks.numbers = cell_numbers(layout, theme.ink, cost_of);
        }
        if costs.has_breaches() {
            let is_dearest = |cell| costs.is_breach(cell);
            marks.dearest = Grid::from_fn(grid.rows(), grid.cols(), is_dearest).ok();
        }
        marks
    }

    /// Whether a route that enters `cell` makes a breach.
    pub fn is_dearest(&self, cell: Cell) -> bool {
        self.dearest.as_ref().is_some_and(|grid| grid.is_open(cell))
    }
}
