//! A maze from an array or from the bytes of a file, and its ends.

use std::sync::Arc;

use breadth_maze::{Cell, Form, Grid, Ink, ReadOptions};
use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use super::{Pair, cells_of, pairs_of};
use crate::bad_input;
use crate::limits::Bounds;
use crate::signals::{aside, here};

/// What the user has said about a file. An empty value says nothing.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Reading {
    wall: String,
    open: String,
    start_signs: String,
    goal_signs: String,
    starts: Vec<Pair>,
    goals: Vec<Pair>,
    digit_costs: bool,
    sign_costs: Vec<(char, u32)>,
    light_ink: Option<bool>,
}

impl Reading {
    fn options(&self) -> ReadOptions {
        let options = ReadOptions::new()
            .walls(&self.wall)
            .open(&self.open)
            .start(&self.start_signs)
            .goal(&self.goal_signs)
            .from(&cells_of(&self.starts))
            .to(&cells_of(&self.goals))
            .digit_costs(self.digit_costs)
            .costs(&self.sign_costs);
        match self.light_ink {
            Some(true) => options.ink(Ink::Light),
            Some(false) => options.ink(Ink::Dark),
            None => options,
        }
    }
}

#[pyclass(frozen, module = "breadth._native")]
pub struct Maze {
    pub(super) maze: breadth_maze::Maze,
    /// The file, if it is a picture. The route is drawn on it.
    pub(super) picture: Option<Arc<Vec<u8>>>,
}

#[pymethods]
impl Maze {
    #[classattr]
    const MAX_BYTES: usize = breadth_maze::Maze::MAX_BYTES;
    #[classattr]
    const MAX_CELLS: usize = Grid::MAX_CELLS;

    /// The maze whose walls are the bytes that are not 0, of an array within the limit on cells.
    #[staticmethod]
    fn of_walls(py: Python<'_>, walls: PyReadonlyArray2<'_, u8>) -> PyResult<Self> {
        let [rows, cols] = [0, 1].map(|axis| walls.shape()[axis]);
        let bytes = walls.as_slice()?;
        let is_open = |cell: Cell| bytes[cell.row as usize * cols + cell.col as usize] == 0;
        let grid = py.detach(|| Grid::from_fn(rows as u32, cols as u32, is_open));
        Ok(Self {
            maze: grid.map_err(bad_input)?.into(),
            picture: None,
        })
    }

    #[staticmethod]
    fn read(py: Python<'_>, bytes: &[u8], reading: Reading) -> PyResult<Self> {
        let needed = breadth_maze::Maze::memory_to_read(bytes);
        if needed > Bounds::default().memory() {
            let needed = breadth_shell::bytes(needed as u64);
            let message = format!("reading this picture takes about {needed}, which is not free");
            return Err(PyMemoryError::new_err(message));
        }
        let bytes = bytes.to_vec();
        aside(py, move |_| {
            let maze = breadth_maze::Maze::read_with(&bytes, &reading.options());
            let maze = maze.map_err(bad_input)?;
            let picture = (maze.form() == Form::Picture).then(|| Arc::new(bytes));
            Ok(Self { maze, picture })
        })?
    }

    #[getter]
    fn shape(&self) -> Pair {
        (self.maze.grid().rows(), self.maze.grid().cols())
    }

    #[getter]
    fn notes(&self) -> Vec<String> {
        self.maze.notes().to_vec()
    }

    /// The starts and the goals, checked or else guessed, and notes on the guesses.
    fn ends(
        &self,
        py: Python<'_>,
        starts: Vec<Pair>,
        goals: Vec<Pair>,
    ) -> PyResult<(Vec<Pair>, Vec<Pair>, Vec<String>)> {
        let ends = here(py, |_| {
            self.maze.ends(&cells_of(&starts), &cells_of(&goals))
        })?;
        let ends = ends.map_err(bad_input)?;
        Ok((pairs_of(&ends.starts), pairs_of(&ends.goals), ends.notes))
    }

    /// The same for a question without a goal.
    fn starts(&self, py: Python<'_>, starts: Vec<Pair>) -> PyResult<(Vec<Pair>, Vec<String>)> {
        if !starts.is_empty() {
            let (starts, _, _) = self.ends(py, starts.clone(), starts)?;
            return Ok((starts, Vec::new()));
        }
        let starts = here(py, |_| self.maze.starts())?.map_err(bad_input)?;
        Ok((pairs_of(&starts.cells), starts.notes))
    }
}
