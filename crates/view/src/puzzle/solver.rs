//! Finding a solution as a [job](crate::jobs). The request and the replies are JSON.

use std::sync::LazyLock;
use std::time::Duration;

use breadth::{Cancel, Limits, Stop};
use breadth_draw::{counted, grouped};
use breadth_puzzle::{Answer, Board, Move, Size, Solver, Strategy, read_moves};
use eframe::egui::Context;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::jobs::Task;
use crate::platform::Job;

/// For a board with a longer side, finding a shortest solution may take for ever.
const MAX_PROVEN_SIDE: usize = 4;
const EXPANSIONS_PER_CLOCK_CHECK: u64 = 1 << 14;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(150);

/// It keeps its tables from one job to the next.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

#[derive(Serialize, Deserialize)]
struct Request {
    size: [usize; 2],
    board: Vec<u16>,
    goal: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Progress(String),
    Solved { letters: String, is_shortest: bool },
    Failed(String),
}

/// A search for a solution: a shortest one up to 4×4, and a good one beyond.
pub struct Solving {
    job: Job,
    /// How far it has got, for the user.
    pub progress: String,
}

impl Solving {
    pub fn start(context: &Context, board: &Board, goal: &Board) -> Self {
        let request = Request {
            size: [board.size().rows(), board.size().cols()],
            board: board.tiles().to_vec(),
            goal: goal.tiles().to_vec(),
        };
        Self {
            job: Job::start(context, Task::SolvePuzzle.request(&as_json(&request))),
            progress: "Searching for a solution…".into(),
        }
    }

    /// The moves and whether they are proven shortest, once they are found.
    pub fn poll(&mut self) -> Result<Option<(Vec<Move>, bool)>, String> {
        while let Some(reply) = self.job.poll()? {
            match serde_json::from_slice(&reply).map_err(|error| error.to_string())? {
                Reply::Progress(progress) => self.progress = progress,
                Reply::Solved {
                    letters,
                    is_shortest,
                } => {
                    return Ok(Some((moves_of(&letters)?, is_shortest)));
                }
                Reply::Failed(cause) => return Err(cause),
            }
        }
        Ok(None)
    }
}

pub fn letters_of(moves: &[Move]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

pub fn moves_of(letters: &str) -> Result<Vec<Move>, String> {
    if letters.is_empty() {
        return Ok(Vec::new());
    }
    read_moves(letters.as_bytes()).map_err(|_| "expected the moves U, D, L and R".into())
}

pub fn run_solver(request: &[u8], cancel: &Cancel, reply: &mut dyn FnMut(Vec<u8>)) {
    let Some([board, goal]) = boards_of(request) else {
        return reply(as_json(&Reply::Failed("the request has no boards".into())));
    };
    let limits = Limits::new().cancel(cancel.clone());
    let size = board.size();
    let answer = if size.rows().max(size.cols()) > MAX_PROVEN_SIDE {
        SOLVER.solve(&board, &goal, Strategy::Quick, limits).answer
    } else {
        let mut report = |progress| reply(as_json(&Reply::Progress(progress)));
        prove(&board, &goal, &limits, &mut report)
    };
    reply(as_json(&match answer {
        Answer::Solved { moves, shortest } => Reply::Solved {
            letters: letters_of(&moves),
            is_shortest: shortest,
        },
        Answer::Unsolvable(reason) => Reply::Failed(reason.to_string()),
        Answer::Stopped(stop) => Reply::Failed(stop.to_string()),
    }));
}

fn boards_of(request: &[u8]) -> Option<[Board; 2]> {
    let request: Request = serde_json::from_slice(request).ok()?;
    let [rows, cols] = request.size;
    let size = Size::new(rows, cols).ok()?;
    let board = Board::new(size, request.board).ok()?;
    let goal = Board::new(size, request.goal).ok()?;
    Some([board, goal])
}

fn prove(board: &Board, goal: &Board, limits: &Limits, report: &mut dyn FnMut(String)) -> Answer {
    let mut proof = match SOLVER.prove(board, goal, Strategy::Optimal) {
        Ok(proof) => proof,
        Err(reason) => return Answer::Unsolvable(reason),
    };
    let mut reported_at = Instant::now();
    loop {
        let answer = proof.run_for(EXPANSIONS_PER_CLOCK_CHECK, limits);
        if answer != Answer::Stopped(Stop::Slice) {
            return answer;
        }
        if reported_at.elapsed() > TIME_BETWEEN_REPORTS {
            let moves = counted(proof.stats().depth, "move");
            let states = grouped(proof.stats().generated);
            report(format!("Searching: at least {moves}, {states} states"));
            reported_at = Instant::now();
        }
    }
}

fn as_json(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("numbers and texts are JSON")
}
