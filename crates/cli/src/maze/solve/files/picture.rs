//! `--picture`: the route over a heat map, or on the maze's own picture.

use std::io;
use std::path::Path;
use std::sync::Arc;

use breadth_draw::{
    LEAST_PICTURE_BYTES, Shading, full_picture_bytes, maze_picture, route_on_picture,
};
use breadth_maze::{Distances, Maze, Route};
use breadth_shell::{Result, note};

use crate::maze::picture_file::{no_room_for, write_picture};
use crate::maze::solve::findings::Findings;
use crate::maze::solve::question::Question;
use crate::options::Options;

const BYTES_PER_DISTANCE: usize = 8;
/// A route's steps, its turns as points, and their outline.
const BYTES_PER_DRAWN_STEP: usize = 20;

/// The picture is made smaller if the memory limit has no room for it.
pub fn write(
    path: &Path,
    question: Arc<Question>,
    findings: &Findings,
    heat_map: Option<Arc<Distances>>,
    options: &Options,
) -> Result {
    let route = findings.shown_route().cloned();
    let held = bytes_held(&question, route.as_ref(), heat_map.is_some());
    let room = options.memory().saturating_sub(held);
    let Some(scale) = scale_within(room, &question) else {
        return Err(no_room_for(path, options));
    };
    if scale < 1.0 {
        let percent = scale * 100.0;
        note(format!(
            "the picture has {percent:.0}% of its full size, to stay within the memory limit"
        ));
    }

    let mut caption = match findings.route() {
        Some(route) => question.length_of(route),
        None => "No route".into(),
    };
    write_picture(path, options, move || {
        let grid = question.grid();
        let ends = question.ends();
        if let Some(file) = &question.picture {
            let scene = route_on_picture(file, grid, route.as_ref(), ends, scale);
            return scene.map_err(io::Error::other);
        }
        let mut shading = Shading::Plain;
        if let Some(distances) = &heat_map {
            shading = Shading::Heat(distances);
            caption += &format!(" · deepest blue: {:.0} away", distances.farthest());
        }
        let cells = route.iter().flat_map(Route::cells);
        Ok(maze_picture(grid, &shading, cells, ends, caption, scale))
    })
}

/// The memory that drawing needs at any scale.
fn bytes_held(question: &Question, route: Option<&Route>, has_heat_map: bool) -> usize {
    let mut bytes = 0;
    if let Some(route) = route {
        bytes += route.steps().len() * BYTES_PER_DRAWN_STEP;
    }
    if has_heat_map {
        let grid = question.grid();
        bytes += grid.rows() as usize * grid.cols() as usize * BYTES_PER_DISTANCE;
    }
    // The picture is decoded again, which takes about half of what reading the maze in it did.
    if let Some(file) = &question.picture {
        bytes += Maze::memory_to_read(file) / 2;
    }
    bytes
}

/// The largest scale, up to 1, at which the picture takes at most `room` bytes. `None` if it would
/// be too small to show anything.
fn scale_within(room: usize, question: &Question) -> Option<f32> {
    let full = full_picture_bytes(question.grid(), question.picture.is_some());
    if room >= full {
        return Some(1.0);
    }
    if room < LEAST_PICTURE_BYTES {
        return None;
    }
    // Memory grows with the area, which is the square of the scale.
    Some((room as f32 / full as f32).sqrt())
}
