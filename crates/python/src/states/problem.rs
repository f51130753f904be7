//! The user's functions as a space, a goal test and a heuristic.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use breadth::{Space, Stop, Successors, Weighted};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};

use super::number::Number;
use super::state::{State, call_python};
use crate::{bad_input, lock};

/// Among the successors of one state, the limits are looked at after every so many.
const SUCCESSORS_BETWEEN_CHECKS: u64 = 256;

pub enum Goal {
    Test(Py<PyAny>),
    State(State),
}

/// The engine looks at its limits only between two states, but the successors of one may be
/// endless. So they have bounds of their own.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    pub deadline: Option<Instant>,
    pub states: u64,
    /// As many states as the memory limit has room for.
    pub room: u64,
}

impl Allowance {
    fn check(self, successors: u64) -> Result<(), Stop> {
        if successors > self.states {
            Err(Stop::States)
        } else if successors > self.room {
            Err(Stop::Memory)
        } else if self.deadline.is_some_and(|it| Instant::now() >= it) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }
}

pub struct Problem {
    pub successors: Py<PyAny>,
    pub goal: Goal,
    pub heuristic: Option<Py<PyAny>>,
    pub allowance: Mutex<Allowance>,
    /// The state that was expanded last, to be measured.
    pub sample: Mutex<Option<Py<PyAny>>>,
}

impl Problem {
    pub fn is_goal(&self, state: &State) -> bool {
        match &self.goal {
            Goal::State(goal) => goal == state,
            Goal::Test(test) => {
                call_python(|py| test.bind(py).call1((&state.object,))?.is_truthy())
            }
        }
    }

    pub fn estimate(&self, state: &State) -> Number {
        let Some(heuristic) = &self.heuristic else {
            return Number::default();
        };
        call_python(|py| {
            let estimate = heuristic.bind(py).call1((&state.object,))?;
            Number::of(&estimate, "the heuristic's estimate")
        })
    }

    /// Shows the garbage collector the objects that it holds.
    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.successors)?;
        visit.call(&self.heuristic)?;
        match &self.goal {
            Goal::Test(test) => visit.call(test),
            Goal::State(goal) => visit.call(&goal.object),
        }
    }

    /// Hands `push` each item that `successors` gives for `state`. If that is cut short, the search
    /// fails with a [`Stop`], which for an exception is [`Stop::Failed`].
    #[inline]
    fn expand<A>(
        &self,
        state: &State,
        items_of: impl for<'py> Fn(Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>>,
        push: impl Fn(Bound<'_, PyAny>, &mut Successors<State, A>) -> PyResult<()>,
        out: &mut Successors<State, A>,
    ) {
        let verdict = call_python(|py| {
            // A function that is written in C runs no handlers by itself.
            py.check_signals()?;
            *lock(&self.sample) = Some(state.object.clone_ref(py));
            let given = self.successors.bind(py).call1((&state.object,))?;
            for (count, item) in (1..).zip(items_of(given)?) {
                push(item?, out)?;
                if count % SUCCESSORS_BETWEEN_CHECKS == 0 {
                    py.check_signals()?;
                    if let Err(stop) = lock(&self.allowance).check(count) {
                        return Ok(Some(Err(stop)));
                    }
                }
            }
            Ok(Some(Ok(())))
        });
        if let Err(stop) = verdict.unwrap_or(Err(Stop::Failed)) {
            out.fail(stop);
        }
    }
}

/// The space in which `successors` gives states.
pub struct Steps(pub Arc<Problem>);

impl Space for Steps {
    type State = State;
    type Action = ();

    fn successors(&self, state: &State, out: &mut Successors<State, ()>) {
        let push = |item: Bound<'_, PyAny>, out: &mut Successors<State, ()>| {
            out.push((), State::new(item)?);
            Ok(())
        };
        self.0.expand(state, iterate, push, out);
    }
}

/// The space in which `successors` gives pairs of a state and a cost.
pub struct Moves(pub Arc<Problem>);

impl Space for Moves {
    type State = State;
    type Action = Number;

    fn successors(&self, state: &State, out: &mut Successors<State, Number>) {
        self.0.expand(state, iterate_pairs, push_move, out);
    }
}

impl Weighted for Moves {
    type Cost = Number;

    fn cost(&self, _: &State, &cost: &Number, _: &State) -> Number {
        cost
    }
}

fn iterate(given: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyIterator>> {
    if given.is_none() {
        return Err(PyTypeError::new_err(
            "successors returned None; for a state without any it should return []",
        ));
    }
    given.try_iter()
}

/// A mapping gives each state with its cost.
fn iterate_pairs(given: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyIterator>> {
    // Asking for a mapping is slow, so the usual answers are ruled out first.
    let is_sequence = given.is_instance_of::<PyList>() || given.is_instance_of::<PyTuple>();
    if !is_sequence && given.hasattr(intern!(given.py(), "items"))? {
        return given.call_method0("items")?.try_iter();
    }
    iterate(given)
}

fn push_move(item: Bound<'_, PyAny>, out: &mut Successors<State, Number>) -> PyResult<()> {
    let pair = match item.cast::<PyTuple>() {
        Ok(tuple) => Some(tuple.clone()),
        Err(_) => item.cast::<PyList>().ok().map(|list| list.to_tuple()),
    };
    let Some(pair) = pair.filter(|pair| pair.len() == 2) else {
        return Err(bad_input(format!(
            "successors must give (state, cost) pairs, but gave {:.80}",
            item.repr()?.to_string_lossy()
        )));
    };
    if let Some(cost) = Number::cost(&pair.get_item(1)?)? {
        out.push(cost, State::new(pair.get_item(0)?)?);
    }
    Ok(())
}
