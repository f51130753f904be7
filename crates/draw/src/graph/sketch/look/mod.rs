//! What a sketch looks like in a room.
//!
//! A [`Figure`] is its geometry: the `sizes` that fit, the nodes, the `curves` of the edges, and
//! the `labels` around them. `paint` colours that by the `progress` of a search.

mod curves;
mod labels;
mod paint;
mod progress;
mod sizes;

use self::labels::Labels;
pub use self::paint::Highlight;
pub use self::progress::Progress;
use self::sizes::Sizes;
pub use self::sizes::sketch_framing;
use super::model::{Position, Sketch};
use crate::camera::Placement;
use crate::graph::geometry::{Pill, distance, distance_to_segment, length, point_along};
use crate::graph::names::without_middle;
use crate::scene::{Point, text_width};

/// A finger that is this far from the middle of a node still hits it.
const NODE_REACH: f32 = 22.0;
const EDGE_REACH: f32 = 21.0;
/// Between the end of a name and that of its node, in heights of a node.
const PADDING: f32 = 0.2;
/// Between two nodes with long names.
const GAP: f32 = 14.0;

/// Where the parts of a sketch are in a scene.
pub struct Figure {
    /// Where the positions lie, which leaves a margin for the nodes at the rim.
    field: Placement,
    sizes: Sizes,
    nodes: Vec<Pill>,
    /// As much of each name as fits.
    names: Vec<String>,
    /// The line of each edge.
    curves: Vec<Vec<Point>>,
    labels: Labels,
}

impl Figure {
    /// Lays `sketch` out over `placement`.
    pub fn new(sketch: &Sketch, placement: &Placement) -> Self {
        let field = sizes::field_in(placement);
        let centres = sizes::centres(sketch, &field);
        let sizes = Sizes::new(sketch, &centres, &field);
        let mut nodes = Vec::new();
        let mut names = Vec::new();
        for node in 0..centres.len() {
            let widest = widest(node, &centres, sizes.node);
            let name = fitted(sketch.shown_name(node), widest, sizes);
            let size = [width_for(&name, sizes), sizes.node];
            let centre = kept_inside(centres[node], size, placement);
            nodes.push(Pill { centre, size });
            names.push(name);
        }
        let curves = curves::of_edges(sketch, &nodes, placement);
        let labels = Labels::place(sketch, &nodes, &curves, sizes, placement);
        Self {
            field,
            sizes,
            nodes,
            names,
            curves,
            labels,
        }
    }

    /// The middle of a node.
    pub fn centre_of(&self, node: usize) -> Point {
        self.nodes[node].centre
    }

    /// The middle of an edge.
    pub fn middle_of(&self, edge: usize) -> Point {
        let curve = &self.curves[edge];
        point_along(curve, length(curve) / 2.0)
    }

    /// The position of a node that is put at `point`, or as near as it can be.
    pub fn position_at(&self, point: Point) -> Position {
        let side = f64::from(Sketch::SIDE);
        let spot = self.field.spot(point);
        spot.map(|part| (part.clamp(0.0, 1.0) * side).round() as u16)
    }

    /// The node that a finger at `point` means.
    pub fn node_at(&self, point: Point) -> Option<usize> {
        let apart = |node: usize| distance(point, self.centre_of(node));
        let is_hit = |&node: &usize| apart(node) <= NODE_REACH || self.nodes[node].contains(point);
        let hit = (0..self.nodes.len()).filter(is_hit);
        hit.min_by(|&a, &b| apart(a).total_cmp(&apart(b)))
    }

    /// The edge that a finger at `point` means.
    pub fn edge_at(&self, point: Point) -> Option<usize> {
        let apart = |curve: &Vec<Point>| {
            let segments = curve.array_windows();
            let distances = segments.map(|&segment| distance_to_segment(point, segment));
            distances.fold(f32::INFINITY, f32::min)
        };
        let edges = self.curves.iter().map(apart).enumerate();
        let (nearest, apart) = edges.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (apart <= EDGE_REACH).then_some(nearest)
    }
}

/// How wide a node can be without touching those beside it.
fn widest(node: usize, centres: &[Point], height: f32) -> f32 {
    let [x, y] = centres[node];
    let others = centres
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != node);
    let beside = others.filter(|(_, other)| (other[1] - y).abs() < height);
    let gaps = beside.map(|(_, other)| (other[0] - x).abs() - GAP);
    gaps.fold(f32::INFINITY, f32::min)
}

fn width_for(name: &str, sizes: Sizes) -> f32 {
    let padded = text_width(name, sizes.name) + 2.0 * PADDING * sizes.node;
    padded.max(sizes.node)
}

/// The name, with less of its middle the narrower the node must be. A dot has no name.
fn fitted(name: String, widest: f32, sizes: Sizes) -> String {
    const LEAST_KEPT: usize = 2;
    if !sizes.shows_names() {
        return String::new();
    }
    let widest = widest.min(sizes.widest_node);
    let count = name.chars().count();
    if count <= LEAST_KEPT + 1 || width_for(&name, sizes) <= widest {
        return name;
    }
    let mut shorter = (LEAST_KEPT..count - 1)
        .rev()
        .map(|kept| without_middle(&name, kept));
    let fitting = shorter.find(|short| width_for(short, sizes) <= widest);
    fitting.unwrap_or_else(|| without_middle(&name, LEAST_KEPT))
}

/// The nearest centre at which a box of this size is within the drawing.
fn kept_inside(centre: Point, size: Point, placement: &Placement) -> Point {
    const RIM: f32 = 3.0;
    let first = placement.point([0.0; 2]);
    let last = placement.point([1.0; 2]);
    [0, 1].map(|axis| {
        let reach = size[axis] / 2.0 + RIM;
        centre[axis]
            .max(first[axis] + reach)
            .min(last[axis] - reach)
    })
}
