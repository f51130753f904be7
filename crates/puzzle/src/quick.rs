//! Good solutions without a proof: rows and columns are placed until what is left is small enough for a beam.

use breadth::{Beam, Limits, Outcome, Stats, Stop};

use crate::conflicts::{Conflicts, Estimated};
use crate::placing::Placing;
use crate::problem::Problem;
use crate::tiles::{Tiles, with_tiles};
use crate::{Board, Method, Move};

/// The beam's width for a number of cells, chosen so that it takes about half a second. Beyond these it loses its way.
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
    if let Some(width) = beam_width(board.size().cells(), true) {
        match with_tiles!(
            board.size().cells(),
            beam(&Problem::new(board, goal), width, limits, spent)
        ) {
            Ok(None) => {}
            result => return (Method::Beam, result.map(Option::unwrap_or_default)),
        }
    }
    (Method::Placing, place(board, goal, limits, spent))
}

fn place(
    board: &Board,
    goal: &Board,
    limits: &Limits,
    spent: &mut Stats,
) -> Result<Vec<Move>, Stop> {
    // Placing ends in the bottom-right corner, so aim at the goal with its blank moved there, and then move it back.
    let (mut cornered, mut way_back) = (goal.clone(), Vec::new());
    for step in [Move::Down, Move::Right] {
        while cornered.slide(step) {
            way_back.push(step.opposite());
        }
    }
    let mut placing = Placing::new(Problem::new(board, &cornered));
    let ending = loop {
        placing.place_line(limits, spent)?;
        let cells = placing.size_left().cells();
        if let Some(width) = beam_width(cells, false)
            && let Some(moves) =
                with_tiles!(cells, beam(&placing.problem_left(), width, limits, spent))?
        {
            break moves;
        }
    };
    let mut moves: Vec<Move> = Vec::new();
    for step in placing
        .moves
        .into_iter()
        .chain(ending)
        .chain(way_back.into_iter().rev())
    {
        if moves.pop_if(|last| *last == step.opposite()).is_none() {
            moves.push(step);
        }
    }
    Ok(moves)
}

/// `None` if the beam loses its way. On the smallest boards it holds every state, and cannot.
fn beam<T: Tiles>(
    problem: &Problem,
    width: usize,
    limits: &Limits,
    spent: &mut Stats,
) -> Result<Option<Vec<Move>>, Stop> {
    let (space, start) = Conflicts::<T>::new(problem);
    let limits = limits.left_after(spent).depth(start.estimate * 3 + 60);
    let beam = Beam::new(space, |state: &Estimated<T>| state.estimate)
        .width(width)
        .limits(limits);
    let mut search = beam.start([start], |state| state.estimate == 0);
    let outcome = search.run();
    let depth = spent.depth;
    *spent += search.stats();
    // A beam's depth proves nothing about the shortest solution.
    spent.depth = depth;
    match outcome {
        Outcome::Found(path) => Ok(Some(path.actions().to_vec())),
        Outcome::Unreachable | Outcome::Stopped(Stop::Depth | Stop::Pruned) => Ok(None),
        Outcome::Stopped(stop) => Err(stop),
    }
}
