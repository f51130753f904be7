//! The module `breadth._native`, on which the Python package in `../breadth` stands.
//!
//! The package checks and converts what users pass, and has the docstrings. This half hands that to
//! the libraries, and has no search of its own. `_native.pyi` lists it for type checkers.

mod brick;
mod ending;
mod graph;
mod limits;
mod maze;
mod picture;
mod puzzle;
mod signals;
mod states;

use std::ffi::OsString;
use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        brick::{Games, Pilots},
        ending::{Ending, Stopped},
        graph::{Graph, GraphDistances, GraphPath},
        maze::{Maze, Route, Router, Terrain},
        picture::write_file,
        puzzle::Board,
        run_command,
        states::Search,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

/// Runs the program `breadth`, and ends the process.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) {
    py.detach(|| std::process::exit(breadth_cli::main(arguments).into()));
}

/// A `ValueError`. In its alternate form a reader's error also shows the faulty line.
fn bad_input(message: impl Display) -> PyErr {
    PyValueError::new_err(format!("{message:#}"))
}

/// Locks a mutex, also after a panic that Python has already been told of.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
