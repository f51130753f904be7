//! Painting a graph that is laid out: the ground of its `layers`, its `edges` with their `labels`,
//! and its `nodes`. `page` puts a key and a caption under them.

mod edges;
mod labels;
mod layers;
mod nodes;
mod page;

use breadth_graph::{Graph, Node, Weight};

pub(super) use self::edges::{Stroke, draw_arrow};
use self::labels::Labels;
pub(super) use self::nodes::{NodeStyle, draw_node, node_width};
pub(super) use self::page::{MARGIN, Page};
use super::layout::{Layout, Spacing};
use super::links::Links;
use super::tree::Tree;
use crate::scene::{Colour, Scene};
use crate::theme::Theme;

pub(super) const THEME: Theme = Theme::LIGHT;
/// Text and lines that stay in the background.
pub(super) const MUTED: Colour = Colour::hex(0x5f6b7d);

/// What is to be drawn.
pub(super) struct Subject<'a> {
    pub graph: &'a Graph,
    pub tree: &'a Tree,
    /// The starts and the goals.
    pub ends: [&'a [Node]; 2],
    pub path: &'a [Node],
    pub within: Option<Weight>,
    pub names: Vec<String>,
    /// For each node the longest number that will stand beside its name, or else an empty text.
    pub numbers: &'a [String],
}

/// A graph that is laid out, ready to be painted in any colours.
pub(super) struct Look {
    pub links: Links,
    pub layout: Layout,
    pub names: Vec<String>,
    /// The links of the path, and of the tree.
    pub path: Vec<usize>,
    pub tree: Vec<usize>,
    labels: Labels,
    ends: [Vec<Node>; 2],
    is_weighted: bool,
    within: Option<Weight>,
}

impl Look {
    pub fn new(subject: Subject) -> Self {
        let is_weighted = subject.graph.is_weighted();
        let links = Links::of(subject.graph);
        let path = links.along(subject.path);
        let tree = subject.tree.links(&links);
        let texts = labels::texts(&links, is_weighted);
        let strong = [&path[..], &tree].concat();
        let names = subject.names;
        let width_of = |node: usize, spacing: Spacing| {
            node_width(&names[node], &subject.numbers[node], spacing)
        };
        let layout = Layout::new(
            subject.tree,
            &links,
            &strong,
            labels::room(&texts),
            width_of,
        );
        let labels = Labels::place(texts, &layout, &strong);
        Self {
            links,
            layout,
            names,
            path,
            tree,
            labels,
            ends: subject.ends.map(<[Node]>::to_vec),
            is_weighted,
            within: subject.within,
        }
    }

    /// An empty scene of its size.
    pub fn blank(&self) -> Scene {
        Scene::new(self.layout.size, THEME.background)
    }

    /// The layers, and every edge as a thin line.
    pub fn backdrop(&self) -> Scene {
        let mut scene = self.blank();
        self.draw_layers(&mut scene);
        for link in 0..self.links.all.len() {
            if self.layout.curves[link].is_some() {
                self.draw_link(&mut scene, link, Stroke::Plain);
            }
        }
        scene
    }

    pub fn is_reached(&self, node: usize) -> bool {
        self.layout.layers[self.layout.layer_of[node]].is_reached
    }
}
