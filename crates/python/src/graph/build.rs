//! A graph from arrays, or from a file.

use std::fs::File;
use std::path::PathBuf;

use breadth::Stop;
use breadth_graph::{
    BuildError, Direction, Form, Graph, GraphBuilder, GraphFile, LoadError, ReadOptions, Weight,
    WeightError,
};
use numpy::PyReadonlyArray1;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::bad_input;
use crate::ending::stopped;
use crate::limits::Bounds;
use crate::signals::{Listener, here, on_every_core};

const EDGES_BETWEEN_SIGNALS: usize = 1 << 16;
/// What building takes at most for an edge, a weight and a node.
const BYTES_PER_EDGE: usize = 24;
const BYTES_PER_WEIGHT: usize = 32;
const BYTES_PER_NODE: usize = 24;

const FORMS: [Form; 6] = [
    Form::Edges,
    Form::Judge,
    Form::Adjacency,
    Form::MatrixMarket,
    Form::Dimacs,
    Form::Dot,
];

/// One for each edge.
#[derive(FromPyObject)]
pub enum Weights<'py> {
    Whole(PyReadonlyArray1<'py, i64>),
    Float(PyReadonlyArray1<'py, f64>),
}

pub fn numbered(
    py: Python<'_>,
    ends: [&[u32]; 2],
    weights: Option<&Weights<'_>>,
    declared: u32,
    is_directed: bool,
) -> PyResult<Graph> {
    let bytes_per_edge = BYTES_PER_EDGE + weights.map_or(0, |_| BYTES_PER_WEIGHT);
    let needed = ends[0].len() * bytes_per_edge + declared as usize * BYTES_PER_NODE;
    if needed > Bounds::default().memory() {
        return Err(build_error(BuildError::Memory));
    }

    let mut builder = GraphBuilder::new(direction_of(is_directed));
    py.detach(|| (0..declared).for_each(|node| builder.add_node(node)));
    match weights {
        Some(Weights::Whole(weights)) => add_weighted(py, &mut builder, ends, weights.as_slice()?),
        Some(Weights::Float(weights)) => add_weighted(py, &mut builder, ends, weights.as_slice()?),
        None => here(py, |listener| {
            for (_, from, to) in edges_until_interrupted(ends, listener) {
                builder.add_edge(from, to);
            }
        }),
    }?;
    on_every_core(py, move |_| builder.build())?.map_err(build_error)
}

fn add_weighted<W: Copy + Sync + std::fmt::Debug + TryInto<Weight, Error = WeightError>>(
    py: Python<'_>,
    builder: &mut GraphBuilder,
    ends: [&[u32]; 2],
    weights: &[W],
) -> PyResult<()> {
    here(py, |listener| {
        for ((index, from, to), &given) in edges_until_interrupted(ends, listener).zip(weights) {
            let weight = given.try_into();
            let weight = weight
                .map_err(|error| bad_input(format!("{error}, but edge {index} has {given:?}")))?;
            builder.add_weighted_edge(from, to, weight);
        }
        Ok(())
    })?
}

/// The index and the ends of each edge.
fn edges_until_interrupted(
    [sources, targets]: [&[u32]; 2],
    listener: &Listener,
) -> impl Iterator<Item = (usize, u32, u32)> {
    let edges = sources.iter().zip(targets).enumerate();
    edges
        .take_while(|(index, _)| index % EDGES_BETWEEN_SIGNALS != 0 || !listener.is_interrupted())
        .map(|(index, (&from, &to))| (index, from, to))
}

pub fn read(
    py: Python<'_>,
    path: PathBuf,
    form: Option<&str>,
    is_directed: Option<bool>,
    is_weighted: bool,
) -> PyResult<GraphFile> {
    let mut options = ReadOptions::new().weighted(is_weighted);
    if let Some(name) = form {
        options = options.form(form_named(name)?);
    }
    if let Some(is_directed) = is_directed {
        options = options.direction(direction_of(is_directed));
    }
    let limits = Bounds::default().limits();
    let read = on_every_core(py, move |listener| {
        GraphFile::read(File::open(path)?, &options.limits(listener.watch(limits)))
    })?;
    read.map_err(|error| match error {
        LoadError::Io(error) => error.into(),
        LoadError::Invalid(error) => bad_input(error),
        LoadError::Stopped(Stop::Memory) => build_error(BuildError::Memory),
        LoadError::Stopped(stop) => stopped(stop),
        error => bad_input(error),
    })
}

fn form_named(name: &str) -> PyResult<Form> {
    let form = FORMS.into_iter().find(|form| form.name() == name);
    form.ok_or_else(|| {
        let names = FORMS.map(Form::name).join(", ");
        bad_input(format!("form must be one of {names}, not '{name:.40}'"))
    })
}

fn direction_of(is_directed: bool) -> Direction {
    if is_directed {
        Direction::Directed
    } else {
        Direction::Undirected
    }
}

fn build_error(error: BuildError) -> PyErr {
    match error {
        BuildError::Memory => PyMemoryError::new_err(error.to_string()),
        _ => bad_input(error),
    }
}
