//! Recording the search of a sliding puzzle.

use breadth::{AStar, Bfs, Bidirectional, BoxedSearch, Dfs, Limits, Observer, Outcome};
use breadth_puzzle::{Board, Manhattan, Move, Slides};

use super::search::{Ending, FoundPath, Recording};
use crate::algorithm::Algorithm;

/// The tiles of all the boards that a trace remembers: enough for every 8-puzzle that moves reach.
const TRACED_TILES: usize = 1_800_000;
/// What the allocator adds to the tiles of each board.
const ALLOCATION_OVERHEAD: usize = 16;

impl Recording<'static, Board> {
    /// Sets up a search from `board` to `goal`. A* goes by Manhattan distance.
    ///
    /// BFS stands in for `Auto` and for IDA*, which keeps no tree to show.
    pub fn puzzle(board: &Board, goal: &Board, algorithm: Algorithm, limits: Limits) -> Self {
        let algorithm = match algorithm {
            Algorithm::Auto | Algorithm::IdaStar => Algorithm::Bfs,
            other => other,
        };
        let cells = board.size().cells();
        let limits = limits.heap_per_state(size_of_val(board.tiles()) + ALLOCATION_OVERHEAD);
        let mut search = start(board.clone(), goal.clone(), algorithm, limits);
        let run_for = move |expansions, observer: &mut dyn Observer<Board>| {
            let outcome = search.run_for(expansions, observer);
            (ending_of(outcome), search.stats())
        };
        Self::new(algorithm, TRACED_TILES / cells, Box::new(run_for))
    }
}

fn start(
    board: Board,
    goal: Board,
    algorithm: Algorithm,
    limits: Limits,
) -> BoxedSearch<'static, Board, Move> {
    let wanted = goal.clone();
    let is_goal = move |board: &Board| *board == wanted;
    match algorithm {
        Algorithm::Bidirectional => {
            let builder = Bidirectional::new(Slides).limits(limits);
            builder.start([board], [goal]).boxed()
        }
        Algorithm::Dfs => {
            let builder = Dfs::new(Slides).limits(limits);
            builder.start([board], is_goal).boxed()
        }
        Algorithm::AStar => {
            let manhattan = Manhattan::new(&goal);
            let estimate = move |board: &Board| manhattan.distance(board);
            let builder = AStar::new(Slides).heuristic(estimate).limits(limits);
            builder.start([board], is_goal).boxed()
        }
        // Dijkstra's algorithm is A* without a heuristic.
        Algorithm::Dijkstra => {
            let builder = AStar::new(Slides).limits(limits);
            builder.start([board], is_goal).boxed()
        }
        _ => {
            let builder = Bfs::new(Slides).limits(limits);
            builder.start([board], is_goal).boxed()
        }
    }
}

fn ending_of(outcome: Outcome<Board, Move>) -> Ending<Board> {
    match outcome {
        Outcome::Found(path) => Ok(Some(FoundPath {
            cost: None,
            states: path.states().to_vec(),
            is_proven_shortest: path.is_proven_shortest(),
        })),
        Outcome::Unreachable => Ok(None),
        Outcome::Stopped(stop) => Err(stop),
    }
}
