//! Colouring a maze's cells by the answer to a question.

use breadth_maze::{Cell, Distances, PathCount, Regions};
use breadth_record::Moment;

use super::regions::RegionColours;
use super::search_marks::Measure;
use crate::layout::{Block, CellLayout};
use crate::scene::Colour;
use crate::theme::Theme;

/// The colours from near to far are so few that a GIF holds them all.
const SHADES: usize = 64;
const LAST_SHADE: usize = SHADES - 1;
/// Where cells share a pixel, each colour is mixed with the wall's in eight ways. A search then
/// uses only one shade in so many, so that a GIF still holds them.
const SHADE_STEP_IN_MIXED_PIXELS: usize = 4;

/// What colours a maze's cells.
pub enum Shading<'a> {
    /// Nothing. On a maze with costs this shows them best, so it is the one for its route.
    Plain,
    /// Their distances, as the backdrop of a route. The farthest is the deepest blue.
    Heat(&'a Distances),
    /// The same as the picture's subject, with each distance in its cell where they fit.
    Distances(&'a Distances),
    /// Blue for the cells that lie on some shortest path.
    ShortestPaths(&'a PathCount),
    /// Their regions, which are numbered from 1 where there is room.
    Regions(&'a Regions),
    /// A search, and what its numbers and shades stand for.
    Search(Moment<'a, Cell>, Measure),
}

impl Shading<'_> {
    /// Calls `paint` for each visible cell that gets a colour.
    pub(super) fn paint_cells(
        &self,
        layout: CellLayout,
        visible: &Block,
        theme: &Theme,
        mut paint: impl FnMut(Cell, Colour),
    ) {
        let ramps = theme.visited.map(|[near, far]| ramp(near, far));
        let mut paint_each = |colour_of: &dyn Fn(Cell) -> Option<Colour>| {
            for cell in visible.cells() {
                if let Some(colour) = colour_of(cell) {
                    paint(cell, colour);
                }
            }
        };
        match self {
            Self::Plain => {}
            Self::Heat(distances) | Self::Distances(distances) => {
                let shades_per_step = LAST_SHADE as f64 / distances.farthest().max(1.0);
                paint_each(&|cell| {
                    let shade = (distances.get(cell)? * shades_per_step) as usize;
                    Some(ramps[0][shade.min(LAST_SHADE)])
                });
            }
            Self::ShortestPaths(paths) => {
                paint_each(&|cell| paths.contains(cell).then_some(theme.shortest));
            }
            Self::Regions(regions) => {
                let colours = RegionColours::new(regions, layout);
                paint_each(&|cell| Some(colours.of(regions.of(cell)?)));
            }
            Self::Search(moment, measure) => {
                let shades_per_step = LAST_SHADE as f32 / measure.greatest(moment).max(1.0);
                let is_mixed = layout.cells_per_pixel() > 1;
                let shade_step = if is_mixed {
                    SHADE_STEP_IN_MIXED_PIXELS
                } else {
                    1
                };
                let nodes = moment.nodes().iter();
                for node in nodes.filter(|node| visible.contains(node.state)) {
                    let colour = if moment.is_waiting(node) {
                        theme.frontier_of(node.side)
                    } else {
                        let shade = (measure.at(node) * shades_per_step) as usize;
                        let shade = shade.min(LAST_SHADE) / shade_step * shade_step;
                        ramps[node.side as usize][shade]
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
