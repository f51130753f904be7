//! The answer to one question about a maze, and its picture.

use breadth::{Outcome, Stats};
use breadth_draw::{Scene, Shading, counted, grouped, maze_on_picture, maze_picture, why_no_route};
use breadth_maze::{Answer, Cell, Limits, Movement, Terrain};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{Pair, pairs_of};
use crate::bad_input;
use crate::ending::Ending;

/// A larger maze is drawn without a heat map, which would take longer than a glance is worth.
const MAX_CELLS_FOR_HEAT_MAP: u64 = 1 << 22;

/// A route if there is one, with the ends that were asked about.
#[pyclass(frozen, module = "breadth._native")]
#[derive(Clone, Default)]
pub struct Route {
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    /// Empty if there is no route.
    cells: Vec<Cell>,
    cost: f64,
    /// The route as the tuned searches give it.
    whole: Option<breadth_maze::Route>,
    is_stopped: bool,
}

impl Route {
    pub(super) fn between(starts: Vec<Cell>, goals: Vec<Cell>) -> Self {
        Self {
            starts,
            goals,
            ..Self::default()
        }
    }

    pub(super) fn ends(&self) -> [&[Cell]; 2] {
        [&self.starts, &self.goals]
    }

    /// Takes in the answer of a tuned search.
    pub(super) fn answered(
        mut self,
        answer: Answer,
        terrain: &Terrain,
        method: &'static str,
        stats: Stats,
    ) -> (Ending, Self) {
        let ending = match answer {
            Answer::Found(route) => {
                let ending = Ending::solved(route.is_proven_shortest(), method, stats);
                self.cells = route.cells().collect();
                self.cost = route.length().cost();
                self.whole = Some(route);
                ending
            }
            Answer::Unreachable => {
                let reason = why_no_route(terrain, self.ends());
                Ending::unsolvable(reason, method, stats)
            }
            Answer::Stopped(stop) => {
                self.is_stopped = true;
                Ending::stopped(stop, method, stats)
            }
        };
        (ending, self)
    }

    /// Takes in the outcome of a search with fractional costs.
    pub(super) fn searched(
        mut self,
        outcome: Outcome<Cell, (), f64>,
        terrain: &Terrain,
        stats: Stats,
    ) -> (Ending, Self) {
        const METHOD: &str = "dijkstra";
        match outcome {
            Outcome::Found(path) => {
                let ending = Ending::solved(path.is_proven_shortest(), METHOD, stats);
                (self.cells, _, self.cost) = path.into_parts();
                (ending, self)
            }
            Outcome::Unreachable => self.answered(Answer::Unreachable, terrain, METHOD, stats),
            Outcome::Stopped(stop) => self.answered(Answer::Stopped(stop), terrain, METHOD, stats),
        }
    }

    /// The route on a drawing of the maze, or on the picture that the maze was read from.
    pub(super) fn scene(&self, terrain: &Terrain, file: Option<&[u8]>) -> PyResult<Scene> {
        let ends = self.ends();
        let route = self.whole.as_ref();
        if let Some(file) = file
            && (route.is_some() || self.cells.is_empty())
        {
            let scene = maze_on_picture(file, terrain, &Shading::Plain, route, ends, 1.0);
            return scene.map_err(bad_input);
        }

        let grid = terrain.grid();
        let area = u64::from(grid.rows()) * u64::from(grid.cols());
        let has_fractions = route.is_none() && !self.cells.is_empty();
        let has_costs = has_fractions || terrain.costs().is_some();
        let mut caption = self.caption(has_costs || terrain.movement() == Movement::Eight);
        let mut distances = None;
        // A heat map would hide the costs.
        if !has_costs && area <= MAX_CELLS_FOR_HEAT_MAP {
            distances = terrain.distances(&self.starts, Limits::new()).ok();
        }
        if let Some(distances) = &distances {
            caption += &format!(" · deepest blue: {:.0} away", distances.farthest());
        }
        let shading = distances.as_ref().map_or(Shading::Plain, Shading::Heat);
        let cells = self.cells.iter().copied();
        Ok(maze_picture(terrain, &shading, cells, ends, caption, 1.0))
    }

    fn caption(&self, shows_cost: bool) -> String {
        let Some(steps) = self.cells.len().checked_sub(1) else {
            return if self.is_stopped {
                "Stopped"
            } else {
                "No route"
            }
            .into();
        };
        let steps = counted(steps, "step");
        match self.whole_cost() {
            _ if !shows_cost => steps,
            Some(cost) => format!("{steps} at a cost of {}", grouped(cost)),
            None => format!("{steps} at a cost of {:.3}", self.cost),
        }
    }

    fn whole_cost(&self) -> Option<u64> {
        self.whole.as_ref()?.length().whole_cost()
    }
}

#[pymethods]
impl Route {
    #[getter]
    fn path(&self) -> Option<Vec<Pair>> {
        (!self.cells.is_empty()).then(|| pairs_of(&self.cells))
    }

    #[getter]
    fn cost(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match self.whole_cost() {
            Some(whole) => whole.into_py_any(py),
            None => (!self.cells.is_empty())
                .then_some(self.cost)
                .into_py_any(py),
        }
    }
}
