//! Finding a solution for hints and for playing, without holding up the window.

use std::sync::mpsc::{Receiver, channel};

use breadth::{Limits, Stop};
use breadth_draw::{counted, grouped};
use breadth_puzzle::{Answer, Board, Move, Proof, Solver, Strategy};
use web_time::Instant;

use crate::platform;
use crate::watch::TIME_SLICE;

const EXPANSIONS_PER_LOOK: u64 = 4096;

/// A solution, and how much of it has been played.
pub struct Course {
    pub moves: Vec<Move>,
    pub done: usize,
    pub shortest: bool,
}

#[derive(Default)]
pub enum Guide {
    #[default]
    Idle,
    Proving(Box<Proof>),
    Waiting(Receiver<Answer>),
    Ready(Course),
    Failed(String),
}

impl Guide {
    /// Looks for a shortest solution up to 4×4, and for a good one beyond.
    pub fn start(solver: &Solver, board: &Board, goal: &Board) -> Self {
        if board.size().rows().max(board.size().cols()) <= 4 {
            let proof = solver.prove(board, goal, Strategy::Optimal);
            return proof.map_or_else(
                |reason| Self::of(Answer::Unsolvable(reason)),
                |proof| Self::Proving(Box::new(proof)),
            );
        }
        let ((sender, receiver), solver, board, goal) =
            (channel(), solver.clone(), board.clone(), goal.clone());
        // Nobody listens any more if the board has changed meanwhile.
        platform::in_background(move || {
            _ = sender.send(
                solver
                    .solve(&board, &goal, Strategy::Quick, Limits::new())
                    .answer,
            )
        });
        Self::Waiting(receiver)
    }

    fn of(answer: Answer) -> Self {
        match answer {
            Answer::Solved { moves, shortest } => Self::Ready(Course {
                moves,
                done: 0,
                shortest,
            }),
            Answer::Unsolvable(reason) => Self::Failed(format!("Unsolvable: {reason}.")),
            Answer::Stopped(stop) => Self::Failed(format!("Gave up: {stop}.")),
        }
    }

    /// Works for a slice of the frame, and says whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let began = Instant::now();
        let answer = match self {
            Self::Waiting(receiver) => receiver.try_recv().ok(),
            Self::Proving(proof) => {
                std::iter::repeat_with(|| proof.run_for(EXPANSIONS_PER_LOOK, &Limits::new()))
                    .find(|answer| {
                        *answer != Answer::Stopped(Stop::Slice) || began.elapsed() > TIME_SLICE * 2
                    })
                    .filter(|answer| *answer != Answer::Stopped(Stop::Slice))
            }
            _ => return false,
        };
        answer.map(|answer| *self = Self::of(answer)).is_none()
    }

    /// A move was made by hand. A solution that begins with it still holds.
    pub fn follow(&mut self, step: Move) {
        match self {
            Self::Ready(course) if course.moves.get(course.done) == Some(&step) => course.done += 1,
            _ => *self = Self::Idle,
        }
    }

    pub fn status(&self) -> Option<String> {
        Some(match self {
            Self::Idle => return None,
            Self::Proving(proof) => {
                format!(
                    "Searching: at least {} moves, {} states",
                    proof.stats().depth,
                    grouped(proof.stats().generated)
                )
            }
            Self::Waiting(_) => "Searching for a good solution".into(),
            Self::Ready(Course {
                moves,
                shortest: true,
                ..
            }) => {
                format!("Shortest solution: {}", counted(moves.len(), "move"))
            }
            Self::Ready(Course { moves, .. }) => {
                format!("{}, not proven shortest", counted(moves.len(), "move"))
            }
            Self::Failed(reason) => reason.clone(),
        })
    }
}
