//! Graphs. Python names a node by its name here, which for its own objects is a number.

mod answers;
mod build;

use std::path::PathBuf;
use std::sync::Arc;

use breadth_draw::graph::{check_size, picture_with_names};
use breadth_graph::{Algorithm, Answer, Direction, Node, Weight};
use numpy::PyReadonlyArray1;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::bad_input;
use crate::ending::{Ending, stopped};
use crate::limits::Bounds;
use crate::picture::encode;
use crate::signals::{here, on_every_core};
pub use answers::{GraphDistances, GraphPath};
use build::Weights;

#[pyclass(frozen, module = "breadth._native")]
pub struct Graph(Arc<breadth_graph::Graph>);

#[pymethods]
impl Graph {
    #[classattr]
    const MAX_NUMBER: u32 = i32::MAX as u32;

    /// The graph of these edges, in which the numbers below `declared` are nodes in any case.
    #[staticmethod]
    fn numbered(
        py: Python<'_>,
        sources: PyReadonlyArray1<'_, u32>,
        targets: PyReadonlyArray1<'_, u32>,
        weights: Option<Weights<'_>>,
        declared: u32,
        is_directed: bool,
    ) -> PyResult<Self> {
        let ends = [sources.as_slice()?, targets.as_slice()?];
        let graph = build::numbered(py, ends, weights.as_ref(), declared, is_directed)?;
        Ok(Self(Arc::new(graph)))
    }

    /// The graph in a file, whether the file has weights, and notes on what was guessed.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        form: Option<&str>,
        is_directed: Option<bool>,
        is_weighted: bool,
    ) -> PyResult<(Self, bool, Vec<String>)> {
        let file = build::read(py, path, form, is_directed, is_weighted)?;
        let has_weights = file.has_weights();
        let notes = file.notes().to_vec();
        Ok((Self(Arc::new(file.into_graph())), has_weights, notes))
    }

    #[getter]
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[getter]
    fn edge_count(&self) -> usize {
        self.0.edge_count()
    }

    #[getter]
    fn is_directed(&self) -> bool {
        self.0.direction() == Direction::Directed
    }

    #[getter]
    fn is_weighted(&self) -> bool {
        self.0.is_weighted()
    }

    fn names(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        names_of(py, &self.0, self.0.nodes())
    }

    fn has(&self, name: &str) -> bool {
        self.0.node(name).is_ok()
    }

    fn path(
        &self,
        py: Python<'_>,
        starts: Vec<String>,
        goals: Vec<String>,
        bounds: Bounds,
    ) -> PyResult<(Ending, GraphPath)> {
        let starts = self.nodes_named(&starts)?;
        let goals = self.nodes_named(&goals)?;
        let limits = bounds.limits();
        let found = here(py, |listener| {
            self.0
                .path(&starts, &goals, Algorithm::Auto, listener.watch(limits))
        })?;
        let method = found.method.name();
        let ending = match &found.answer {
            Answer::Found(path) => Ending::solved(path.is_proven_shortest(), method, found.stats),
            Answer::Unreachable => Ending::unsolvable(
                "no path leads from the start to the goal",
                method,
                found.stats,
            ),
            Answer::Stopped(stop) => Ending::stopped(*stop, method, found.stats),
        };
        let graph = Arc::clone(&self.0);
        let path = found.answer.path().cloned();
        Ok((ending, GraphPath { graph, path }))
    }

    fn distances(
        &self,
        py: Python<'_>,
        starts: Vec<String>,
        bounds: Bounds,
    ) -> PyResult<GraphDistances> {
        let starts = self.nodes_named(&starts)?;
        let graph = Arc::clone(&self.0);
        let limits = bounds.limits();
        let found = on_every_core(py, move |listener| {
            graph.distances(&starts, None, listener.watch(limits))
        })?;
        let distances = found.map_err(|error| stopped(error.reason))?;
        let graph = Arc::clone(&self.0);
        Ok(GraphDistances { graph, distances })
    }

    /// The graph in layers from the starts, with a path. `labels` has one for each node.
    fn picture(
        &self,
        py: Python<'_>,
        ends: [Vec<String>; 2],
        found: Option<&GraphPath>,
        labels: Vec<String>,
        as_svg: bool,
    ) -> PyResult<Vec<u8>> {
        let starts = self.nodes_named(&ends[0])?;
        let goals = self.nodes_named(&ends[1])?;
        let graph = Arc::clone(&self.0);
        let path = found.and_then(|found| found.path.clone());
        encode(py, as_svg, move || {
            let label_of = |node: Node| labels[node.index()].clone();
            Ok(picture_with_names(
                &graph,
                label_of,
                [&starts, &goals],
                path.as_ref(),
                None,
            ))
        })
    }

    /// Refuses a graph that is too large for a picture.
    fn check_picture_size(&self) -> PyResult<()> {
        check_size(&self.0).map_err(bad_input)
    }
}

impl Graph {
    fn nodes_named(&self, names: &[String]) -> PyResult<Vec<Node>> {
        let node_named = |name| self.0.node(name).map_err(bad_input);
        names.iter().map(node_named).collect()
    }
}

/// A name that is a whole number, written the usual way, becomes an `int`, and any other a `str`.
fn names_of(
    py: Python<'_>,
    graph: &breadth_graph::Graph,
    nodes: impl IntoIterator<Item = Node>,
) -> PyResult<Vec<Py<PyAny>>> {
    let name_of = |node| {
        py.check_signals()?;
        let name = graph.name(node).to_string();
        match name.parse::<i128>() {
            Ok(number) if number.to_string() == name => number.into_py_any(py),
            _ => name.into_py_any(py),
        }
    };
    nodes.into_iter().map(name_of).collect()
}

/// A whole weight becomes an `int` with all its digits, and any other a `float`.
fn number_of(py: Python<'_>, weight: Weight) -> PyResult<Py<PyAny>> {
    match weight.to_string().parse::<u128>() {
        Ok(whole) => whole.into_py_any(py),
        Err(_) => weight.to_f64().into_py_any(py),
    }
}
