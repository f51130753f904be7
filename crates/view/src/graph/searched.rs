//! A sketch in the form that is searched.

use std::sync::LazyLock;

use breadth::Limits;
use breadth_draw::graph::sketch::{NeighbourOrder, Progress, Sketch};
use breadth_graph::{Graph, Node};
use breadth_record::{Algorithm, Recording};

static EMPTY: LazyLock<Graph> = LazyLock::new(|| Sketch::default().graph(NeighbourOrder::ByName));

pub struct Searched {
    graph: Graph,
    start: Option<Node>,
    goal: Option<Node>,
}

impl Searched {
    pub fn new(sketch: &Sketch, order: NeighbourOrder) -> Self {
        let graph = sketch.graph(order);
        let node = |index: usize| graph.nodes().nth(index);
        Self {
            start: node(sketch.start),
            goal: sketch.goal.and_then(node),
            graph,
        }
    }

    pub fn record(&self, algorithm: Algorithm) -> Recording<'static, Node> {
        match self.start {
            Some(start) => Recording::sketch(&self.graph, start, self.goal, algorithm),
            None => Recording::graph(&EMPTY, [&[], &[]], algorithm, Limits::new(), usize::MAX),
        }
    }

    /// `sketch` is the one that this was made of.
    pub fn progress(&self, sketch: &Sketch, recording: &Recording<Node>, at: f64) -> Progress {
        Progress::at(sketch, &self.graph, recording, at)
    }
}
