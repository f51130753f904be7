//! Many questions about one maze.

use std::sync::{Arc, Mutex};

use breadth::Stop;
use breadth_maze::{Answer, OwnedRouter};
use numpy::{PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;

use super::{Pair, Route, Terrain, cell_of};
use crate::ending::{Ending, Stopped, stopped};
use crate::limits::Bounds;
use crate::picture::encode;
use crate::signals::here;
use crate::{bad_input, lock};

#[pyclass(frozen, module = "breadth._native")]
pub struct Router {
    /// It is locked only without the GIL, since its holder takes the GIL to look for signals.
    router: Mutex<OwnedRouter>,
    picture: Option<Arc<Vec<u8>>>,
}

#[pymethods]
impl Router {
    #[new]
    fn new(py: Python<'_>, terrain: &Terrain) -> PyResult<Self> {
        if terrain.fractions.is_some() {
            return Err(bad_input(
                "a router takes only whole costs below 2**32; scale and round them, or use solve",
            ));
        }
        let limits = Bounds::default().limits();
        let router = here(py, |listener| {
            OwnedRouter::with_limits((*terrain.terrain).clone(), listener.watch(limits))
        })?;
        Ok(Self {
            router: Mutex::new(router.map_err(stopped)?),
            picture: terrain.picture.clone(),
        })
    }

    fn route(
        &self,
        py: Python<'_>,
        start: Pair,
        goal: Pair,
        bounds: Bounds,
    ) -> PyResult<(Ending, Route)> {
        let [start, goal] = [start, goal].map(cell_of);
        let limits = bounds.limits();
        here(py, |listener| {
            let mut router = lock(&self.router);
            router.set_limits(listener.watch(limits));
            let answer = match router.route(start, goal) {
                Ok(Some(route)) => Answer::Found(route.clone()),
                Ok(None) => Answer::Unreachable,
                Err(stop) => Answer::Stopped(stop),
            };
            let route = Route::between(vec![start], vec![goal]);
            route.answered(
                answer,
                router.terrain(),
                router.method().name(),
                router.stats(),
            )
        })
    }

    /// Fills `lengths`. Each row of `ends` has a start's row and column, and then a goal's.
    fn lengths(
        &self,
        py: Python<'_>,
        ends: PyReadonlyArray2<'_, u32>,
        bounds: Bounds,
        mut lengths: PyReadwriteArray1<'_, f64>,
    ) -> PyResult<()> {
        let (queries, _) = ends.as_slice()?.as_chunks::<4>();
        let lengths = lengths.as_slice_mut()?;
        let limits = bounds.limits();
        let filled = here(py, |listener| -> Result<(), (usize, Stop)> {
            let mut router = lock(&self.router);
            router.set_limits(listener.watch(limits));
            for (index, (query, entry)) in queries.iter().zip(lengths).enumerate() {
                if listener.is_interrupted() {
                    break;
                }
                let start = cell_of((query[0], query[1]));
                let goal = cell_of((query[2], query[3]));
                let length = router.length(start, goal).map_err(|stop| (index, stop))?;
                *entry = length.map_or(f64::INFINITY, |length| length.cost());
            }
            Ok(())
        })?;
        filled.map_err(|(index, stop)| Stopped::new_err(format!("{stop} in query {index}")))
    }

    fn set_open(&self, py: Python<'_>, cell: Pair, is_open: bool) {
        py.detach(|| lock(&self.router).set_open(cell_of(cell), is_open));
    }

    fn set_cost(&self, py: Python<'_>, cell: Pair, cost: u32) {
        py.detach(|| lock(&self.router).set_cost(cell_of(cell), cost));
    }

    /// The route on the maze as it is now.
    fn picture(
        &self,
        py: Python<'_>,
        route: &Route,
        is_edited: bool,
        as_svg: bool,
    ) -> PyResult<Vec<u8>> {
        let router = py.detach(|| lock(&self.router).share());
        let file = self.picture.clone().filter(|_| !is_edited);
        let route = route.clone();
        encode(py, as_svg, move || {
            route.scene(router.terrain(), file.as_deref().map(Vec::as_slice))
        })
    }
}
