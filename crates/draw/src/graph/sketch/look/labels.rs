//! Places for what stands beside nodes and on edges. They do not depend on the search, so nothing
//! jumps while it runs.

use super::curves::{beside, directions};
use super::kept_inside;
use super::sizes::Sizes;
use crate::camera::Placement;
use crate::graph::geometry::{Pill, distance, length, point_along};
use crate::graph::names::shown_weight;
use crate::graph::sketch::model::Sketch;
use crate::scene::{Point, text_width};

/// Where a weight may stand along its edge, the best first.
const WEIGHT_PLACES: [f32; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/// In a graph with more edges, labels avoid only nodes and each other.
const MAX_EDGES_TO_AVOID: usize = 150;

pub struct Labels {
    /// The marks of the start and the goal.
    pub start: Option<Pill>,
    pub goal: Option<Pill>,
    /// For each edge its weight, if there is room for it.
    pub weights: Vec<Option<(Pill, String)>>,
    /// For each node the direction in which its distance or its times stand. Dots have none.
    pub number_directions: Vec<f32>,
}

impl Labels {
    pub fn place(
        sketch: &Sketch,
        nodes: &[Pill],
        curves: &[Vec<Point>],
        sizes: Sizes,
        placement: &Placement,
    ) -> Self {
        let is_sparse = curves.len() <= MAX_EDGES_TO_AVOID;
        let mut ground = Ground {
            taken: nodes.to_vec(),
            curves: if is_sparse { curves } else { &[] },
            placement,
        };
        let mut labels = Self {
            start: None,
            goal: None,
            weights: Vec::new(),
            number_directions: Vec::new(),
        };
        if sizes.shows_names() && sketch.is_weighted() {
            for (edge, curve) in sketch.edges.iter().zip(curves) {
                let text = shown_weight(edge.cost());
                let place = ground.take_on(curve, label_size(&text, sizes));
                labels.weights.push(place.map(|place| (place, text)));
            }
        }
        let mut mark = |node: usize| {
            let node = *nodes.get(node)?;
            let size = [1.5 * sizes.number; 2];
            Some(label_beside(node, ground.take_beside(node, size), size))
        };
        let ends = [Some(sketch.start), sketch.goal];
        [labels.start, labels.goal] = ends.map(|end| end.and_then(&mut mark));
        if sizes.shows_names() {
            let size = label_size("10/10", sizes);
            let places = nodes.iter().map(|&node| ground.take_beside(node, size));
            labels.number_directions = places.collect();
        }
        labels
    }
}

pub fn label_size(text: &str, sizes: Sizes) -> Point {
    let height = 1.35 * sizes.number;
    let width = text_width(text, sizes.number) + 0.6 * sizes.number;
    [width.max(height), height]
}

/// A label that touches a node in some direction.
pub fn label_beside(node: Pill, angle: f32, size: Point) -> Pill {
    // Two pills touch where the centre of one is on the rim of their sum.
    let sum = Pill {
        size: [node.size[0] + size[0], node.size[1] + size[1]],
        ..node
    };
    let centre = beside(sum, angle, 1.0);
    Pill { centre, size }
}

/// What a new label should keep clear of.
struct Ground<'a> {
    taken: Vec<Pill>,
    curves: &'a [Vec<Point>],
    placement: &'a Placement,
}

impl Ground<'_> {
    fn overlaps(&self, label: Pill) -> usize {
        let core = label.grown(-2.0);
        self.taken
            .iter()
            .filter(|other| other.overlaps(core))
            .count()
    }

    fn edges_under(&self, label: Pill) -> usize {
        let curves = self.curves.iter();
        curves.filter(|curve| label.is_crossed_by(curve)).count()
    }

    /// Takes the best place on a curve, unless all would hide something.
    fn take_on(&mut self, curve: &[Point], size: Point) -> Option<Pill> {
        let places = WEIGHT_PLACES.map(|part| {
            let centre = point_along(curve, part * length(curve));
            let centre = kept_inside(centre, size, self.placement);
            Pill { centre, size }
        });
        let free = places
            .into_iter()
            .filter(|&place| self.overlaps(place.grown(-2.0)) == 0);
        let best = free.min_by_key(|&place| self.edges_under(place))?;
        self.taken.push(best);
        Some(best)
    }

    /// Takes the best place around a node, and gives its direction.
    fn take_beside(&mut self, node: Pill, size: Point) -> f32 {
        let flaws = |&angle: &f32| {
            let label = label_beside(node, angle, size);
            let inside = kept_inside(label.centre, size, self.placement);
            let sticks_out = distance(label.centre, inside) > 2.0;
            // It overlaps its own node's box at a corner, which is no flaw.
            let overlaps = self.overlaps(label) - usize::from(node.overlaps(label.grown(-2.0)));
            (sticks_out, overlaps, self.edges_under(label))
        };
        let best = directions().min_by_key(flaws).unwrap_or(0.0);
        self.taken.push(label_beside(node, best, size));
        best
    }
}
