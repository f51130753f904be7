//! What a maze with costs shows beside its shades.

use std::collections::HashSet;

use breadth_maze::{Cell, Grid};

use super::cell_numbers::cell_numbers;
use super::cost_scale::CostScale;
use super::shading::Shading;
use crate::layout::{Block, CellLayout};
use crate::scene::{Align, Shape, text_width};
use crate::theme::Theme;

const TOLL_IN_CELLS: f32 = 0.3;
const MIN_TOLL_SIZE: f32 = 11.0;
const MIN_CELL_FOR_TOLLS: f32 = 20.0;
const TOLL_OPACITY: u8 = 215;

/// In a file: among a few kinds of ground, the dearest is a wall or the like, and what matters is
/// where a route breaks through it. Many costs are better read as numbers.
///
/// In the window, a cell that no search has reached shows its *toll*: what entering it adds, as
/// `+5`. The sign tells it from a search's sums.
#[derive(Default)]
pub(super) struct CostMarks {
    /// The cost in each cell, or nothing.
    pub numbers: Vec<Shape>,
    /// Its open cells are the dearest ones, if breaches are marked.
    dearest: Option<Grid>,
    tolls: Vec<(Cell, Shape)>,
}

impl CostMarks {
    pub fn for_file(grid: &Grid, costs: &CostScale, layout: CellLayout, theme: &Theme) -> Self {
        let mut marks = Self::default();
        if !costs.has_few_kinds() {
            let cost_of = |cell| grid.is_open(cell).then(|| f64::from(costs.cost(cell)));
            marks.numbers = cell_numbers(layout, &layout.whole(), theme.ink, cost_of);
        }
        if costs.has_breaches() {
            let is_dearest = |cell| costs.is_breach(cell);
            marks.dearest = Grid::from_fn(grid.rows(), grid.cols(), is_dearest).ok();
        }
        marks
    }

    pub fn for_window(
        grid: &Grid,
        costs: &CostScale,
        layout: CellLayout,
        visible: &Block,
        theme: &Theme,
    ) -> Self {
        let mut marks = Self::default();
        if layout.cell < MIN_CELL_FOR_TOLLS {
            return marks;
        }
        let size = (layout.cell * TOLL_IN_CELLS).round().max(MIN_TOLL_SIZE);
        // Plain ground is left bare, so that the rest stands out.
        let has_toll = |&cell: &Cell| grid.is_open(cell) && costs.cost(cell) != 1;
        for cell in visible.cells().filter(has_toll) {
            let text = format!("+{}", costs.cost(cell));
            if text_width(&text, size) < layout.cell {
                let toll = Shape::Text {
                    at: layout.centre(cell.row, cell.col),
                    size,
                    align: Align::Centre,
                    colour: theme.ink.faded(TOLL_OPACITY),
                    text,
                };
                marks.tolls.push((cell, toll));
            }
        }
        marks
    }

    /// The tolls of the cells in which `shading` writes nothing.
    pub fn tolls(&self, shading: &Shading, visible: &Block) -> Vec<Shape> {
        if self.tolls.is_empty() {
            return Vec::new();
        }
        let reached: HashSet<Cell> = match shading {
            Shading::Search(moment, _) => {
                let cells = moment.nodes().iter().map(|node| node.state);
                cells.filter(|&cell| visible.contains(cell)).collect()
            }
            Shading::Distances(_) | Shading::Regions(_) => return Vec::new(),
            _ => HashSet::new(),
        };
        let unreached = self
            .tolls
            .iter()
            .filter(|(cell, _)| !reached.contains(cell));
        unreached.map(|(_, toll)| toll.clone()).collect()
    }

    /// Whether a route that enters `cell` makes a breach.
    pub fn is_dearest(&self, cell: Cell) -> bool {
        self.dearest.as_ref().is_some_and(|grid| grid.is_open(cell))
    }
}
