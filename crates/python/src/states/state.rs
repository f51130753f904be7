//! A Python object as a state of the engine.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;

/// An object with its hash, which is asked for once.
pub struct State {
    pub object: Py<PyAny>,
    hash: isize,
}

impl State {
    pub fn new(object: Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self {
            hash: object.hash()?,
            object: object.unbind(),
        })
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            object: Python::attach(|py| self.object.clone_ref(py)),
            hash: self.hash,
        }
    }
}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

/// States are the same when a `dict` would take them for the same key.
impl PartialEq for State {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let are_equal = |py: Python<'_>| self.object.bind(py).eq(&other.object);
        self.hash == other.hash && (self.object.is(&other.object) || call_python(are_equal))
    }
}

impl Eq for State {}

/// Calls Python from a place where the engine takes no error: `==`, a goal test or a heuristic.
///
/// An exception is left pending in the interpreter, as a function in C would leave it, and the
/// default value stands in. No more Python is called while one is pending. The next expansion fails,
/// and whoever ran the search must take the exception before it believes the outcome.
#[inline]
pub fn call_python<T: Default>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    Python::attach(|py| {
        if PyErr::occurred(py) {
            return T::default();
        }
        call(py).unwrap_or_else(|error| {
            error.restore(py);
            T::default()
        })
    })
}
