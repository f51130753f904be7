//! Finding a solution for hints and for playing, without holding up the window.

use std::sync::mpsc::{Receiver, channel};

use breadth::{Limits, Stop};
use breadth_draw::{counted, grouped};
use breadth_puzzle::{Answer, Board, Move, Proof, Solver, Strategy};
use web_time::Instant;

use crate::platform;
use crate::search::TIME_SLICE;

const EXPANSIONS_PER_CLOCK_CHECK: u64 = 4096;
/// For a board with a longer side, finding a shortest solution may take for ever.
const MAX_PROVEN_SIDE: usize = 4;

/// A solution, and how much of it has been played.
pub struct Walkthrough {
    pub moves: Vec<Move>,
    pub done: usize,
    pub shortest: bool,
}

impl Walkthrough {
    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.done).copied()
    }
}

/// How far the solver has got with the board.
#[derive(Default)]
pub enum Hints {
    /// Nobody has asked.
    #[default]
    Idle,
    /// A shortest solution is searched for, in a slice of each frame.
    Proving(Box<Proof>),
    /// A good solution is searched for in the background.
    Waiting(Receiver<Answer>),
    Ready(Walkthrough),
    Failed(String),
}

impl Hints {
    /// Looks for a shortest solution up to 4×4, and for a good one beyond.
    pub fn start(solver: &Solver, board: &Board, goal: &Board) -> Self {
        let size = board.size();
        if size.rows().max(size.cols()) > MAX_PROVEN_SIDE {
            return Self::in_background(solver.clone(), board.clone(), goal.clone());
        }
        match solver.prove(board, goal, Strategy::Optimal) {
            Ok(proof) => Self::Proving(Box::new(proof)),
            Err(reason) => Self::of(Answer::Unsolvable(reason)),
        }
    }

    fn in_background(solver: Solver, board: Board, goal: Board) -> Self {
        let (sender, receiver) = channel();
        platform::in_background(move || {
            let solution = solver.solve(&board, &goal, Strategy::Quick, Limits::new());
            // Nobody listens any more if the board has changed meanwhile.
            let _ = sender.send(solution.answer);
        });
        Self::Waiting(receiver)
    }

    fn of(answer: Answer) -> Self {
        match answer {
            Answer::Solved { moves, shortest } => Self::Ready(Walkthrough {
                moves,
                done: 0,
                shortest,
            }),
            Answer::Unsolvable(reason) => Self::Failed(format!("Unsolvable: {reason}.")),
            Answer::Stopped(stop) => Self::Failed(format!("Gave up: {stop}.")),
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self, Self::Proving(_) | Self::Waiting(_))
    }

    /// Works for a slice of the frame.
    pub fn advance(&mut self) {
        let answer = match self {
            Self::Waiting(receiver) => receiver.try_recv().ok(),
            Self::Proving(proof) => prove_for_a_slice(proof),
            _ => None,
        };
        if let Some(answer) = answer {
            *self = Self::of(answer);
        }
    }

    /// A move was made by hand. A solution that begins with it still holds.
    pub fn follow(&mut self, step: Move) {
        match self {
            Self::Ready(solution) if solution.next_move() == Some(step) => solution.done += 1,
            _ => *self = Self::Idle,
        }
    }

    pub fn status(&self) -> Option<String> {
        match self {
            Self::Idle => None,
            Self::Proving(proof) => {
                let moves = proof.stats().depth;
                let states = grouped(proof.stats().generated);
                Some(format!(
                    "Searching: at least {moves} moves, {states} states"
                ))
            }
            Self::Waiting(_) => Some("Searching for a good solution".into()),
            Self::Ready(solution) => {
                let length = counted(solution.moves.len(), "move");
                if solution.shortest {
                    Some(format!("Shortest solution: {length}"))
                } else {
                    Some(format!("{length}, not proven shortest"))
                }
            }
            Self::Failed(reason) => Some(reason.clone()),
        }
    }
}

/// The answer, if it is found in this frame. The user is waiting for it, so it gets twice the time
/// of the searches that are watched.
fn prove_for_a_slice(proof: &mut Proof) -> Option<Answer> {
    let began = Instant::now();
    loop {
        let answer = proof.run_for(EXPANSIONS_PER_CLOCK_CHECK, &Limits::new());
        if answer != Answer::Stopped(Stop::Slice) {
            return Some(answer);
        }
        if began.elapsed() > TIME_SLICE * 2 {
            return None;
        }
    }
}
