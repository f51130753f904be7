//! A maze and its route as a still picture.

use breadth_maze::{Cell, Grid};

use super::page::{look_on_page, still_cell_side};
use super::shading::Shading;
use crate::caption::captioned;
use crate::scene::Scene;

/// A maze with its route and a caption, at a `scale` of its full size.
pub fn maze_picture(
    grid: &Grid,
    shading: &Shading,
    route: impl IntoIterator<Item = Cell>,
    ends: [&[Cell]; 2],
    caption: String,
    scale: f32,
) -> Scene {
    let look = look_on_page(grid, still_cell_side(grid) * scale);
    captioned(look.scene(shading, route, ends), caption)
}
