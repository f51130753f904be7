//! Which moments of a search a film shows, and for how long.

use breadth_record::{Stride, Trace};

/// A search of so few events is shown an event at a time.
const MAX_LINE_FRAMES: usize = 120;
const MAX_SEARCH_FRAMES: usize = 90;
/// Each frame paints every node, so the film of a large graph has fewer frames.
const MAX_NODES_PAINTED: usize = 36_000;
const MAX_PATH_FRAMES: usize = 12;

// Times are in hundredths of a second.
const SEARCH_TIME: usize = 3000;
const LEAST_DELAY: usize = 25;
const GREATEST_DELAY: usize = 90;
const FIRST_FRAME_DELAY: u16 = 120;
const PATH_TIME: usize = 120;
const LAST_FRAME_DELAY: u16 = 400;

/// What one frame shows.
pub(super) struct Frame {
    pub position: f64,
    /// Whether it follows the frame before by one event, rather than by whole expansions.
    pub is_one_event: bool,
    /// The nodes of the path that are marked.
    pub path_nodes: usize,
    pub delay: u16,
}

/// The search spreads over a graph of so many `nodes`, and then its path is drawn.
pub(super) fn frames<S>(trace: &Trace<S>, nodes: usize, path_nodes: usize) -> Vec<Frame> {
    let most = MAX_SEARCH_FRAMES.min(MAX_NODES_PAINTED / nodes.max(1));
    let by_event = event_positions(trace);
    let is_one_event = by_event.is_some();
    let positions = by_event.unwrap_or_else(|| expansion_positions(trace.end(), most));
    let delay = (SEARCH_TIME / positions.len()).clamp(LEAST_DELAY, GREATEST_DELAY);
    let frame_at = |position| Frame {
        position,
        is_one_event,
        path_nodes: 0,
        delay: delay as u16,
    };
    let mut frames: Vec<Frame> = positions.into_iter().map(frame_at).collect();
    frames[0].delay = FIRST_FRAME_DELAY;

    let path_frames = path_nodes.min(MAX_PATH_FRAMES);
    for frame in 1..=path_frames {
        frames.push(Frame {
            position: trace.end(),
            is_one_event: false,
            path_nodes: path_nodes * frame / path_frames,
            delay: (PATH_TIME / path_frames) as u16,
        });
    }
    let last = frames.len() - 1;
    frames[last].delay = LAST_FRAME_DELAY;
    frames
}

/// The position after each event, unless there are too many.
fn event_positions<S>(trace: &Trace<S>) -> Option<Vec<f64>> {
    let mut positions = vec![0.0];
    let mut position = 0.0;
    while position < trace.end() {
        let time = trace.at(position).time();
        position = trace.moved(position, Stride::Line, true);
        if trace.at(position).time() > time {
            positions.push(position);
        }
        if positions.len() > MAX_LINE_FRAMES {
            return None;
        }
    }
    // The last event and the verdict share a frame.
    *positions.last_mut()? = trace.end();
    Some(positions)
}

/// Whole positions from 0 to `end`, evenly spread in at `most` so many steps.
fn expansion_positions(end: f64, most: usize) -> Vec<f64> {
    let steps = (end as usize).clamp(1, most);
    let position = |step| (end * step as f64 / steps as f64).floor();
    (0..=steps).map(position).collect()
}
