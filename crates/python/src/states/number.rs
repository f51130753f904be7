//! Python's numbers as costs.

use std::cmp::Ordering;
use std::ops::Add;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyFloat;

use crate::bad_input;

/// A path has fewer than 2³² steps, so with costs up to these no sum overflows.
const MAX_WHOLE: i128 = 1 << 90;
const MAX_FLOAT: f64 = 1e290;

/// A number that is added as in Python: integers exactly, until a float joins them.
#[derive(Clone, Copy, IntoPyObject)]
pub enum Number {
    Whole(i128),
    Float(f64),
}

impl Number {
    /// The cost of a move, or `None` if it is infinite and so no move at all.
    pub fn cost(value: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        match Self::of(value, "a cost")? {
            cost if cost < Self::default() => Err(bad_input(format!(
                "a cost must not be negative, but one is {}",
                value.repr()?
            ))),
            Self::Float(f64::INFINITY) => Ok(None),
            Self::Float(float) if float > MAX_FLOAT => {
                Err(bad_input("a cost must not be more than 1e290"))
            }
            cost => Ok(Some(cost)),
        }
    }

    /// Any number but NaN. `what` says what it is for.
    pub fn of(value: &Bound<'_, PyAny>, what: &str) -> PyResult<Self> {
        let py = value.py();
        if !value.is_instance_of::<PyFloat>() && value.hasattr(pyo3::intern!(py, "__index__"))? {
            return Self::whole(value, what);
        }
        match value.extract::<f64>() {
            Ok(float) if float.is_nan() => Err(bad_input(format!("{what} must not be NaN"))),
            Ok(float) => Ok(Self::Float(float)),
            Err(error) if error.is_instance_of::<PyTypeError>(py) => Err(PyTypeError::new_err(
                format!("{what} must be a number, not {}", value.get_type().name()?),
            )),
            Err(error) => Err(error),
        }
    }

    fn whole(value: &Bound<'_, PyAny>, what: &str) -> PyResult<Self> {
        // The narrow type is much quicker to get.
        if let Ok(whole) = value.extract::<i64>() {
            return Ok(Self::Whole(whole.into()));
        }
        match value.extract::<i128>() {
            Ok(whole) if (-MAX_WHOLE..=MAX_WHOLE).contains(&whole) => Ok(Self::Whole(whole)),
            // A NumPy array of one float has `__index__` too, which raises this.
            Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
                Self::of(PyFloat::new(value.py(), value.extract()?).as_any(), what)
            }
            _ => Err(bad_input(format!(
                "{what} must not be an integer beyond 2**90; a float may be larger"
            ))),
        }
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Float(float) => float,
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        Self::Whole(0)
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => Self::Whole(one + other),
            _ => Self::Float(self.to_f64() + other.to_f64()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one.partial_cmp(other),
            _ => self.to_f64().partial_cmp(&other.to_f64()),
        }
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}
