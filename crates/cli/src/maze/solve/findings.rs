//! Running the searches for one question.

use breadth::{Limits, Stats, Stop};
use breadth_maze::{Answer, Method, Route};
use breadth_record::Algorithm;
use breadth_shell::Failure;

use super::question::Question;
use crate::maze::answer::route_of;
use crate::options::Options;

/// What the searches for one question found.
pub struct Findings {
    pub answer: Answer,
    /// Only if it was asked for and there is no route.
    closest: Option<Answer>,
    pub method: Method,
    pub stats: Stats,
}

impl Findings {
    pub fn of(question: &Question, wants_closest: bool, limits: Limits) -> Self {
        let grid = question.grid();
        let [starts, goals] = question.ends();
        let moves = question.moves;
        let algorithm = question.algorithm.maze_algorithm();
        let solution = breadth_maze::solve(grid, starts, goals, moves, algorithm, limits.clone());

        let mut closest = None;
        if wants_closest && solution.answer == Answer::Unreachable {
            let limits = limits.left_after(&solution.stats);
            closest = Some(breadth_maze::closest(grid, starts, goals, moves, limits));
        }
        Self {
            answer: solution.answer,
            closest,
            method: solution.method,
            stats: solution.stats,
        }
    }

    /// For a search that did not come back in time to tell what it did.
    pub fn given_up(stop: Stop, stats: Stats) -> Self {
        Self {
            answer: Answer::Stopped(stop),
            closest: None,
            method: Method::Bfs,
            stats,
        }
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
    pub fn failure(&self, question: &Question, options: &Options) -> Option<Failure> {
        let stop = match (&self.answer, &self.closest) {
            (Answer::Stopped(stop), _) | (_, Some(Answer::Stopped(stop))) => *stop,
            _ => return None,
        };
        let advice = match question.algorithm {
            Algorithm::Auto => "",
            _ => "--algorithm auto",
        };
        Some(options.stopped(stop, &self.stats, advice))
    }
}
