//! Running the searches for one question.

use breadth::{Limits, Stats};
use breadth_graph::{Answer, CountError, Graph, GraphSearch, Method};
use breadth_shell::Failure;

use super::flags::SearchFlags;
use crate::graph::common::{Ends, Unanswered};

/// What is asked about the graph.
pub struct Request {
    pub ends: Ends,
    pub flags: SearchFlags,
    pub is_recorded: bool,
}

/// What the searches for one question found.
pub struct Findings {
    pub ends: Ends,
    pub answer: Answer,
    pub method: Method,
    pub stats: Stats,
    /// The number of shortest paths in decimal digits, if they were counted.
    pub path_count: Option<String>,
}

impl Findings {
    pub fn of(graph: &Graph, request: Request, limits: Limits) -> Result<Self, Unanswered> {
        let (answer, method, stats) = find_path(graph, &request, limits.clone());
        let path_count = match answer {
            _ if !request.flags.count_paths => None,
            Answer::Found(_) => Some(count_paths(graph, &request.ends, stats, &limits)?),
            Answer::Unreachable => Some("0".into()),
            Answer::Stopped(_) => None,
        };
        Ok(Self {
            ends: request.ends,
            answer,
            method,
            stats,
            path_count,
        })
    }
}

fn find_path(graph: &Graph, request: &Request, limits: Limits) -> (Answer, Method, Stats) {
    let Ends { starts, goals, .. } = &request.ends;
    let algorithm = request.flags.algorithm().graph_algorithm();
    // A recording shows the textbook's search. A tuned one might take another shortest path.
    if request.is_recorded {
        let mut search = GraphSearch::new(graph, starts, goals, algorithm, limits);
        let answer = search.run();
        return (answer, search.method(), search.stats());
    }
    let solution = graph.path(starts, goals, algorithm, limits);
    (solution.answer, solution.method, solution.stats)
}

/// `spent` is the work of finding the path, which counts against the same limits.
fn count_paths(
    graph: &Graph,
    ends: &Ends,
    mut spent: Stats,
    limits: &Limits,
) -> Result<String, Unanswered> {
    match graph.count_paths(&ends.starts, &ends.goals, limits.left_after(&spent)) {
        Ok(count) => Ok(count.to_string()),
        Err(CountError::Stopped(stopped)) => {
            spent += stopped.stats;
            Err(Unanswered::Stopped(stopped.reason, spent))
        }
        Err(error) => {
            let failure = Failure::input(format!("--count-paths: {error}"));
            Err(Unanswered::Failed(failure))
        }
    }
}
