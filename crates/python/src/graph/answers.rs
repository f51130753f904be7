//! A path and a table of distances, which become Python's objects only when they are asked for.

use std::sync::Arc;

use breadth_graph::{Distances, Graph, Path, Weight};
use numpy::PyReadwriteArray1;
use pyo3::prelude::*;

use super::{names_of, number_of};

#[pyclass(frozen, module = "breadth._native")]
pub struct GraphPath {
    pub(super) graph: Arc<Graph>,
    pub(super) path: Option<Path>,
}

#[pymethods]
impl GraphPath {
    #[getter]
    fn names(&self, py: Python<'_>) -> PyResult<Option<Vec<Py<PyAny>>>> {
        let names_on = |path: &Path| names_of(py, &self.graph, path.nodes().iter().copied());
        self.path.as_ref().map(names_on).transpose()
    }

    #[getter]
    fn cost(&self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        let cost = self.path.as_ref().map(Path::cost);
        cost.map(|cost| number_of(py, cost)).transpose()
    }
}

#[pyclass(frozen, module = "breadth._native")]
pub struct GraphDistances {
    pub(super) graph: Arc<Graph>,
    pub(super) distances: Distances,
}

#[pymethods]
impl GraphDistances {
    #[getter]
    fn reached(&self) -> usize {
        self.distances.reached()
    }

    /// The distance of the node with this name, if there is such a node and it was reached.
    fn get(&self, py: Python<'_>, name: &str) -> PyResult<Option<Py<PyAny>>> {
        let node = self.graph.node(name).ok();
        let distance = node.and_then(|node| self.distances.get(node));
        distance.map(|distance| number_of(py, distance)).transpose()
    }

    fn nearest_first(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let nodes = py.detach(|| self.distances.nearest_first());
        names_of(py, &self.graph, nodes)
    }

    /// Fills `table`, which must have an entry for each node.
    fn fill(&self, py: Python<'_>, mut table: PyReadwriteArray1<'_, f64>) -> PyResult<()> {
        let table = table.as_slice_mut()?;
        py.detach(|| {
            for (entry, node) in table.iter_mut().zip(self.graph.nodes()) {
                *entry = self
                    .distances
                    .get(node)
                    .map_or(f64::INFINITY, Weight::to_f64);
            }
        });
        Ok(())
    }
}
