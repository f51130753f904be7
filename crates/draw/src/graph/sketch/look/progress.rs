//! What a search has done to each node and edge of a sketch.

use breadth::Side;
use breadth_graph::{Graph, Node};
use breadth_record::{Algorithm, Recording};

use crate::graph::look::Stroke;
use crate::graph::names::shown_weight;
use crate::graph::sketch::model::Sketch;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Status {
    #[default]
    Unseen,
    Waiting(Side),
    Current,
    Done(Side),
}

/// A search of a sketch at one position of its trace.
pub struct Progress {
    pub(super) statuses: Vec<Status>,
    /// For each node its distance, its cost or its times, or else an empty text.
    pub numbers: Vec<String>,
    pub(super) strokes: Vec<Stroke>,
    /// The neighbour that is being looked at.
    pub(super) examined: Option<usize>,
    pub(super) path: Vec<usize>,
}

impl Progress {
    /// Before any search.
    pub fn none(sketch: &Sketch) -> Self {
        Self {
            statuses: vec![Status::Unseen; sketch.nodes.len()],
            numbers: vec![String::new(); sketch.nodes.len()],
            strokes: vec![Stroke::Plain; sketch.edges.len()],
            examined: None,
            path: Vec::new(),
        }
    }

    /// `recording` is a search of `graph`, which was [made of](Sketch::graph) `sketch`.
    pub fn at(sketch: &Sketch, graph: &Graph, recording: &Recording<Node>, position: f64) -> Self {
        let mut progress = Self::none(sketch);
        let moment = recording.trace.at(position);
        let visits = moment.nodes();
        let times = match recording.algorithm {
            Algorithm::Backtracking => moment.clock_times(),
            _ => Vec::new(),
        };
        for (index, visit) in visits.iter().enumerate() {
            if moment.is_replaced(visit) {
                continue;
            }
            let node = visit.state.index();
            let is_open = match times.get(index) {
                Some((_, finish)) => finish.is_none(),
                None => moment.is_waiting(visit),
            };
            progress.statuses[node] = if is_open {
                Status::Waiting(visit.side)
            } else {
                Status::Done(visit.side)
            };
            progress.numbers[node] = match times.get(index) {
                Some((discovery, Some(finish))) => format!("{discovery}/{finish}"),
                Some((discovery, None)) => format!("{discovery}/"),
                None if recording.algorithm == Algorithm::Dijkstra => cost(graph, visits, index),
                None => visit.depth.to_string(),
            };
            if let Some(parent) = visit.parent() {
                let step = [visits[parent].state.index(), node];
                progress.mark(sketch, step, visit.side, Stroke::Tree(visit.side));
            }
        }

        let has_ended = recording.ending_at(position).is_some();
        if let Some(current) = moment.current().filter(|_| !has_ended) {
            let node = current.state.index();
            progress.statuses[node] = Status::Current;
            progress.examined = moment.examined().map(|next| next.index());
            if let Some(next) = progress.examined {
                progress.mark(sketch, [node, next], current.side, Stroke::Examined);
            }
        }
        let path = recording.path_at(position).iter();
        let path: Vec<usize> = path.map(|node| node.index()).collect();
        for &step in path.array_windows() {
            progress.mark(sketch, step, Side::Forward, Stroke::Path);
        }
        progress.path = path;
        progress
    }

    /// The side that searches from the goal steps against the arrows.
    fn mark(&mut self, sketch: &Sketch, mut step: [usize; 2], side: Side, stroke: Stroke) {
        if side == Side::Backward {
            step.reverse();
        }
        if let Some(edge) = sketch.edge_between(step) {
            self.strokes[edge] = stroke;
        }
    }
}

/// The exact cost of the way to a visit. The trace has only a rounded one.
fn cost(graph: &Graph, visits: &[breadth_record::Node<Node>], visit: usize) -> String {
    let way_back = std::iter::successors(Some(visit), |&visit| visits[visit].parent());
    let mut way: Vec<Node> = way_back.map(|visit| visits[visit].state).collect();
    way.reverse();
    graph.cost_of(&way).map(shown_weight).unwrap_or_default()
}
