//! Positions for nodes that have none. The same graph always gets the same ones.
//!
//! Each `component` is laid out alone, as a `tree` or by least `stress`, with edges about 1 long.
//! `pack` puts them side by side on a board, where `untangle` mends what overlaps or crosses.

mod component;
mod pack;
mod stress;
mod tree;
mod untangle;

use self::component::Component;
use self::untangle::Board;
use super::model::Sketch;
use crate::scene::Point;

/// The shape of a typical room, in which distances are judged.
const BOARD: Point = [1.5, 1.0];
/// Among more new nodes than this, the old positions are no help.
const MAX_NEWCOMERS: usize = 12;

impl Sketch {
    /// Gives every node a new position.
    pub fn tidy(&mut self) {
        let mut layouts = Vec::new();
        let components = Component::all_of(self);
        for component in &components {
            let layout = tree::layout(component).unwrap_or_else(|| stress::layout(component));
            layouts.push(layout);
        }
        pack::side_by_side(&mut layouts);

        let mut points = vec![[0.0; 2]; self.nodes.len()];
        for (component, layout) in components.iter().zip(layouts) {
            for (&node, point) in component.nodes.iter().zip(layout) {
                points[node] = point;
            }
        }
        pack::fill_board(&mut points);
        let mut board = Board::new(points, &component::links_of(self));
        board.spread();
        board.untangle();
        pack::fill_board(&mut board.points);
        self.take_positions(&board.points);
    }

    /// Puts each node where its namesake is in `earlier`, and the others where there is room.
    pub fn place_like(&mut self, earlier: &Self) {
        let mut points = Vec::new();
        let mut newcomers = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let namesake = earlier.find(&node.name);
            let position = namesake.map_or(node.position, |known| earlier.nodes[known].position);
            let part = position.map(|coordinate| f32::from(coordinate) / f32::from(Self::SIDE));
            points.push([part[0] * BOARD[0], part[1] * BOARD[1]]);
            if namesake.is_none() {
                newcomers.push(index);
            }
        }
        if newcomers.len() == self.nodes.len() || newcomers.len() > MAX_NEWCOMERS {
            return self.tidy();
        }
        let mut board = Board::new(points, &component::links_of(self));
        for node in newcomers {
            board.points[node] = board.best_place(node);
        }
        self.take_positions(&board.points);
    }

    /// Moves one node to where there is room, near its neighbours.
    pub fn find_room_for(&mut self, node: usize) {
        let mut others = self.clone();
        others.remove_node(node);
        self.place_like(&others);
    }

    fn take_positions(&mut self, points: &[Point]) {
        for (node, point) in points.iter().enumerate() {
            let part = [0, 1].map(|axis| point[axis] / BOARD[axis]);
            let position = part.map(|part| (part * f32::from(Self::SIDE)).round() as u16);
            self.move_node(node, position);
        }
    }
}

/// The top-left and the bottom-right corner of the box around some points.
fn bounds(points: &[Point]) -> [Point; 2] {
    let along = |axis: usize| points.iter().map(move |point| point[axis]);
    let least = [0, 1].map(|axis| along(axis).fold(f32::INFINITY, f32::min));
    let most = [0, 1].map(|axis| along(axis).fold(f32::NEG_INFINITY, f32::max));
    [least, most]
}

/// The width and the height of that box.
fn extent(points: &[Point]) -> Point {
    let [least, most] = bounds(points);
    [most[0] - least[0], most[1] - least[1]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::sketch::tests::sketch_of;

    #[test]
    fn trees_and_small_planar_graphs_have_no_crossings() {
        let tree = |count: usize| (1..count).map(|node| format!("{}-{node} ", (node - 1) / 3));
        for text in [
            "s-r r-v s-w w-t w-x t-x t-u x-u x-y u-y",
            "A-B A-C A-D B-C B-D C-D E F G-H",
            "s-t s-y t-y t-x y-x y-z x-z z-s",
            &tree(13).collect::<String>(),
            &tree(200).collect::<String>(),
        ] {
            let sketch = sketch_of(text);
            let positions = sketch.nodes.iter().map(|node| node.position);
            let points: Vec<Point> = positions.map(|position| position.map(f32::from)).collect();
            let links = component::links_of(&sketch);
            assert_eq!(untangle::crossings(&points, &links), 0, "{text}");
            assert_eq!(sketch, sketch_of(text));
        }
    }
}
