//! `--picture`: an answer on a drawing of the maze, or on the maze's own picture.

use std::io;
use std::path::Path;
use std::sync::Arc;

use breadth_draw::{
    LEAST_PICTURE_BYTES, Shading, full_picture_bytes, maze_on_picture, maze_picture,
};
use breadth_maze::{Distances, Maze, PathCount, Regions, Route};
use breadth_shell::{Result, note};

use crate::maze::common::question::Question;
use crate::options::Options;
use crate::output::{no_room_for, write_picture};

const BYTES_PER_DISTANCE: usize = 8;
/// A cell's region, at most.
const BYTES_PER_LABEL: usize = 4;
/// A route's steps, its turns as points, and their outline.
const BYTES_PER_DRAWN_STEP: usize = 20;

/// What a picture shows on the maze.
pub struct Drawing {
    pub colouring: Colouring,
    pub route: Option<Route>,
    pub caption: String,
}

/// A [`Shading`] that owns what it shows, so that it can be drawn on another thread.
pub enum Colouring {
    Plain,
    Heat(Arc<Distances>),
    Distances(Arc<Distances>),
    ShortestPaths(Arc<PathCount>),
    Regions(Arc<Regions>),
}

impl Colouring {
    fn shading(&self) -> Shading<'_> {
        match self {
            Self::Plain => Shading::Plain,
            Self::Heat(distances) => Shading::Heat(distances),
            Self::Distances(distances) => Shading::Distances(distances),
            Self::ShortestPaths(paths) => Shading::ShortestPaths(paths),
            Self::Regions(regions) => Shading::Regions(regions),
        }
    }

    fn bytes_per_cell(&self) -> usize {
        match self {
            Self::Plain | Self::ShortestPaths(_) => 0,
            Self::Heat(_) | Self::Distances(_) => BYTES_PER_DISTANCE,
            Self::Regions(_) => BYTES_PER_LABEL,
        }
    }
}

/// The picture is made smaller if the memory limit has no room for it.
pub fn write(path: &Path, question: Arc<Question>, drawing: Drawing, options: &Options) -> Result {
    let held = bytes_held(&question, &drawing);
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

    write_picture(path, options, move || {
        let terrain = &question.terrain;
        let ends = question.ends();
        let shading = drawing.colouring.shading();
        let route = drawing.route.as_ref();
        if let Some(file) = &question.picture {
            let scene = maze_on_picture(file, terrain, &shading, route, ends, scale);
            return scene.map_err(io::Error::other);
        }
        let cells = route.into_iter().flat_map(Route::cells);
        Ok(maze_picture(
            terrain,
            &shading,
            cells,
            ends,
            drawing.caption,
            scale,
        ))
    })
}

/// The memory that drawing needs at any scale.
fn bytes_held(question: &Question, drawing: &Drawing) -> usize {
    let mut bytes = question.bytes() + question.area() * drawing.colouring.bytes_per_cell();
    if let Some(route) = &drawing.route {
        bytes += route.steps().len() * BYTES_PER_DRAWN_STEP;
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
