//! The lines of the edges: straight where they can be, and else bowed, or looped.

use std::collections::HashMap;
use std::f32::consts::TAU;

use super::kept_inside;
use crate::camera::Placement;
use crate::graph::geometry::{Pill, beginning, distance, length, point_along, toward};
use crate::graph::sketch::model::Sketch;
use crate::scene::Point;

const SEGMENTS: u8 = 16;
/// Between parallel edges at their middles, in heights of a node.
const LANE: f32 = 0.62;
/// In a graph with more edges, none bows around a node: it would meet another.
const MAX_EDGES_FOR_DETOURS: usize = 100;

/// Each line runs from the rim of its first node to the rim of its second.
pub fn of_edges(sketch: &Sketch, nodes: &[Pill], placement: &Placement) -> Vec<Vec<Point>> {
    let mut bundles: HashMap<[usize; 2], Vec<usize>> = HashMap::new();
    for (index, edge) in sketch.edges.iter().enumerate() {
        let [from, to] = edge.ends;
        let pair = [from.min(to), from.max(to)];
        bundles.entry(pair).or_default().push(index);
    }

    let mut curves = vec![Vec::new(); sketch.edges.len()];
    for ([a, b], bundle) in bundles {
        for (lane, &edge) in bundle.iter().enumerate() {
            let mut curve = if a == b {
                let direction = open_direction(a, sketch, nodes, placement);
                looped(nodes[a], direction, lane)
            } else if bundle.len() == 1 && sketch.edges.len() <= MAX_EDGES_FOR_DETOURS {
                around_nodes([a, b], nodes, placement)
            } else {
                let from_middle = lane as f32 - (bundle.len() - 1) as f32 / 2.0;
                bowed([nodes[a], nodes[b]], from_middle * LANE)
            };
            let [from, to] = sketch.edges[edge].ends;
            if from == a {
                curve.reverse();
            }
            let mut curve = up_to(nodes[from], &curve);
            curve.reverse();
            curves[edge] = up_to(nodes[to], &curve);
        }
    }
    curves
}

/// An edge that ran straight through a third node would look like two edges.
fn around_nodes(ends: [usize; 2], nodes: &[Pill], placement: &Placement) -> Vec<Point> {
    let is_clear = |curve: &Vec<Point>| {
        let middle = curve[curve.len() / 2];
        let mut others = (0..nodes.len()).filter(|node| !ends.contains(node));
        let is_hit = others.any(|node| nodes[node].grown(-2.0).is_crossed_by(curve));
        !is_hit && kept_inside(middle, [0.0; 2], placement) == middle
    };
    let pills = ends.map(|end| nodes[end]);
    let bows = [0.0, 0.4, -0.4, 0.85, -0.85, 1.3, -1.3].into_iter();
    let clear = bows.map(|bow| bowed(pills, bow)).find(is_clear);
    clear.unwrap_or_else(|| bowed(pills, 0.0))
}

/// A parabola whose middle is `bow` heights of a node to the side of the straight line.
fn bowed([first, second]: [Pill; 2], bow: f32) -> Vec<Point> {
    let [from, to] = [first.centre, second.centre];
    if bow == 0.0 {
        return vec![from, to];
    }
    let aside = bow * first.size[1] / distance(from, to).max(1.0);
    let shift = [(from[1] - to[1]) * aside, (to[0] - from[0]) * aside];
    sampled(|part| {
        let [x, y] = toward(from, to, part);
        let height = 4.0 * part * (1.0 - part);
        [x + shift[0] * height, y + shift[1] * height]
    })
}

/// A circle that begins and ends inside the node. Each further loop of a node is larger.
fn looped(node: Pill, angle: f32, lane: usize) -> Vec<Point> {
    let radius = node.size[1] * (0.36 + 0.2 * lane as f32);
    let foot = beside(node, angle, -0.15 * node.size[1]);
    let centre = along(foot, angle, radius);
    sampled(|part| along(centre, angle + TAU * (part - 0.5), radius))
}

fn sampled(point_at: impl Fn(f32) -> Point) -> Vec<Point> {
    let parts = (0..=SEGMENTS).map(|step| f32::from(step) / f32::from(SEGMENTS));
    parts.map(point_at).collect()
}

/// The direction from a node that is farthest from its edges, and has room for a loop.
fn open_direction(node: usize, sketch: &Sketch, nodes: &[Pill], placement: &Placement) -> f32 {
    let pill = nodes[node];
    let own_edges = sketch.edges.iter().filter(|edge| edge.ends.contains(&node));
    let neighbours = own_edges
        .flat_map(|edge| edge.ends)
        .filter(|&end| end != node);
    let on_edge = |next: usize| point_along(&[pill.centre, nodes[next].centre], pill.size[0]);
    let taken: Vec<Point> = neighbours.map(on_edge).collect();
    let openness = |angle: f32| {
        let tip = beside(pill, angle, 0.6 * pill.size[1]);
        let outside = distance(tip, kept_inside(tip, [12.0; 2], placement));
        let gaps = taken.iter().map(|&point| distance(point, tip));
        gaps.fold(1.5 * pill.size[1], f32::min) - 4.0 * outside
    };
    let best = directions().min_by(|&a, &b| openness(b).total_cmp(&openness(a)));
    best.unwrap_or(0.0)
}

/// The angles of twelve directions, clockwise from the top.
pub fn directions() -> impl Iterator<Item = f32> {
    (0..12_u8).map(|hour| TAU * (f32::from(hour) - 3.0) / 12.0)
}

/// The point that is `gap` beyond the rim of a node in some direction.
pub fn beside(node: Pill, angle: f32, gap: f32) -> Point {
    let [width, height] = node.size;
    let [x, y] = along(node.centre, angle, height / 2.0 + gap);
    [x + angle.cos() * (width - height) / 2.0, y]
}

fn along([x, y]: Point, angle: f32, length: f32) -> Point {
    [x + length * angle.cos(), y + length * angle.sin()]
}

/// A line that ends inside `node`, cut off where it enters.
fn up_to(node: Pill, line: &[Point]) -> Vec<Point> {
    let mut inside = length(line);
    let mut outside = inside / 2.0;
    while inside - outside > 0.5 {
        let middle = inside.midpoint(outside);
        if node.contains(point_along(line, middle)) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    beginning(line, inside)
}
