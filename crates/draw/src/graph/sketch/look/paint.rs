//! Painting a figure, from the back to the front: edges, weights, nodes, numbers and marks.

use super::Figure;
use super::labels::{label_beside, label_size};
use super::progress::{Progress, Status};
use crate::graph::geometry::Pill;
use crate::graph::look::{NodeStyle, Stroke, draw_arrow};
use crate::graph::sketch::model::Sketch;
use crate::marker::Marker;
use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

/// Beyond so many edges the plain ones fade, or they would hide the tree.
const FEW_EDGES: f32 = 150.0;

/// What the user is working on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Highlight {
    /// A node that is chosen.
    pub node: Option<usize>,
    /// The ends of an edge that is being drawn.
    pub new_edge: Option<[Point; 2]>,
    /// An edge that is chosen.
    pub edge: Option<usize>,
}

impl Figure {
    /// The scene of this `size`. `sketch` is the one that the figure was made of.
    pub fn scene(
        &self,
        size: Point,
        sketch: &Sketch,
        progress: &Progress,
        highlight: Highlight,
        theme: &Theme,
    ) -> Scene {
        let mut scene = Scene::new(size, theme.background);
        self.draw_highlight(&mut scene, highlight, theme);
        self.draw_edges(&mut scene, sketch.is_directed, progress, theme);
        for (place, weight) in self.labels.weights.iter().flatten() {
            place.fill(&mut scene, theme.background);
            self.draw_number(&mut scene, *place, weight, theme.ink);
        }
        for (node, &pill) in self.nodes.iter().enumerate() {
            let mut style = node_style(node, progress, theme);
            style.outline_width *= self.sizes.line_scale();
            style.draw_body(&mut scene, pill);
            let name = &self.names[node];
            scene.text(pill.centre, self.sizes.name, Align::Centre, style.ink, name);
        }
        self.draw_node_numbers(&mut scene, progress, theme);
        let marks = [self.labels.start, self.labels.goal];
        for (marker, place) in [Marker::Start, Marker::Goal].into_iter().zip(marks) {
            if let Some(place) = place {
                marker.draw(&mut scene, place.centre, place.size[1], theme);
            }
        }
        scene
    }

    fn draw_highlight(&self, scene: &mut Scene, highlight: Highlight, theme: &Theme) {
        let glow = theme.shortest;
        if let Some(curve) = highlight.edge.and_then(|edge| self.curves.get(edge)) {
            scene.line(curve.clone(), 14.0, glow);
        }
        if let Some(node) = highlight.node.and_then(|node| self.nodes.get(node)) {
            node.grown(8.0).fill(scene, glow);
        }
        if let Some(ends) = highlight.new_edge {
            scene.line(ends, 10.0, glow);
            scene.line(ends, 2.0, theme.ink);
        }
    }

    fn draw_edges(&self, scene: &mut Scene, is_directed: bool, progress: &Progress, theme: &Theme) {
        let crowding = (self.curves.len() as f32 / FEW_EDGES).max(1.0);
        let plain = theme.background.toward(theme.ink, 0.5 / crowding.sqrt());
        let mut edges: Vec<_> = self.curves.iter().zip(&progress.strokes).collect();
        edges.sort_by(|a, b| a.1.width().total_cmp(&b.1.width()));
        for (curve, &stroke) in edges {
            let (width, colour) = match stroke {
                Stroke::Plain => (1.3, plain),
                _ => (stroke.width() + 0.4, stroke.colour_in(theme)),
            };
            let width = width * self.sizes.line_scale();
            if is_directed {
                draw_arrow(scene, curve, width, colour);
            } else {
                scene.line(curve.clone(), width, colour);
            }
        }
    }

    /// They are on a plate, which tells them from the weights.
    fn draw_node_numbers(&self, scene: &mut Scene, progress: &Progress, theme: &Theme) {
        for (node, &direction) in self.labels.number_directions.iter().enumerate() {
            let number = &progress.numbers[node];
            if number.is_empty() {
                continue;
            }
            let size = label_size(number, self.sizes);
            let place = label_beside(self.nodes[node], direction, size);
            place.fill(scene, theme.tile_at_home);
            self.draw_number(scene, place, number, theme.ink);
        }
    }

    fn draw_number(&self, scene: &mut Scene, place: Pill, number: &str, ink: Colour) {
        scene.text(place.centre, self.sizes.number, Align::Centre, ink, number);
    }
}

fn node_style(node: usize, progress: &Progress, theme: &Theme) -> NodeStyle {
    let status = progress.statuses[node];
    let fill = match status {
        Status::Unseen => theme.open,
        Status::Waiting(side) => theme.frontier_of(side),
        Status::Current => theme.ink,
        Status::Done(side) => {
            let [near, far] = theme.visited[side as usize];
            near.toward(far, 0.5)
        }
    };
    let is_current = status == Status::Current;
    let style = NodeStyle {
        fill,
        outline: fill.toward(theme.ink, 0.55),
        outline_width: 1.3,
        ink: if is_current { theme.open } else { theme.ink },
    };
    if progress.path.contains(&node) {
        style.ringed(theme.route, 3.0)
    } else if progress.examined == Some(node) {
        style.ringed(theme.ink, 3.0)
    } else {
        style
    }
}
