//! Sliding puzzles.

use std::sync::LazyLock;

use breadth_draw::{board_picture, counted, solution_picture};
use breadth_puzzle::{Answer, Goal, Move, Size, Solver, Strategy, read_board, read_moves};
use pyo3::prelude::*;

use crate::bad_input;
use crate::ending::Ending;
use crate::limits::Bounds;
use crate::picture::encode;
use crate::signals::aside;

/// All calls share one solver, so that its tables are built once.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

#[pyclass(frozen, module = "breadth._native")]
pub struct Board(breadth_puzzle::Board);

#[pymethods]
impl Board {
    #[classattr]
    const MAX_SIDE: usize = Size::MAX_SIDE;

    /// The board in `text`, and notes on what was guessed.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        text: &[u8],
        size: Option<(usize, usize)>,
    ) -> PyResult<(Self, Vec<String>)> {
        let size = size.map(|(rows, cols)| Size::new(rows, cols));
        let size = size.transpose().map_err(bad_input)?;
        let mut notes = Vec::new();
        let board = py.detach(|| read_board(text, size, |note| notes.push(note)));
        Ok((Self(board.map_err(bad_input)?), notes))
    }

    /// The goal of this name and of this board's size, if there is such a name.
    fn goal_named(&self, name: &str) -> Option<Self> {
        let goal = match name {
            "standard" => Goal::Standard,
            "blank-first" => Goal::BlankFirst,
            "snail" => Goal::Snail,
            _ => return None,
        };
        Some(Self(goal.board(self.0.size())))
    }

    #[getter]
    fn size(&self) -> (usize, usize) {
        (self.0.size().rows(), self.0.size().cols())
    }

    #[getter]
    fn rows(&self) -> Vec<Vec<u16>> {
        let rows = self.0.tiles().chunks(self.0.size().cols());
        rows.map(<[u16]>::to_vec).collect()
    }

    /// The board after the moves of a solution.
    fn after(&self, letters: &str) -> PyResult<Self> {
        let mut board = self.0.clone();
        for step in moves_of(letters)? {
            board.slide(step);
        }
        Ok(Self(board))
    }

    /// The ending, and the moves if there are any. `goal` must be of the same size.
    fn solve(
        &self,
        py: Python<'_>,
        goal: &Self,
        strategy: &str,
        bounds: Bounds,
    ) -> PyResult<(Ending, Option<String>)> {
        let strategy = strategy_named(strategy)?;
        let [board, goal] = [self, goal].map(|it| it.0.clone());
        let limits = bounds.limits();
        let solution = aside(py, move |listener| {
            SOLVER.solve(&board, &goal, strategy, listener.watch(limits))
        })?;
        let method = solution.method.name();
        let stats = solution.stats;
        Ok(match solution.answer {
            Answer::Solved { moves, shortest } => {
                let letters = moves.into_iter().map(Move::letter).collect();
                (Ending::solved(shortest, method, stats), Some(letters))
            }
            Answer::Unsolvable(reason) => (Ending::unsolvable(reason, method, stats), None),
            Answer::Stopped(stop) => (Ending::stopped(stop, method, stats), None),
        })
    }

    fn picture(&self, py: Python<'_>, goal: &Self, as_svg: bool) -> PyResult<Vec<u8>> {
        let [board, goal] = [self, goal].map(|it| it.0.clone());
        encode(py, as_svg, move || Ok(board_picture(&board, &goal)))
    }

    fn solution_picture(
        &self,
        py: Python<'_>,
        goal: &Self,
        letters: &str,
        shortest: bool,
        as_svg: bool,
    ) -> PyResult<Vec<u8>> {
        let [board, goal] = [self, goal].map(|it| it.0.clone());
        let moves = moves_of(letters)?;
        let length = counted(moves.len(), "move");
        let caption = if shortest {
            format!("Shortest solution: {length} of the blank")
        } else {
            format!("A solution, not proven shortest: {length} of the blank")
        };
        encode(py, as_svg, move || {
            Ok(solution_picture(&board, &goal, &moves, caption))
        })
    }
}

fn moves_of(letters: &str) -> PyResult<Vec<Move>> {
    if letters.is_empty() {
        return Ok(Vec::new());
    }
    read_moves(letters.as_bytes()).map_err(bad_input)
}

fn strategy_named(name: &str) -> PyResult<Strategy> {
    match name {
        "auto" => Ok(Strategy::Auto),
        "quick" => Ok(Strategy::Quick),
        "optimal" => Ok(Strategy::Optimal),
        _ => Err(bad_input(format!(
            "strategy must be 'auto', 'quick' or 'optimal', not '{name:.40}'"
        ))),
    }
}
