//! A tree in layers: each leaf has a column of its own, and a parent is centred over its children.

use std::f32::consts::TAU;

use super::component::Component;
use super::extent;
use crate::scene::Point;

/// More leaves than this are too many for a row, and go round a circle.
const MAX_LEAVES_IN_A_ROW: f32 = 16.0;
/// A path with more edges than this is folded into rows.
const MAX_STRAIGHT_PATH: f32 = 6.0;

/// `None` if the component is no tree.
pub fn layout(component: &Component) -> Option<Vec<Point>> {
    if component.links.len() >= component.nodes.len() {
        return None;
    }
    let mut layers = Layers {
        component,
        points: vec![[0.0; 2]; component.nodes.len()],
        leaves: 0.0,
    };
    layers.place(0, None, 0.0);
    let Layers { points, leaves, .. } = layers;
    let [_, height] = extent(&points);

    let arranged = |[column, depth]: Point| {
        if leaves > MAX_LEAVES_IN_A_ROW {
            let (sine, cosine) = (TAU * column / leaves).sin_cos();
            let radius = depth * (leaves / TAU / height).max(1.0);
            [radius * sine, -radius * cosine]
        } else if leaves == 1.0 && height > MAX_STRAIGHT_PATH {
            folded(depth, height)
        } else if height > leaves || leaves == 1.0 {
            // Rooms are wider than high, so a deep tree grows to the right.
            [depth, column]
        } else {
            [column, depth]
        }
    };
    Some(points.into_iter().map(arranged).collect())
}

/// The place of a node on a path that runs to and fro.
fn folded(depth: f32, length: f32) -> Point {
    let columns = (1.5 * length).sqrt().ceil();
    let row = (depth / columns).floor();
    let along = depth % columns;
    if row % 2.0 == 0.0 {
        [along, row]
    } else {
        [columns - 1.0 - along, row]
    }
}

struct Layers<'a> {
    component: &'a Component,
    /// The column and the depth of each node.
    points: Vec<Point>,
    leaves: f32,
}

impl Layers<'_> {
    /// Places a subtree, and gives the column of its root.
    fn place(&mut self, node: usize, parent: Option<usize>, depth: f32) -> f32 {
        let mut columns = Vec::new();
        for &child in &self.component.neighbours[node] {
            if Some(child) != parent {
                columns.push(self.place(child, Some(node), depth + 1.0));
            }
        }
        if columns.is_empty() {
            columns.push(self.leaves);
            self.leaves += 1.0;
        }
        let column = columns[0].midpoint(columns[columns.len() - 1]);
        self.points[node] = [column, depth];
        column
    }
}
