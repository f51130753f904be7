//! Stress majorisation (Gansner, Koren and North): nodes are as far apart in the plane as they are
//! in the graph, as nearly as can be.

use super::component::Component;
use super::untangle::crossings;
use super::{bounds, extent};
use crate::graph::geometry::distance;
use crate::scene::Point;

const ROUNDS: usize = 60;
/// The method finds a local minimum, so a small graph is tried from several beginnings.
const MAX_NODES_FOR_RETRIES: usize = 40;
const TRIES: usize = 8;
/// Keeps a division by the distance of two nodes finite.
const TINY: f32 = 1e-6;

pub fn layout(component: &Component) -> Vec<Point> {
    let count = component.nodes.len();
    let steps_from = |node| component.steps_from(node).into_iter();
    let row_of = |node| steps_from(node).map(|steps| steps as f32).collect();
    let distances: Vec<Vec<f32>> = (0..count).map(row_of).collect();

    let tries = if count <= MAX_NODES_FOR_RETRIES {
        TRIES
    } else {
        1
    };
    let layouts = (0..tries).map(|attempt| {
        let mut points = beginning(&distances, attempt);
        for _ in 0..ROUNDS {
            improve(&mut points, &distances);
        }
        points
    });
    let best = layouts.min_by_key(|points| crossings(points, &component.links));
    upright(&best.unwrap_or_default(), &component.links)
}

/// Takes four nodes that are far from each other. Each axis says which of two is nearer.
fn beginning(distances: &[Vec<f32>], attempt: usize) -> Vec<Point> {
    let count = distances.len();
    let mut pivots = vec![farthest_from(&[attempt % count], distances)];
    while pivots.len() < 4 {
        pivots.push(farthest_from(&pivots, distances));
    }
    let point_of = |node: usize| {
        let to_pivot = |pivot: usize| distances[node][pivots[pivot]];
        // Twins, which have the same distances, would never part without a nudge.
        let nudge = |step: f32| ((node * (attempt + 1)) as f32 * step).fract();
        let x = to_pivot(0) - to_pivot(1) + nudge(0.755);
        let y = to_pivot(2) - to_pivot(3) + nudge(0.570);
        [x / 2.0, y / 2.0]
    };
    (0..count).map(point_of).collect()
}

fn farthest_from(pivots: &[usize], distances: &[Vec<f32>]) -> usize {
    let remoteness = |&node: &usize| {
        let steps = || pivots.iter().map(|&pivot| distances[node][pivot] as usize);
        (steps().min(), steps().sum::<usize>())
    };
    (0..distances.len()).max_by_key(remoteness).unwrap_or(0)
}

/// Moves each node to the weighted mean of the places where the others would have it.
fn improve(points: &mut [Point], distances: &[Vec<f32>]) {
    for (node, ideals) in distances.iter().enumerate() {
        let [x, y] = points[node];
        let mut sum = [0.0; 2];
        let mut total_weight = 0.0;
        for (&[other_x, other_y], &ideal) in points.iter().zip(ideals) {
            if ideal == 0.0 {
                continue;
            }
            let [dx, dy] = [x - other_x, y - other_y];
            let stretch = ideal / (dx * dx + dy * dy + TINY).sqrt();
            let weight = 1.0 / (ideal * ideal);
            sum[0] += weight * (other_x + dx * stretch);
            sum[1] += weight * (other_y + dy * stretch);
            total_weight += weight;
        }
        points[node] = [sum[0] / total_weight, sum[1] / total_weight];
    }
}

/// Turns the layout so that some edge is level or plumb and the box is small and wide. The root
/// comes to the left and to the top.
fn upright(points: &[Point], links: &[[usize; 2]]) -> Vec<Point> {
    let level = |&[a, b]: &[usize; 2]| -> Vec<Point> {
        let length = distance(points[a], points[b]).max(TINY);
        let [cosine, sine] = [0, 1].map(|axis| (points[b][axis] - points[a][axis]) / length);
        let turned = |&[x, y]: &Point| [x * cosine + y * sine, y * cosine - x * sine];
        points.iter().map(turned).collect()
    };
    let area_of = |points: Vec<Point>| {
        let [width, height] = extent(&points);
        (width * height, points)
    };
    let turns = links.iter().map(level).map(area_of);
    let smallest = turns.min_by(|a, b| a.0.total_cmp(&b.0));
    let mut points = smallest.unwrap_or_default().1;

    let [width, height] = extent(&points);
    if height > width {
        points.iter_mut().for_each(|point| point.reverse());
    }
    let [least, most] = bounds(&points);
    for axis in 0..2 {
        if points[0][axis] > least[axis].midpoint(most[axis]) {
            points.iter_mut().for_each(|point| point[axis] *= -1.0);
        }
    }
    points
}
