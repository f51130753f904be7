//! A maze with its moves and its costs, for one question.

use std::sync::Arc;

use breadth_maze::{Algorithm, Cell, Costs, Grid, Movement};
use numpy::{PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use super::fractional::Fractional;
use super::{Maze, Pair, Route, cells_of};
use crate::bad_input;
use crate::ending::{Ending, stopped};
use crate::limits::Bounds;
use crate::picture::encode;
use crate::signals::here;

/// With this bound no sum along a route overflows.
const MAX_COST: f64 = 1e290;

#[pyclass(frozen, module = "breadth._native")]
pub struct Terrain {
    pub(super) terrain: Arc<breadth_maze::Terrain>,
    /// The costs, if the terrain cannot hold them.
    pub(super) fractions: Option<Vec<f64>>,
    pub(super) picture: Option<Arc<Vec<u8>>>,
}

#[pymethods]
impl Terrain {
    /// `costs` must have the shape of the maze.
    #[new]
    fn new(
        py: Python<'_>,
        maze: &Maze,
        moves: &str,
        costs: Option<PyReadonlyArray2<'_, f64>>,
    ) -> PyResult<Self> {
        let movement = movement_named(moves)?;
        let costs = costs.as_ref().map(|it| it.as_slice()).transpose()?;
        let (terrain, fractions) = py.detach(|| match costs {
            Some(costs) => with_costs(maze.maze.grid().clone(), movement, costs),
            None => Ok((maze.maze.clone().into_terrain(movement), None)),
        })?;
        Ok(Self {
            terrain: Arc::new(terrain),
            fractions,
            picture: maze.picture.clone(),
        })
    }

    /// The ends must lie on the grid.
    fn solve(
        &self,
        py: Python<'_>,
        starts: Vec<Pair>,
        goals: Vec<Pair>,
        bounds: Bounds,
    ) -> PyResult<(Ending, Route)> {
        let route = Route::between(cells_of(&starts), cells_of(&goals));
        let limits = bounds.limits();
        here(py, |listener| {
            let limits = listener.watch(limits);
            let [starts, goals] = route.ends();
            if let Some(fractional) = self.fractional() {
                let (outcome, stats) = fractional.solve(starts, goals, limits);
                return route.searched(outcome, &self.terrain, stats);
            }
            let found = self.terrain.solve(starts, goals, Algorithm::Auto, limits);
            route.answered(
                found.answer,
                &self.terrain,
                found.method.name(),
                found.stats,
            )
        })
    }

    /// Fills `table`, which must have the shape of the maze.
    fn distances(
        &self,
        py: Python<'_>,
        starts: Vec<Pair>,
        bounds: Bounds,
        mut table: PyReadwriteArray2<'_, f64>,
    ) -> PyResult<()> {
        let starts = cells_of(&starts);
        let table = table.as_slice_mut()?;
        let limits = bounds.limits();
        let filled = here(py, |listener| {
            let limits = listener.watch(limits);
            if let Some(fractional) = self.fractional() {
                table.fill(f64::INFINITY);
                return fractional.distances(&starts, limits, table);
            }
            let distances = self.terrain.distances(&starts, limits)?;
            let cols = self.terrain.grid().cols() as usize;
            for (row, entries) in (0..).zip(table.chunks_mut(cols)) {
                if listener.is_interrupted() {
                    break;
                }
                for (col, entry) in (0..).zip(entries) {
                    *entry = distances.get(Cell::new(row, col)).unwrap_or(f64::INFINITY);
                }
            }
            Ok(())
        })?;
        filled.map_err(stopped)
    }

    fn picture(&self, py: Python<'_>, route: &Route, as_svg: bool) -> PyResult<Vec<u8>> {
        let terrain = Arc::clone(&self.terrain);
        let file = self.picture.clone();
        let route = route.clone();
        encode(py, as_svg, move || {
            route.scene(&terrain, file.as_deref().map(Vec::as_slice))
        })
    }
}

impl Terrain {
    fn fractional(&self) -> Option<Fractional<'_>> {
        Some(Fractional {
            terrain: &self.terrain,
            costs: self.fractions.as_ref()?,
        })
    }
}

fn movement_named(moves: &str) -> PyResult<Movement> {
    match moves {
        "4" => Ok(Movement::Four),
        "8" => Ok(Movement::Eight),
        "king" => Ok(Movement::King),
        "knight" => Ok(Movement::Knight),
        _ => Err(bad_input(format!(
            "moves must be 4, 8, 'king' or 'knight', not {moves:.40}"
        ))),
    }
}

/// The terrain in which an infinite cost is a wall, and the costs if they are not all `u32`s. What
/// a wall costs is not looked at.
fn with_costs(
    mut grid: Grid,
    movement: Movement,
    costs: &[f64],
) -> PyResult<(breadth_maze::Terrain, Option<Vec<f64>>)> {
    let [rows, cols] = [grid.rows(), grid.cols()];
    let mut are_whole = true;
    let mut fault = None;
    let whole_cost_of = |cell: Cell| {
        let cost = costs[cell.row as usize * cols as usize + cell.col as usize];
        let whole = cost as u32;
        if f64::from(whole) == cost {
            return whole;
        }
        if grid.is_open(cell) {
            match cost {
                f64::INFINITY => grid.set_open(cell, false),
                0.0..=MAX_COST => are_whole = false,
                _ => fault = fault.or(Some((cell, cost))),
            }
        }
        // For a wall that a router opens later.
        1
    };
    let whole = Costs::from_fn(rows, cols, whole_cost_of).map_err(bad_input)?;
    if let Some((cell, cost)) = fault {
        return Err(bad_input(format!(
            "a cost must be from 0 to 1e290, or inf for a wall, but {cell} costs {cost:?}"
        )));
    }
    let terrain = breadth_maze::Terrain::new(grid, movement);
    if are_whole {
        Ok((terrain.with_costs(whole).map_err(bad_input)?, None))
    } else {
        Ok((terrain, Some(costs.to_vec())))
    }
}
