//! The algorithms as a textbook gives them.

use breadth::Fate;
use breadth_record::{Algorithm, FrontierKind, Recording};

// Every algorithm has its lines in the same places.
const START_LINE: usize = 0;
const LOOP_LINE: usize = 1;
const TAKE_LINE: usize = 2;
const SKIP_LINE: usize = 4;
const ADD_LINE: usize = 5;
const DONE_LINE: usize = 6;

/// The pseudocode of the algorithm that a recording runs.
pub fn pseudocode<S>(recording: &Recording<S>) -> [&'static str; 7] {
    match recording.algorithm {
        Algorithm::Bidirectional => [
            "put each end in its own queue",
            "while neither queue is empty:",
            "  s = next of the smaller layer",
            "  for each neighbour n of s:",
            "    if n was seen: skip it",
            "    else add n to s's queue",
            "  if both sides saw one n: done",
        ],
        Algorithm::Dfs => [
            "put the start on the stack",
            "while the stack is not empty:",
            "  s = take from the top",
            "  for each neighbour n of s:",
            "    if n was seen: skip it",
            "    else put n on top",
            "  if a goal was added: done",
        ],
        Algorithm::AStar => best_first("  s = take least cost + estimate"),
        Algorithm::Dijkstra | Algorithm::ZeroOneBfs => {
            best_first("  s = take the one of least cost")
        }
        // What is left is recorded as BFS.
        _ => [
            "put the start in the queue",
            "while the queue is not empty:",
            "  s = take from the front",
            "  for each neighbour n of s:",
            "    if n was seen: skip it",
            "    else add n at the back",
            "  if a goal was added: done",
        ],
    }
}

/// A* and Dijkstra's algorithm differ only in the state that they take.
fn best_first(take: &'static str) -> [&'static str; 7] {
    [
        "put the start in the queue",
        "while the queue is not empty:",
        take,
        "  for each neighbour n of s:",
        "    if n has a way as cheap: skip",
        "    else add n, with parent s",
        "  if the first is a goal: done",
    ]
}

/// The line of the [`pseudocode`] that ran last at `position`.
pub fn current_line<S>(recording: &Recording<S>, position: f64) -> usize {
    match recording.ending_at(position) {
        Some(Ok(Some(_))) => return DONE_LINE,
        Some(_) => return LOOP_LINE,
        None => {}
    }
    let moment = recording.trace.at(position);
    if moment.expanded() == 0 {
        return START_LINE;
    }
    match moment.latest() {
        Some((Fate::Expanded, _)) => TAKE_LINE,
        Some((Fate::New, _)) => ADD_LINE,
        _ => SKIP_LINE,
    }
}

/// What an algorithm's frontier is called.
pub fn frontier_name(algorithm: Algorithm) -> &'static str {
    match algorithm.frontier_kind() {
        FrontierKind::Queue if algorithm == Algorithm::Bidirectional => "Queues",
        FrontierKind::Queue => "Queue",
        FrontierKind::Stack => "Stack",
        FrontierKind::PriorityQueue => "Priority queue",
    }
}

#[cfg(test)]
mod tests {
    use breadth::Limits;
    use breadth_maze::{Cell, Grid, Moves};
    use breadth_record::Stride;

    use super::*;

    #[test]
    fn a_line_at_a_time_follows_the_pseudocode_and_goes_back() {
        let grid = Grid::from_fn(3, 3, |_| true).unwrap();
        let ends: [&[Cell]; 2] = [&[Cell::new(0, 0)], &[Cell::new(2, 2)]];
        let limits = Limits::new();
        let mut recording = Recording::maze(grid, ends, Moves::Four, Algorithm::Bfs, limits, 100);
        recording.advance(u64::MAX);
        let trace = &recording.trace;

        let next = |&at: &f64| Some(trace.moved(at, Stride::Line, true));
        let positions: Vec<f64> = std::iter::successors(Some(0.0), next).take(8).collect();
        let line_at = |&at: &f64| current_line(&recording, at);
        let lines: Vec<usize> = positions.iter().map(line_at).collect();
        assert_eq!(lines, [0, 2, 5, 5, 2, 5, 5, 4]);
        for pair in positions.windows(2) {
            assert_eq!(trace.moved(pair[1], Stride::Line, false), pair[0]);
        }
        assert_eq!(current_line(&recording, trace.end()), 6);
    }
}
