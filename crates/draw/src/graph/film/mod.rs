//! The search of a graph as a film.
//!
//! The nodes lie where the still picture has them. For each of the `frames`, `progress` paints how
//! far the search has got, and `panel` shows its pseudocode and its frontier, with a `narration`.

mod frames;
mod narration;
mod panel;
mod progress;

use breadth::Side;
use breadth_graph::{Graph, Node};
use breadth_record::{Algorithm, Recording};

use self::frames::{Frame, frames};
use super::look::{Look, NodeStyle, Page, Stroke, Subject};
use super::names::{film_names, shown_weight};
use super::size::check_size;
use super::tree::Tree;
use crate::key::Entry;
use crate::scene::{Point, Scene, Shot};
use crate::search::summary;

/// A larger drawing is reduced to fit.
const MAX_DRAWING: Point = [1800.0, 1400.0];

/// A search that has ended: it spreads, and then its path is drawn. There may be no goals.
///
/// # Panics
///
/// If [`check_size`] refuses the graph.
pub fn film<'a>(
    graph: &'a Graph,
    ends: [&'a [Node]; 2],
    recording: &'a Recording<Node>,
) -> impl Iterator<Item = Shot> + 'a {
    check_size(graph).expect("the graph is small enough to draw");
    let film = Film::new(graph, ends, recording);
    let [width, height] = film.look.layout.size;
    let scale = (MAX_DRAWING[0] / width)
        .min(MAX_DRAWING[1] / height)
        .min(1.0);
    // Thousands of edges take long to draw, so those that never change are drawn once.
    let backdrop = film.look.backdrop().scaled(scale).flattened();
    let numbers = film.has_costs.then_some("cost so far");
    let page = Page::new(
        &film.look,
        backdrop.size,
        panel::SIZE,
        film.signs(),
        numbers,
    );

    let frames = frames(&recording.trace, graph.node_count(), film.path.len());
    frames.into_iter().map(move |frame| {
        let mut drawing = backdrop.clone();
        drawing.embed([0.0; 2], film.progress(&frame).scaled(scale));
        let scene = film.on_page(&page, drawing, &frame);
        (scene, frame.delay)
    })
}

/// What all the frames share.
struct Film<'a> {
    recording: &'a Recording<'a, Node>,
    path: &'a [Node],
    look: Look,
    /// Whether the search adds up costs.
    has_costs: bool,
    /// For each node of the trace, the cost of the way to it. Without costs they are empty.
    costs: Vec<String>,
}

impl<'a> Film<'a> {
    fn new(graph: &Graph, ends: [&[Node]; 2], recording: &'a Recording<Node>) -> Self {
        let path = recording.path_at(recording.trace.end());
        let mut tree = Tree::new(graph, ends[0], None);
        tree.adopt(graph, path);

        let visits = recording.trace.nodes();
        let has_costs = recording.algorithm == Algorithm::Dijkstra;
        let mut costs = vec![String::new(); visits.len()];
        let mut longest = vec![String::new(); graph.node_count()];
        for (index, visit) in visits.iter().enumerate().filter(|_| has_costs) {
            costs[index] = exact_cost(graph, recording, index);
            if costs[index].len() > longest[visit.state.index()].len() {
                longest[visit.state.index()].clone_from(&costs[index]);
            }
        }
        let look = Look::new(Subject {
            graph,
            tree: &tree,
            ends,
            path,
            within: None,
            names: film_names(graph),
            numbers: &longest,
        });
        Self {
            recording,
            path,
            look,
            has_costs,
            costs,
        }
    }

    fn is_bidirectional(&self) -> bool {
        self.recording.algorithm == Algorithm::Bidirectional
    }

    fn signs(&self) -> Vec<Entry> {
        let mut signs = vec![
            NodeStyle::CURRENT.explained("current"),
            NodeStyle::WAITING.explained("frontier"),
            NodeStyle::visited(Side::Forward, 0.5).explained("visited"),
            NodeStyle::UNSEEN.explained("not seen"),
            Stroke::Tree(Side::Forward).explained("tree"),
        ];
        if self.is_bidirectional() {
            signs.push(Stroke::Tree(Side::Backward).explained("tree from the goal"));
        }
        if self.path.len() > 1 {
            signs.push(Stroke::Path.explained("path"));
        }
        signs
    }

    fn on_page(&self, page: &Page, drawing: Scene, frame: &Frame) -> Scene {
        let mut scene = page.finished(drawing, summary(self.recording, frame.position));
        scene.embed([0.0, page.panel_top], self.panel(frame, page.size[0]));
        scene
    }
}

/// The cost of the way to a node of the trace. The trace's own figure is rounded.
fn exact_cost(graph: &Graph, recording: &Recording<Node>, index: usize) -> String {
    let visits = recording.trace.nodes();
    let ancestors = std::iter::successors(Some(index), |&index| visits[index].parent());
    let mut way: Vec<Node> = ancestors.map(|index| visits[index].state).collect();
    way.reverse();
    graph.cost_of(&way).map(shown_weight).unwrap_or_default()
}
