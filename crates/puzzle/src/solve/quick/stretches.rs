//! Shortening a solution by solving its stretches again.
//!
//! A stretch of moves rearranges the tiles of the rectangle that the blank stays in. That is a small
//! puzzle of its own, whatever lies around it, and any shorter solution of it can take the
//! stretch's place.

use breadth::Stop;

use super::effort::{Effort, SUCCESSORS_PER_STATE};
use super::spread::{MAX_CELLS, Spread};
use crate::model::{Board, Move, Size};
use crate::packed::Problem;

/// The length of the stretches in each round, and the least width of a beam that often beats one.
const ROUNDS: [(usize, u64); 3] = [(100, 100), (70, 40), (45, 8)];
/// A stretch begins halfway along the one before, so each move lies in two.
const OVERLAP: usize = 2;

/// Shortens `moves` with about so many `states`. What is gained before a stop is kept.
pub(super) fn shorten(
    moves: &mut Vec<Move>,
    states: u64,
    effort: &mut Effort<'_>,
) -> Result<(), Stop> {
    // The widths of all rounds together. Long stretches are left out until the others get enough.
    let states_per_width = SUCCESSORS_PER_STATE * (OVERLAP * moves.len().max(1)) as u64;
    let all_widths = states / states_per_width;
    let mut rounds = &ROUNDS[..];
    while let [(_, least_width), shorter @ ..] = rounds
        && all_widths < least_width * rounds.len() as u64
    {
        rounds = shorter;
    }

    for &(length, _) in rounds {
        let width = all_widths / rounds.len() as u64;
        let states = SUCCESSORS_PER_STATE * width * length as u64;
        shorten_each(moves, length, states, effort)?;
    }
    Ok(())
}

/// Goes once along `moves`, and gives each stretch of this `length` so many `states`.
fn shorten_each(
    moves: &mut Vec<Move>,
    length: usize,
    states: u64,
    effort: &mut Effort<'_>,
) -> Result<(), Stop> {
    let mut first = 0;
    while first < moves.len() {
        let stretch = first..moves.len().min(first + length);
        let is_last = stretch.end == moves.len();
        if let Some(problem) = as_problem(&moves[stretch.clone()]) {
            let (space, start) = Spread::new(&problem);
            if let Some(shorter) = effort.beam(&space, start, states, stretch.len(), 0)? {
                moves.splice(stretch, shorter);
            }
        }
        if is_last {
            break;
        }
        first += length / OVERLAP;
    }
    Ok(())
}

/// The puzzle that `moves` solve, on the least rectangle that holds them. `None` if that is a single
/// line, or too large for a beam.
fn as_problem(moves: &[Move]) -> Option<Problem> {
    // Rows and columns count from the blank's first cell here.
    let (mut row, mut col) = (0_isize, 0_isize);
    let (mut top, mut bottom) = (0, 0);
    let (mut left, mut right) = (0, 0);
    for step in moves {
        match step {
            Move::Up => row -= 1,
            Move::Down => row += 1,
            Move::Left => col -= 1,
            Move::Right => col += 1,
        }
        top = row.min(top);
        bottom = row.max(bottom);
        left = col.min(left);
        right = col.max(right);
    }
    let size = Size::new(bottom.abs_diff(top) + 1, right.abs_diff(left) + 1).ok()?;
    if size.is_line() || size.cells() > MAX_CELLS {
        return None;
    }

    // Any board will do that has its blank in that cell.
    let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
    tiles.swap(0, top.unsigned_abs() * size.cols() + left.unsigned_abs());
    let before = Board::of_permutation(size, tiles);
    let mut after = before.clone();
    for &step in moves {
        after.slide(step);
    }
    Some(Problem::new(&before, &after))
}

#[cfg(test)]
mod tests {
    use breadth::{Limits, Stats};

    use super::*;
    use crate::model::Goal;
    use crate::read_moves;

    #[test]
    fn a_long_way_round_is_cut_short() {
        // Three turns around a square leave it as it was, so two are one the other way.
        let mut moves = read_moves(b"LLUU ULDR ULDR LL DRUL DRUL DRUL DD").unwrap();
        let start = Goal::Standard.board(Size::new(9, 9).unwrap());
        let played = |moves: &[Move]| {
            let mut board = start.clone();
            assert!(moves.iter().all(|&step| board.slide(step)));
            board
        };
        let end = played(&moves);
        let mut effort = Effort {
            limits: &Limits::new(),
            spent: &mut Stats::default(),
        };
        shorten(&mut moves, 100_000, &mut effort).unwrap();
        assert_eq!((moves.len(), played(&moves)), (12, end));
    }
}
