//! The algorithms as a textbook gives them.

use breadth::Side;
use breadth_record::{Algorithm, FrontierKind, Line, Recording};

type Code = &'static [(Line, &'static str)];

const BFS: Code = &[
    (Line::Start, "put the start in the queue"),
    (Line::Loop, "while the queue is not empty:"),
    (Line::Take, "  s = take from the front"),
    (Line::Next, "  for each neighbour n of s:"),
    (Line::Test, "    if n was seen: skip it"),
    (Line::Add, "    else add n at the back"),
    (Line::GoalTest, "  if a goal was added: done"),
];
const BIDIRECTIONAL: Code = &[
    (Line::Start, "put each end in its own queue"),
    (Line::Loop, "while neither queue is empty:"),
    (Line::Take, "  s = front of one queue, by layers"),
    (Line::Next, "  for each neighbour n of s:"),
    (Line::Test, "    if n was seen: skip it"),
    (Line::Add, "    else add n to s's queue"),
    (Line::GoalTest, "  if the two sides met: done"),
];
const DFS: Code = &[
    (Line::Start, "put the start on the stack"),
    (Line::Loop, "while the stack is not empty:"),
    (Line::Take, "  s = take from the top"),
    (Line::Next, "  for each neighbour n, last first:"),
    (Line::Test, "    if n was seen: skip it"),
    (Line::Add, "    else put n on top"),
    (Line::GoalTest, "  if a goal was added: done"),
];
const BACKTRACKING: Code = &[
    (Line::Start, "put the start on the stack"),
    (Line::Loop, "while the stack is not empty:"),
    (Line::Take, "  s = the top, which stays"),
    (Line::Next, "  for each untried neighbour n:"),
    (Line::Test, "    if n was seen: skip it"),
    (Line::Add, "    else put n on top; break"),
    (Line::Finish, "  if none was new: take s off"),
    (Line::GoalTest, "  if a goal is on top: done"),
];
const ASTAR: Code = &best_first("  s = take least cost + estimate");
const DIJKSTRA: Code = &best_first("  s = take the one of least cost");

/// A* and Dijkstra's algorithm differ only in the state that they take.
const fn best_first(take: &'static str) -> [(Line, &'static str); 7] {
    [
        (Line::Start, "put the start in the queue"),
        (Line::Loop, "while the queue is not empty:"),
        (Line::Take, take),
        (Line::Next, "  for each neighbour n of s:"),
        (Line::Test, "    if n has a way as cheap: skip"),
        (Line::Add, "    else add n, with parent s"),
        (Line::GoalTest, "  if the first is a goal: done"),
    ]
}

/// The lines of the algorithm that a recording runs, each with its words.
pub fn pseudocode(algorithm: Algorithm) -> Code {
    match algorithm {
        Algorithm::Bidirectional => BIDIRECTIONAL,
        Algorithm::Dfs => DFS,
        Algorithm::Backtracking => BACKTRACKING,
        Algorithm::AStar => ASTAR,
        Algorithm::Dijkstra | Algorithm::ZeroOneBfs => DIJKSTRA,
        // What is left is recorded as BFS.
        _ => BFS,
    }
}

/// The line of the [`pseudocode`] that ran last at `position`.
pub fn current_line<S>(recording: &Recording<S>, position: f64) -> Line {
    match recording.ending_at(position) {
        Some(Ok(Some(_))) => Line::GoalTest,
        Some(_) => Line::Loop,
        None => recording.trace.at(position).line(),
    }
}

/// The side and the title of each of an algorithm's frontiers.
pub fn frontiers(algorithm: Algorithm) -> &'static [(Side, &'static str)] {
    match algorithm.frontier_kind() {
        FrontierKind::Queue if algorithm == Algorithm::Bidirectional => &[
            (Side::Forward, "Queue from the start"),
            (Side::Backward, "Queue from the goal"),
        ],
        FrontierKind::Queue => &[(Side::Forward, "Queue, front first")],
        FrontierKind::Stack => &[(Side::Forward, "Stack, top first")],
        FrontierKind::PriorityQueue => &[(Side::Forward, "Priority queue, cheapest first")],
    }
}

#[cfg(test)]
mod tests {
    use breadth::Limits;
    use breadth_maze::{Cell, Grid, Moves, Terrain};
    use breadth_record::Line::*;
    use breadth_record::Stride;

    use super::*;

    /// Every line of BFS along a row of three cells, of which the last is a wall or the goal.
    fn lines(is_goal_open: bool) -> Vec<Line> {
        let grid = Grid::from_fn(1, 3, |cell| cell.col < 2 || is_goal_open).unwrap();
        let terrain = Terrain::new(grid, Moves::Four);
        let ends: [&[Cell]; 2] = [&[Cell::new(0, 0)], &[Cell::new(0, 2)]];
        let mut recording = Recording::terrain(terrain, ends, Algorithm::Bfs, Limits::new(), 100);
        recording.advance(u64::MAX);
        let trace = &recording.trace;

        let next = |&at: &f64| (at < trace.end()).then(|| trace.moved(at, Stride::Line, true));
        let positions: Vec<f64> = std::iter::successors(Some(0.0), next).collect();
        for pair in positions.windows(2) {
            assert_eq!(trace.moved(pair[1], Stride::Line, false), pair[0]);
        }
        let line_at = |&at: &f64| current_line(&recording, at);
        positions.iter().map(line_at).collect()
    }

    #[test]
    fn a_line_at_a_time_skips_no_line_and_goes_back() {
        let first = [Start, Loop, Take, Next, Test, Add, GoalTest, Loop, Take];
        let to_goal = [Next, Test, Add, Next, Test, GoalTest];
        assert_eq!(lines(true), [&first[..], &to_goal].concat());
        let to_wall = [Next, Test, GoalTest, Loop];
        assert_eq!(lines(false), [&first[..], &to_wall].concat());
    }
}
