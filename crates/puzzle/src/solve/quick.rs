//! Good solutions without a proof: rows and columns are placed until what is left is small enough
//! for a beam.

use breadth::{Beam, Limits, Outcome, Stats, Stop};

use super::answer::Method;
use super::placing::Placing;
use crate::heuristics::conflicts::{Conflicts, Estimated};
use crate::model::{Board, Move};
use crate::packed::{Problem, Tiles, with_tiles};

/// A beam has lost its way at this many times the start's estimate, plus [`DEPTH_MARGIN`] moves.
const DEPTH_PER_ESTIMATE: u32 = 3;
const DEPTH_MARGIN: u32 = 60;

/// The beam's width for a number of cells, chosen so that it takes about half a second. Beyond
/// these it loses its way.
fn beam_width(cells: usize, is_whole_board: bool) -> Option<usize> {
    match cells {
        ..=16 => Some(2_000),
        17..=25 if is_whole_board => Some(10_000),
        26..=49 if is_whole_board => Some(250_000 / cells),
        17..=36 => Some(2_000),
        _ => None,
    }
}

/// Solves a solvable board of at least two rows and two columns, adding the work to `spent`.
pub(crate) fn solve(
    board: &Board,
    goal: &Board,
    limits: &Limits,
    spent: &mut Stats,
) -> (Method, Result<Vec<Move>, Stop>) {
    let cells = board.size().cells();
    if let Some(width) = beam_width(cells, true) {
        match beam(&Problem::new(board, goal), width, limits, spent) {
            Ok(Some(moves)) => return (Method::Beam, Ok(moves)),
            Err(stop) => return (Method::Beam, Err(stop)),
            Ok(None) => {}
        }
    }
    (
        Method::Placing,
        solve_by_placing(board, goal, limits, spent),
    )
}

/// Places one line after another, until a beam solves the rest.
fn solve_by_placing(
    board: &Board,
    goal: &Board,
    limits: &Limits,
    spent: &mut Stats,
) -> Result<Vec<Move>, Stop> {
    // Placing ends in the bottom-right corner, so aim at the goal with its blank moved there, and
    // then move it back.
    let mut cornered_goal = goal.clone();
    let mut way_back = Vec::new();
    for step in [Move::Down, Move::Right] {
        while cornered_goal.slide(step) {
            way_back.push(step.opposite());
        }
    }
    way_back.reverse();

    let mut placing = Placing::new(Problem::new(board, &cornered_goal));
    let ending = loop {
        placing.place_line(limits, spent)?;
        if let Some(width) = beam_width(placing.size_left().cells(), false)
            && let Some(moves) = beam(&placing.problem_left(), width, limits, spent)?
        {
            break moves;
        }
    };
    let moves = placing.moves.into_iter().chain(ending).chain(way_back);
    Ok(without_reversals(moves))
}

/// `moves` without any move that the next one takes back.
fn without_reversals(moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut kept = Vec::new();
    for step in moves {
        if kept.last() == Some(&step.opposite()) {
            kept.pop();
        } else {
            kept.push(step);
        }
    }
    kept
}

/// `None` if the beam loses its way. On the smallest boards it holds every state, and cannot.
fn beam(
    problem: &Problem,
    width: usize,
    limits: &Limits,
    spent: &mut Stats,
) -> Result<Option<Vec<Move>>, Stop> {
    let cells = problem.geometry.size.cells();
    with_tiles!(cells, packed_beam(problem, width, limits, spent))
}

fn packed_beam<T: Tiles>(
    problem: &Problem,
    width: usize,
    limits: &Limits,
    spent: &mut Stats,
) -> Result<Option<Vec<Move>>, Stop> {
    let (space, start) = Conflicts::<T>::new(problem);
    let max_depth = start.estimate * DEPTH_PER_ESTIMATE + DEPTH_MARGIN;
    let limits = limits.left_after(spent).depth(max_depth);
    let beam = Beam::new(space, |state: &Estimated<T>| state.estimate)
        .width(width)
        .limits(limits);
    let mut search = beam.start([start], |state| state.estimate == 0);
    let outcome = search.run();

    // A beam's depth proves nothing about the shortest solution, so it is not counted.
    let depth_before = spent.depth;
    *spent += search.stats();
    spent.depth = depth_before;
    match outcome {
        Outcome::Found(path) => Ok(Some(path.actions().to_vec())),
        Outcome::Unreachable | Outcome::Stopped(Stop::Depth | Stop::Pruned) => Ok(None),
        Outcome::Stopped(stop) => Err(stop),
    }
}
