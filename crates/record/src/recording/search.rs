//! A search together with its trace, whatever its states are.

use breadth::{Observer, Stats, Stop};
use breadth_graph::Weight;
use breadth_maze::Length;

use crate::algorithm::{Algorithm, FrontierKind};
use crate::trace::{LastFirst, Trace};

/// A path that a recorded search has found.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundPath<S> {
    /// The states, with the start and the goal.
    pub states: Vec<S>,
    /// Whether no better path exists: none with fewer steps if the frontier is a plain queue, and
    /// otherwise none that is cheaper.
    pub is_proven_shortest: bool,
    /// What it costs, if the terrain has costs or diagonals, or the graph has weights.
    pub cost: Option<PathCost>,
}

/// The cost of a path, as exactly as its domain knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathCost {
    /// Of a route on a terrain.
    Length(Length),
    /// Of a route on a terrain that a search by steps found.
    Sum(f64),
    /// Of a path in a graph.
    Weight(Weight),
}

/// How a search ended: with a path, with a proof that there is none, or by giving up.
pub type Ending<S> = Result<Option<FoundPath<S>>, Stop>;

/// Runs a search for at most so many expansions, and tells how that ended and the work so far.
/// It hides the type of the search, which differs with the domain and the algorithm.
type RunFor<'a, S> = Box<dyn FnMut(u64, &mut dyn Observer<S>) -> (Ending<S>, Stats) + 'a>;

/// A search with its trace.
pub struct Recording<'a, S> {
    /// The algorithm that runs.
    pub algorithm: Algorithm,
    /// Whether it looks for a goal. If not, it ends when it has reached all that it can.
    pub has_goal: bool,
    /// What it has done.
    pub trace: Trace<S>,
    /// Its work, also beyond the trace.
    pub stats: Stats,
    /// How it ended, once it has.
    pub ending: Option<Ending<S>>,
    /// It is dropped when the search ends, which frees the search's memory.
    run_for: Option<RunFor<'a, S>>,
}

impl<'a, S: Clone + PartialEq> Recording<'a, S> {
    pub(super) fn new(algorithm: Algorithm, max_nodes: usize, run_for: RunFor<'a, S>) -> Self {
        Self {
            algorithm,
            has_goal: true,
            trace: Trace::new(max_nodes),
            stats: Stats::default(),
            ending: None,
            run_for: Some(run_for),
        }
    }

    /// A search that is over.
    pub(super) fn ended(
        algorithm: Algorithm,
        trace: Trace<S>,
        stats: Stats,
        ending: Ending<S>,
    ) -> Self {
        let mut recording = Self {
            algorithm,
            has_goal: true,
            trace,
            stats,
            ending: None,
            run_for: None,
        };
        recording.end(ending);
        recording
    }

    /// Runs it to its end, after which it borrows nothing.
    pub(super) fn completed(mut self) -> Recording<'static, S> {
        loop {
            if let Some(ending) = self.ending {
                return Recording::ended(self.algorithm, self.trace, self.stats, ending);
            }
            self.advance(u64::MAX);
        }
    }

    /// Runs for at most this many expansions.
    pub fn advance(&mut self, expansions: u64) {
        let Some(run_for) = &mut self.run_for else {
            return;
        };
        let (ending, stats) = if self.algorithm.frontier_kind() == FrontierKind::Stack {
            let mut last_first = LastFirst::new(&mut self.trace);
            let result = run_for(expansions, &mut last_first);
            last_first.flush();
            result
        } else {
            run_for(expansions, &mut self.trace)
        };
        self.stats = stats;
        if !matches!(ending, Err(Stop::Slice)) {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: Ending<S>) {
        self.trace.is_exhausted = matches!(ending, Ok(None)) && !self.trace.is_cut();
        self.ending = Some(ending);
        self.run_for = None;
    }
}

impl<S> Recording<'_, S> {
    /// How it ended, if it has by `position`.
    pub fn ending_at(&self, position: f64) -> Option<&Ending<S>> {
        if position >= self.trace.end() {
            self.ending.as_ref()
        } else {
            None
        }
    }

    /// The states of the path, or none if it is not found by `position`.
    pub fn path_at(&self, position: f64) -> &[S] {
        match self.ending_at(position) {
            Some(Ok(Some(path))) => &path.states,
            _ => &[],
        }
    }
}
