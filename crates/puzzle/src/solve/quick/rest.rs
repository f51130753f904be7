//! A solution by placing, with the smaller boards that were left on its way.

use breadth::{Limits, Stats, Stop};

use super::placing::Placing;
use super::spread::MAX_CELLS;
use crate::model::{Board, Move};
use crate::packed::Problem;

pub(super) struct Placed {
    whole: Problem,
    /// The moves of the placing, which leave the blank in the bottom-right corner.
    moves: Vec<Move>,
    /// The moves that take it from there to its home.
    way_back: Vec<Move>,
    /// What was left after so many moves, whenever that was small enough for a beam.
    rests: Vec<(usize, Problem)>,
}

/// A board that was left, with the moves before and after its solution.
#[derive(Clone, Copy)]
pub(super) struct Rest<'a> {
    before: &'a [Move],
    pub problem: &'a Problem,
    after: &'a [Move],
    is_whole_board: bool,
}

impl Placed {
    pub fn new(
        board: &Board,
        goal: &Board,
        limits: &Limits,
        spent: &mut Stats,
    ) -> Result<Self, Stop> {
        let mut cornered_goal = goal.clone();
        let mut way_back = Vec::new();
        for step in [Move::Down, Move::Right] {
            while cornered_goal.slide(step) {
                way_back.push(step.opposite());
            }
        }
        way_back.reverse();

        let mut placing = Placing::new(Problem::new(board, &cornered_goal));
        let mut rests = Vec::new();
        while placing.has_line_to_place() {
            placing.place_line(limits, spent)?;
            if placing.size_left().cells() <= MAX_CELLS {
                rests.push((placing.moves.len(), placing.problem_left()));
            }
        }
        placing.place_last_square();
        Ok(Self {
            whole: Problem::new(board, goal),
            moves: placing.moves,
            way_back,
            rests,
        })
    }

    /// The whole solution.
    pub fn moves(&self) -> Vec<Move> {
        joined([&self.moves, &[], &self.way_back])
    }

    /// The largest board of at most so many `cells`, which must be four or more.
    pub fn first_rest(&self, cells: usize) -> Rest<'_> {
        let fits = |problem: &Problem| problem.homes.len() <= cells;
        match self.rests.iter().find(|(_, problem)| fits(problem)) {
            Some((made, problem)) if !fits(&self.whole) => Rest {
                before: &self.moves[..*made],
                problem,
                after: &self.way_back,
                is_whole_board: false,
            },
            _ => Rest {
                before: &[],
                problem: &self.whole,
                after: &[],
                is_whole_board: true,
            },
        }
    }
}

impl Rest<'_> {
    pub fn is_whole_board(self) -> bool {
        self.is_whole_board
    }

    /// How many moves a whole solution of this `length` leaves for it.
    pub fn moves_within(self, length: usize) -> usize {
        length.saturating_sub(self.before.len() + self.after.len())
    }

    /// The solution of the whole board, given one of the rest.
    pub fn whole_solution(self, moves: &[Move]) -> Vec<Move> {
        joined([self.before, moves, self.after])
    }
}

/// One part after the other, without any move that the next one takes back.
fn joined(parts: [&[Move]; 3]) -> Vec<Move> {
    let mut kept = Vec::new();
    for &step in parts.into_iter().flatten() {
        if kept.last() == Some(&step.opposite()) {
            kept.pop();
        } else {
            kept.push(step);
        }
    }
    kept
}
