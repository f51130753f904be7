//! What is printed for one pair. The thread that searched makes the text too, since that can take
//! as long as the search.

use std::io::{self, Write};

use breadth::{Stats, Stop};
use breadth_graph::{Answer, Graph, Method, Node, Solution};

use crate::graph::common::EndsRule;
use crate::graph::common::answer::{Report, length_of, spelt_out, write_judge};
use crate::graph::common::text::shown;
use crate::options::{Format, Options};

/// Human format spells out no longer path, so that a pair keeps to about a line.
const MAX_NODES: usize = 12;

pub struct Reply {
    /// A line, or nothing where the batch has its own way to tell of a stop.
    pub text: Vec<u8>,
    pub outcome: Outcome,
    pub method: Method,
    pub stats: Stats,
}

pub enum Outcome {
    Solved,
    Unsolvable,
    Stopped(Stop),
}

impl Reply {
    pub fn of(
        graph: &Graph,
        line: usize,
        asked: [Node; 2],
        solution: &Solution,
        options: &Options,
    ) -> Self {
        let report = Report {
            graph,
            answer: &solution.answer,
            method: solution.method,
            stats: solution.stats,
            asked,
            rule: EndsRule::Given,
            path_count: None,
            line: Some(line),
        };
        let outcome = match solution.answer {
            Answer::Found(_) => Outcome::Solved,
            Answer::Unreachable => Outcome::Unsolvable,
            Answer::Stopped(stop) => Outcome::Stopped(stop),
        };
        let mut text = Vec::new();
        let written = match (options.format, &outcome) {
            (Format::Json, _) => report.write_json(options, &mut text),
            (Format::Judge, Outcome::Stopped(_)) => Ok(()),
            (Format::Judge, _) => write_judge(solution.answer.path(), &mut text),
            (Format::Human, _) => write_human(line, &report, &mut text),
        };
        written.expect("a vector takes any bytes");
        Self {
            text,
            outcome,
            method: solution.method,
            stats: solution.stats,
        }
    }
}

fn write_human(line: usize, report: &Report, text: &mut Vec<u8>) -> io::Result<()> {
    let graph = report.graph;
    write!(text, "line {line}: ")?;
    match report.answer {
        Answer::Found(path) => {
            let length = length_of(graph, path);
            writeln!(text, "{length}, {}", spelt_out(graph, path, MAX_NODES))
        }
        Answer::Unreachable => {
            let [start, goal] = report.asked.map(|node| shown(graph, node));
            writeln!(text, "No path leads from {start} to {goal}")
        }
        Answer::Stopped(_) => writeln!(text, "Stopped"),
    }
}
