//! How large nodes and text are in a room, and how far a sketch can be zoomed.

use crate::camera::{Framing, Placement};
use crate::graph::geometry::distance;
use crate::graph::sketch::model::Sketch;
use crate::scene::Point;

const LEAST_TEXT: f32 = 12.0;
const LEAST_NODE: f32 = 7.0;
const GREATEST_NODE: f32 = 64.0;
/// A smaller node cannot hold text, and is a dot.
const LEAST_NAMED_NODE: f32 = 18.0;
/// Nodes with words in them are wide, so they are made lower by this factor, down to this height.
const WORD_SHRINKING: f32 = 0.65;
const LEAST_WORD_NODE: f32 = 26.0;
/// Zooming can bring the nearest nodes this far apart, which leaves room for a long name.
const AMPLE_GAP: f32 = 260.0;
/// A margin takes this share of its side, up to a width that grows with the room.
const MARGIN_SHARE: f64 = 0.14;
const WIDEST_MARGINS: [f64; 2] = [46.0, 76.0];
const ZOOMS: [f32; 2] = [2.0, 24.0];

/// In pixels.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// The height of a node.
    pub node: f32,
    pub widest_node: f32,
    /// The text of a name.
    pub name: f32,
    /// The text of a weight, a distance or a time.
    pub number: f32,
}

impl Sizes {
    pub fn new(sketch: &Sketch, centres: &[Point], field: &Placement) -> Self {
        let [width, height] = field.size.map(|side| side as f32);
        // The first few nodes are all of one size, so that none shrinks while they are drawn.
        let even_gap = (width * height / centres.len().max(8) as f32).sqrt();
        // One close pair does not shrink all the nodes, but a crowd does.
        let gaps = nearest_gaps(centres);
        let usual_gap = gaps.get((gaps.len() / 3).max(2)).unwrap_or(&even_gap);
        let node = (0.45 * even_gap).min(0.85 * usual_gap);
        let mut node = node.clamp(LEAST_NODE, GREATEST_NODE).round();
        if is_named_by_words(sketch) && node > LEAST_WORD_NODE {
            node = (WORD_SHRINKING * node).max(LEAST_WORD_NODE).round();
        }
        Self {
            node,
            widest_node: (1.6 * even_gap).min(width / 2.5),
            name: (0.42 * node).max(LEAST_TEXT).round(),
            number: (0.3 * node).max(LEAST_TEXT).round(),
        }
    }

    pub fn shows_names(self) -> bool {
        self.node >= LEAST_NAMED_NODE
    }

    /// What the widths of lines are multiplied by.
    pub fn line_scale(self) -> f32 {
        (self.node / 30.0).clamp(0.6, 1.7)
    }
}

/// Whether most names are too long for a circle.
fn is_named_by_words(sketch: &Sketch) -> bool {
    let names = sketch.nodes.iter().map(|node| &node.name);
    let words = names.filter(|name| name.chars().count() > 3);
    2 * words.count() > sketch.nodes.len()
}

/// A sketch fills a scene of this `size`, and can be zoomed until its nearest nodes are well apart.
pub fn sketch_framing(sketch: &Sketch, size: Point) -> Framing {
    let room = size.map(|side| side.max(1.0));
    let least = room.map(f64::from);
    let whole = Placement {
        corner: [0.0; 2],
        size: least,
    };
    let gaps = nearest_gaps(&centres(sketch, &field_in(&whole)));
    let nearest = gaps.first().unwrap_or(&AMPLE_GAP);
    let zoom = (AMPLE_GAP / nearest).clamp(ZOOMS[0], ZOOMS[1]);
    Framing {
        corner: [0.0; 2],
        room,
        least,
        most: least.map(|side| side * f64::from(zoom)),
    }
}

/// The part of a drawing in which the middles of nodes lie.
pub fn field_in(placement: &Placement) -> Placement {
    let shorter_side = placement.size[0].min(placement.size[1]);
    let widest_margin = (MARGIN_SHARE * shorter_side).clamp(WIDEST_MARGINS[0], WIDEST_MARGINS[1]);
    let margins = placement
        .size
        .map(|side| (MARGIN_SHARE * side).min(widest_margin));
    Placement {
        corner: [0, 1].map(|axis| placement.corner[axis] + margins[axis]),
        size: [0, 1].map(|axis| placement.size[axis] - 2.0 * margins[axis]),
    }
}

pub fn centres(sketch: &Sketch, field: &Placement) -> Vec<Point> {
    let part = |coordinate: u16| f64::from(coordinate) / f64::from(Sketch::SIDE);
    let spots = sketch.nodes.iter().map(|node| node.position.map(part));
    spots.map(|spot| field.point(spot)).collect()
}

/// The distance from each node to its nearest, in ascending order.
fn nearest_gaps(centres: &[Point]) -> Vec<f32> {
    let mut gaps = vec![f32::INFINITY; centres.len()];
    for a in 0..centres.len() {
        for b in 0..a {
            let gap = distance(centres[a], centres[b]);
            gaps[a] = gaps[a].min(gap);
            gaps[b] = gaps[b].min(gap);
        }
    }
    gaps.sort_by(f32::total_cmp);
    gaps
}
