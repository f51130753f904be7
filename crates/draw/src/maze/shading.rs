//! Colouring a maze's cells by their distance.

use breadth_maze::{Cell, Distances};
use breadth_record::Moment;

use crate::layout::CellLayout;
use crate::scene::Colour;
use crate::theme::Theme;

/// The colours from near to far are so few that a GIF holds them all.
const SHADES: usize = 64;
const LAST_SHADE: usize = SHADES - 1;

/// What colours a maze's cells.
pub enum Shading<'a> {
    /// Nothing.
    Plain,
    /// Their distances.
    Heat(&'a Distances),
    /// A search.
    Search(Moment<'a, Cell>),
}

impl Shading<'_> {
    /// Calls `paint` for each cell that gets a colour.
    pub(super) fn paint_cells(
        &self,
        layout: CellLayout,
        theme: &Theme,
        mut paint: impl FnMut(Cell, Colour),
    ) {
        let ramps = theme.visited.map(|[near, far]| ramp(near, far));
        match self {
            Self::Plain => {}
            Self::Heat(distances) => {
                let shades_per_step = LAST_SHADE as f64 / distances.farthest().max(1.0);
                for row in 0..layout.rows {
                    for col in 0..layout.cols {
                        let cell = Cell::new(row, col);
                        if let Some(distance) = distances.get(cell) {
                            let shade = (distance * shades_per_step) as usize;
                            paint(cell, ramps[0][shade.min(LAST_SHADE)]);
                        }
                    }
                }
            }
            Self::Search(moment) => {
                let shades_per_step = LAST_SHADE as f32 / moment.deepest().max(1) as f32;
                for node in moment.nodes() {
                    let colour = if moment.is_waiting(node) {
                        theme.frontier
                    } else {
                        let shade = (node.depth as f32 * shades_per_step) as usize;
                        ramps[node.side as usize][shade.min(LAST_SHADE)]
                    };
                    paint(node.state, colour);
                }
            }
        }
    }
}

fn ramp(near: Colour, far: Colour) -> [Colour; SHADES] {
    std::array::from_fn(|shade| near.toward(far, shade as f32 / LAST_SHADE as f32))
}
