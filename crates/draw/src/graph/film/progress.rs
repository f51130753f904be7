//! How far a search has got, painted on the graph.

use breadth::{Fate, Side};
use breadth_graph::Node;
use breadth_record::Moment;

use super::Film;
use super::frames::Frame;
use crate::graph::look::{NodeStyle, Stroke, THEME};
use crate::scene::Scene;

const EXAMINED_RING: f32 = 2.6;

impl Film<'_> {
    /// What goes on top of the backdrop.
    pub(super) fn progress(&self, frame: &Frame) -> Scene {
        let look = &self.look;
        let moment = self.recording.trace.at(frame.position);
        let examined = examined(&moment).filter(|_| frame.is_one_event);
        let path = &self.path[..frame.path_nodes];
        let path_links = &look.path[..path.len().saturating_sub(1)];

        let mut scene = look.blank();
        self.draw_tree(&mut scene, &moment);
        if let (Some(current), Some(next)) = (moment.current(), examined) {
            self.draw_step(
                &mut scene,
                [current.state, next],
                current.side,
                Stroke::Examined,
            );
        }
        for &link in path_links {
            look.draw_link(&mut scene, link, Stroke::Path);
        }
        look.draw_labels(&mut scene, path_links);

        let mut nodes = self.node_styles(&moment);
        let has_ended = self.recording.ending_at(frame.position).is_some();
        if let Some(current) = moment
            .current()
            .filter(|_| frame.is_one_event || !has_ended)
        {
            nodes[current.state.index()].0 = NodeStyle::CURRENT;
        }
        if let Some(next) = examined {
            let style = &mut nodes[next.index()].0;
            *style = style.ringed(THEME.ink, EXAMINED_RING);
        }
        for node in path {
            nodes[node.index()].0 = NodeStyle::ON_PATH;
        }
        for (node, (style, cost)) in nodes.into_iter().enumerate() {
            look.draw_node(&mut scene, node, cost, style);
        }
        look.draw_ends(&mut scene);
        scene
    }

    fn draw_tree(&self, scene: &mut Scene, moment: &Moment<Node>) {
        let visits = moment.nodes();
        for visit in visits.iter().filter(|visit| !moment.is_replaced(visit)) {
            if let Some(parent) = visit.parent() {
                let step = [visits[parent].state, visit.state];
                self.draw_step(scene, step, visit.side, Stroke::Tree(visit.side));
            }
        }
    }

    /// The side that searches from the goal steps against the arrows.
    fn draw_step(&self, scene: &mut Scene, step: [Node; 2], side: Side, stroke: Stroke) {
        let [from, to] = step.map(Node::index);
        let link = match side {
            Side::Forward => self.look.links.between(from, to),
            Side::Backward => self.look.links.between(to, from),
        };
        if let Some(link) = link {
            self.look.draw_link(scene, link, stroke);
        }
    }

    /// The style and the cost of each node of the graph, by its latest visit.
    fn node_styles(&self, moment: &Moment<Node>) -> Vec<(NodeStyle, &str)> {
        let mut nodes = vec![(NodeStyle::UNSEEN, ""); self.look.names.len()];
        for (visit, cost) in moment.nodes().iter().zip(&self.costs) {
            let node = visit.state.index();
            let style = if moment.is_waiting(visit) {
                NodeStyle::WAITING
            } else {
                self.look.visited(node, visit.side)
            };
            nodes[node] = (style, cost);
        }
        nodes
    }
}

/// The neighbour that the search has just looked at, if that is the last thing that it did.
pub(super) fn examined(moment: &Moment<Node>) -> Option<Node> {
    let (fate, &node) = moment.latest()?;
    (fate != Fate::Expanded && moment.expanded() > 0).then_some(node)
}
