//! The search of a maze as a film.

use breadth_maze::Cell;
use breadth_record::{Algorithm, FrontierKind, Recording};

use super::key::Remarks;
use super::map::Map;
use super::page::{Page, cell_side};
use super::search_marks::{MIN_CELL_FOR_NUMBERS, Measure};
use super::shading::Shading;
use crate::scene::Shot;
use crate::search::summary;

/// The longer side that the maze aims for, in pixels.
const SIDE: f32 = 560.0;
const MAX_SEARCH_FRAMES: f64 = 90.0;
const ROUTE_FRAMES: usize = 12;

// Times are in hundredths of a second.
const SEARCH_TIME: f64 = 500.0;
const MAX_SEARCH_DELAY: f64 = 30.0;
const ROUTE_DELAY: u16 = 5;
const LAST_FRAME_DELAY: u16 = 250;

/// What one frame shows.
struct MazeFrame {
    position: f64,
    /// The cells of the route that are drawn.
    route_cells: usize,
    delay: u16,
}

/// A search that has ended: it spreads, and then its route is drawn.
///
/// `map` is the `&Terrain` or the `&Grid` that was searched. There may be no goals.
pub fn maze_film<'a>(
    map: impl Into<Map<'a>>,
    ends: [&'a [Cell]; 2],
    recording: &'a Recording<Cell>,
) -> impl Iterator<Item = Shot> + 'a {
    let map = map.into();
    let end = recording.trace.end();
    let cell = cell_side(map.grid, SIDE, 0.0);
    let measure = match recording.algorithm.frontier_kind() {
        FrontierKind::PriorityQueue if map.costs.is_some() => Measure::Cost,
        _ => Measure::Depth,
    };
    let remarks = Remarks {
        has_breaches: false,
        numbers: (cell >= MIN_CELL_FOR_NUMBERS).then_some(measure.name()),
        has_two_frontiers: recording.algorithm == Algorithm::Bidirectional,
    };
    let page = Page::new(&map, map.ranked_costs().as_ref(), cell, remarks);
    let route = recording.path_at(end);
    frames(end, route.len()).into_iter().map(move |frame| {
        let shading = Shading::Search(recording.trace.at(frame.position), measure);
        let drawn = route[..frame.route_cells].iter().copied();
        let scene = page.look.scene(&shading, drawn, ends);
        let caption = summary(recording, frame.position);
        (page.finished(scene, caption), frame.delay)
    })
}

/// The frames for a trace whose last position is `end`.
fn frames(end: f64, route_cells: usize) -> Vec<MazeFrame> {
    let mut frames = Vec::new();
    let search_frames = end.min(MAX_SEARCH_FRAMES);
    let search_delay = (SEARCH_TIME / search_frames.max(1.0)).min(MAX_SEARCH_DELAY);
    for frame in 0..search_frames as usize {
        frames.push(MazeFrame {
            position: (end * frame as f64 / search_frames).floor(),
            route_cells: 0,
            delay: search_delay as u16,
        });
    }
    for frame in 1..=ROUTE_FRAMES {
        let delay = match frame {
            ROUTE_FRAMES => LAST_FRAME_DELAY,
            _ => ROUTE_DELAY,
        };
        frames.push(MazeFrame {
            position: end,
            route_cells: route_cells * frame / ROUTE_FRAMES,
            delay,
        });
    }
    frames
}
