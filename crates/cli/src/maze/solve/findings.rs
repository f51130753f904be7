//! Running the searches for one question.

use std::sync::Arc;
use std::thread;

use breadth::{Limits, Stats};
use breadth_maze::{Answer, CountError, Distances, Method, PathCount, Route};
use breadth_record::Algorithm;
use breadth_shell::Failure;

use super::flags::SearchFlags;
use crate::maze::answer::route_of;
use crate::maze::common::{Question, Unanswered};
use crate::options::Options;

/// Two searches run side by side only if each can have so much for every cell, which is more than
/// either takes.
const AMPLE_BYTES_PER_CELL: usize = 128;

/// What the searches for one question found.
pub struct Findings {
    pub answer: Answer,
    /// Only if it was asked for and there is no route.
    closest: Option<Answer>,
    /// Whether the paths were counted, and their count if there are any.
    is_counted: bool,
    paths: Option<Arc<PathCount>>,
    /// Every cell's distance, if that was found meanwhile.
    pub distances: Option<Arc<Distances>>,
    pub algorithm: Algorithm,
    pub method: Method,
    pub stats: Stats,
}

impl Findings {
    pub fn of(
        question: &Question,
        flags: &SearchFlags,
        limits: Limits,
    ) -> Result<Self, Unanswered> {
        let terrain = &question.terrain;
        let [starts, goals] = question.ends();
        let algorithm = flags.algorithm();
        let solution = terrain.solve(starts, goals, algorithm.maze_algorithm(), limits.clone());
        let limits = limits.left_after(&solution.stats);

        let is_stopped = matches!(solution.answer, Answer::Stopped(_));
        let is_counted = flags.count_paths && !is_stopped;
        let mut paths = None;
        if is_counted {
            paths = count_paths(question, limits.clone())?;
        }
        let mut closest = None;
        if flags.closest && solution.answer == Answer::Unreachable {
            closest = Some(terrain.closest(starts, goals, limits));
        }
        Ok(Self {
            answer: solution.answer,
            closest,
            is_counted,
            paths: paths.map(Arc::new),
            distances: None,
            algorithm,
            method: solution.method,
            stats: solution.stats,
        })
    }

    /// The same, while another thread finds the distances. If that cannot be, or a limit stops it,
    /// they are left for whoever needs them.
    pub fn with_distances(
        question: &Question,
        flags: &SearchFlags,
        limits: Limits,
    ) -> Result<Self, Unanswered> {
        let half_memory = limits.max_memory() / 2;
        if half_memory / AMPLE_BYTES_PER_CELL < question.area() {
            return Self::of(question, flags, limits);
        }
        let limits = limits.memory(half_memory);
        let find_distances = || {
            question
                .terrain
                .distances(&question.ends.starts, limits.clone())
        };
        thread::scope(|scope| {
            let other_thread = thread::Builder::new().spawn_scoped(scope, find_distances);
            let mut findings = Self::of(question, flags, limits.clone())?;
            if let Ok(other_thread) = other_thread
                && let Ok(Ok(distances)) = other_thread.join()
            {
                findings.distances = Some(Arc::new(distances));
            }
            Ok(findings)
        })
    }

    /// The shortest paths, if they were counted and there are any.
    pub fn paths(&self) -> Option<&Arc<PathCount>> {
        self.paths.as_ref()
    }

    /// Their number in decimal digits, if they were counted.
    pub fn path_count(&self) -> Option<&str> {
        let count = self.paths().map_or("0", |paths| paths.count());
        self.is_counted.then_some(count)
    }

    /// The route to a goal.
    pub fn route(&self) -> Option<&Route> {
        route_of(&self.answer)
    }

    /// The route to the cell nearest to a goal.
    pub fn closest_route(&self) -> Option<&Route> {
        route_of(self.closest.as_ref()?)
    }

    /// Whichever of the two routes there is.
    pub fn shown_route(&self) -> Option<&Route> {
        self.route().or(self.closest_route())
    }

    /// The failure, if either search was stopped.
    pub fn failure(&self, options: &Options) -> Option<Failure> {
        let stop = match (&self.answer, &self.closest) {
            (Answer::Stopped(stop), _) | (_, Some(Answer::Stopped(stop))) => *stop,
            _ => return None,
        };
        let advice = match self.algorithm {
            Algorithm::Auto => "",
            _ => "--algorithm auto",
        };
        Some(options.stopped(stop, &self.stats, advice))
    }
}

fn count_paths(question: &Question, limits: Limits) -> Result<Option<PathCount>, Unanswered> {
    let [starts, goals] = question.ends();
    let counted = question.terrain.count_paths(starts, goals, limits);
    counted.map_err(|error| match error {
        CountError::Stopped(stop) => Unanswered::Stopped(stop),
        CountError::ZeroCost(cell) => Unanswered::Refused(format!(
            "--count-paths needs every cost to be 1 or more, and {} costs 0",
            question.origin.shown(cell)
        )),
        _ => Unanswered::Refused(error.to_string()),
    })
}
