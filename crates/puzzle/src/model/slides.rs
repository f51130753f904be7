//! Boards as a state space for the engine.

use breadth::{Backward, Space, Successors, Weighted};

use super::board::Board;
use super::moves::Move;

/// [`Board`]s as a plain state space, to run or watch the engine's searches on.
/// [`Solver`](crate::Solver) is faster.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slides;

impl Space for Slides {
    type State = Board;
    type Action = Move;

    fn successors(&self, board: &Board, out: &mut Successors<Board, Move>) {
        for step in Move::ALL {
            let mut next = board.clone();
            if next.slide(step) {
                out.push(step, next);
            }
        }
    }
}

/// Each move costs 1.
impl Weighted for Slides {
    type Cost = u32;

    fn cost(&self, _: &Board, _: &Move, _: &Board) -> u32 {
        1
    }
}

impl Backward for Slides {
    fn predecessors(&self, board: &Board, out: &mut Successors<Board, Move>) {
        // Every move can be taken back.
        self.successors(board, out);
    }
}
