//! The engine's searches over Python's own objects.

mod number;
mod problem;
mod state;

use std::sync::{Arc, Mutex};
use std::time::Instant;

use breadth::{AStar, Bfs, Cost, Event, Limits, Outcome, SendSearch, Stats, Stop};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use crate::ending::Ending;
use crate::limits::Bounds;
use crate::lock;
use number::Number;
use problem::{Allowance, Goal, Moves, Problem, Steps};
use state::State;

/// States may grow as the search goes on, so one is measured after each slice. The slices double
/// from the first length to the last.
const FIRST_SLICE: u64 = 16;
const LAST_SLICE: u64 = 2048;
/// What the engine keeps for a successor in hand, with the room that its list has to spare.
const BYTES_PER_SUCCESSOR: usize = 96;

/// The ending, and the states and the cost of a path if there is one.
type Answer = (Ending, Option<(Vec<Py<PyAny>>, Py<PyAny>)>);

enum Engine {
    Steps(SendSearch<'static, State, (), u32>),
    Costs(SendSearch<'static, State, (), Number>),
}

/// A search that can be run again and again.
#[pyclass(module = "breadth._native")]
pub struct Search {
    /// Nothing after an exception, since a goal test or a comparison may then have been skipped.
    /// The mutex is there only to make the class `Sync`.
    live: Option<(Arc<Problem>, Mutex<Engine>)>,
    method: &'static str,
    /// What one state takes, as last measured.
    state_bytes: usize,
}

#[pymethods]
impl Search {
    #[new]
    fn new(
        start: Bound<'_, PyAny>,
        successors: Py<PyAny>,
        goal: Bound<'_, PyAny>,
        has_costs: bool,
        heuristic: Option<Py<PyAny>>,
        state_bytes: usize,
    ) -> PyResult<Self> {
        let starts = [State::new(start)?];
        let goal = if goal.is_callable() {
            Goal::Test(goal.unbind())
        } else {
            Goal::State(State::new(goal)?)
        };
        let method = match (has_costs, &heuristic) {
            (false, _) => "bfs",
            (true, None) => "dijkstra",
            (true, Some(_)) => "astar",
        };
        let problem = Arc::new(Problem {
            successors,
            goal,
            heuristic,
            allowance: Mutex::default(),
            sample: Mutex::default(),
        });

        let for_goal = Arc::clone(&problem);
        let is_goal = move |state: &State| for_goal.is_goal(state);
        let engine = if has_costs {
            let for_estimate = Arc::clone(&problem);
            let builder = AStar::new(Moves(Arc::clone(&problem)))
                .heuristic(move |state| for_estimate.estimate(state));
            Engine::Costs(
                builder
                    .start(starts, is_goal)
                    .without_actions()
                    .boxed_send(),
            )
        } else {
            let builder = Bfs::new(Steps(Arc::clone(&problem)));
            Engine::Steps(
                builder
                    .start(starts, is_goal)
                    .without_actions()
                    .boxed_send(),
            )
        };
        Ok(Self {
            live: Some((problem, Mutex::new(engine))),
            method,
            state_bytes,
        })
    }

    /// Runs to the next goal. `size_of` tells the bytes that a state takes.
    fn run(&mut self, bounds: Bounds, size_of: &Bound<'_, PyAny>) -> PyResult<Answer> {
        let Some((problem, engine)) = self.live.take() else {
            return Err(PyRuntimeError::new_err(
                "this search was ended by an exception, and cannot go on",
            ));
        };
        let mut run = Run {
            problem: &problem,
            method: self.method,
            state_bytes: &mut self.state_bytes,
            size_of,
        };
        let answer = match &mut *lock(&engine) {
            Engine::Steps(search) => run.answer(search, bounds, true),
            Engine::Costs(search) => run.answer(search, bounds, false),
        }?;
        self.live = Some((problem, engine));
        Ok(answer)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        match &self.live {
            Some((problem, _)) => problem.traverse(&visit),
            None => Ok(()),
        }
    }

    fn __clear__(&mut self) {
        self.live = None;
    }
}

/// One call of [`Search::run`].
struct Run<'a, 'py> {
    problem: &'a Problem,
    method: &'static str,
    state_bytes: &'a mut usize,
    size_of: &'a Bound<'py, PyAny>,
}

impl<'py> Run<'_, 'py> {
    fn answer<C: Cost + IntoPyObject<'py>>(
        &mut self,
        search: &mut SendSearch<'static, State, (), C>,
        bounds: Bounds,
        is_bfs: bool,
    ) -> PyResult<Answer> {
        let outcome = self.run_in_slices(search, bounds, is_bfs)?;
        let stats = search.stats();
        Ok(match outcome {
            Outcome::Found(path) => {
                let ending = Ending::solved(path.is_proven_shortest(), self.method, stats);
                let (states, _, cost) = path.into_parts();
                let objects = states.into_iter().map(|state| state.object).collect();
                (
                    ending,
                    Some((objects, cost.into_py_any(self.size_of.py())?)),
                )
            }
            Outcome::Unreachable => {
                let reason = "every state that can be reached was searched, and no goal is left";
                (Ending::unsolvable(reason, self.method, stats), None)
            }
            Outcome::Stopped(stop) => (Ending::stopped(stop, self.method, stats), None),
        })
    }

    fn run_in_slices<C>(
        &mut self,
        search: &mut SendSearch<'static, State, (), C>,
        bounds: Bounds,
        is_bfs: bool,
    ) -> PyResult<Outcome<State, (), C>> {
        let py = self.size_of.py();
        let limits = limits_after(search.stats(), bounds);
        let deadline = Instant::now().checked_add(bounds.time());
        let mut slice = FIRST_SLICE;
        loop {
            let before = search.stats();
            let bytes_each = self.state_bytes.saturating_add(BYTES_PER_SUCCESSOR);
            *lock(&self.problem.allowance) = Allowance {
                deadline,
                states: limits.max_states().saturating_sub(before.generated),
                room: (limits.max_memory() / bytes_each) as u64,
            };
            search.set_limits(limits.clone().heap_per_state(*self.state_bytes));
            let outcome = if is_bfs {
                // Unless it is watched, BFS expands states in batches, some beyond the goal. The
                // user's function is not to be called for those.
                search.run_for(slice, &mut |_: Event<'_, State>| {})
            } else {
                search.run_for(slice, &mut ())
            };
            if let Some(raised) = PyErr::take(py) {
                return Err(raised);
            }
            match outcome {
                Outcome::Stopped(Stop::Slice) => {}
                Outcome::Stopped(Stop::Failed) => {
                    let stop = search.take_error().and_then(|error| error.downcast().ok());
                    return Ok(Outcome::Stopped(stop.map_or(Stop::Failed, |stop| *stop)));
                }
                outcome => return Ok(outcome),
            }
            self.measure_a_state()?;
            slice = (slice * 2).min(LAST_SLICE);
        }
    }

    fn measure_a_state(&mut self) -> PyResult<()> {
        let sample = lock(&self.problem.sample).take();
        if let Some(state) = sample {
            let bytes: usize = self.size_of.call1((state,))?.extract()?;
            *self.state_bytes = self.state_bytes.midpoint(bytes);
        }
        Ok(())
    }
}

/// The bounds hold for one run, but the engine counts all runs together.
fn limits_after(spent: Stats, bounds: Bounds) -> Limits {
    let time = spent.elapsed.saturating_add(bounds.time());
    let states = spent.generated.saturating_add(bounds.states());
    bounds.limits().time(time).states(states)
}
