//! A maze and the answer to a question as a still picture.

use breadth_maze::Cell;

use super::key::Remarks;
use super::map::Map;
use super::page::{Page, still_cell_side};
use super::shading::Shading;
use crate::scene::Scene;

/// A maze with its route and a caption, at a `scale` of its full size.
///
/// `map` is a `&Terrain` or a `&Grid`. A terrain's costs are shown on the ground, with a key, and a
/// knight's moves as jumps. The route, the starts and the goals may each be empty:
///
/// | Picture | `shading` | `ends` |
/// |---|---|---|
/// | A route | `Heat`, or `Plain` with costs | starts and goals |
/// | All shortest paths | `ShortestPaths` | starts and goals |
/// | Distances | `Distances` | any number of starts |
/// | Regions | `Regions` | none |
pub fn maze_picture<'a>(
    map: impl Into<Map<'a>>,
    shading: &Shading,
    route: impl Iterator<Item = Cell> + Clone,
    ends: [&[Cell]; 2],
    caption: String,
    scale: f32,
) -> Scene {
    let map = map.into();
    let mut entered = route.clone().skip(1);
    let costs = map.ranked_costs();
    let costs = costs.as_ref();
    let remarks = Remarks {
        has_breaches: costs.is_some_and(|costs| entered.any(|cell| costs.is_breach(cell))),
        numbers: None,
        has_two_frontiers: false,
    };
    let page = Page::new(&map, costs, still_cell_side(map.grid) * scale, remarks);
    page.finished(page.look.scene(shading, route, ends), caption)
}
