//! Mending a layout: nodes that touch, nodes that lie on an edge, and edges that cross.

use super::BOARD;
use super::component::neighbours_by;
use crate::graph::geometry::{distance, distance_to_segment, toward};
use crate::scene::Point;

const SPREADING_ROUNDS: usize = 12;
const UNTANGLING_ROUNDS: usize = 4;
/// A graph with more links is not untangled: it would take long, and gain little.
const MAX_LINKS: usize = 60;
/// The places that a node may move to are the corners of so many columns and rows.
const GRID: [u8; 2] = [12, 8];
/// A node that touches another, or lies on an edge, misleads more than a crossing does.
const CROSSINGS_PER_OVERLAP: usize = 3;

/// Nodes on the board.
pub struct Board {
    pub points: Vec<Point>,
    links: Vec<[usize; 2]>,
    neighbours: Vec<Vec<usize>>,
    /// The distance between neighbours if the nodes filled the board evenly.
    spacing: f32,
}

impl Board {
    pub fn new(points: Vec<Point>, links: &[[usize; 2]]) -> Self {
        Self {
            links: links.to_vec(),
            neighbours: neighbours_by(links, points.len()),
            spacing: (BOARD[0] * BOARD[1] / points.len().max(4) as f32).sqrt(),
            points,
        }
    }

    /// Pushes nodes apart that are too near. A tree stays as it is, or its edges might cross.
    pub fn spread(&mut self) {
        if crossings(&self.points, &self.links) == 0 {
            return;
        }
        let least = 0.7 * self.spacing;
        for _ in 0..SPREADING_ROUNDS {
            for a in 0..self.points.len() {
                for b in 0..a {
                    self.push_apart([a, b], least);
                }
            }
        }
    }

    fn push_apart(&mut self, [a, b]: [usize; 2], least: f32) {
        let [first, second] = [self.points[a], self.points[b]];
        if (first[0] - second[0]).abs() >= least {
            return;
        }
        let apart = distance(first, second);
        if apart > 0.0 && apart < least {
            let part = (apart - least) / apart / 2.0;
            self.points[a] = toward(first, second, part);
            self.points[b] = toward(second, first, part);
        }
    }

    /// Moves a node wherever that leaves fewer flaws.
    pub fn untangle(&mut self) {
        if self.links.len() > MAX_LINKS || crossings(&self.points, &self.links) == 0 {
            return;
        }
        for _ in 0..UNTANGLING_ROUNDS {
            for node in 0..self.points.len() {
                let flaws = self.flaws(node, self.points[node]);
                if flaws == 0 {
                    continue;
                }
                let place = self.best_place(node);
                if self.flaws(node, place) < flaws {
                    self.points[node] = place;
                }
            }
        }
    }

    /// The place with the fewest flaws, and among those the one with room and even edges.
    pub fn best_place(&self, node: usize) -> Point {
        let mut best = (usize::MAX, f32::INFINITY);
        let mut best_place = self.points[node];
        for row in 0..=GRID[1] {
            for column in 0..=GRID[0] {
                let x = BOARD[0] * f32::from(column) / f32::from(GRID[0]);
                let y = BOARD[1] * f32::from(row) / f32::from(GRID[1]);
                let score = (self.flaws(node, [x, y]), self.strain(node, [x, y]));
                if score < best {
                    best = score;
                    best_place = [x, y];
                }
            }
        }
        best_place
    }

    fn others(&self, node: usize) -> impl Iterator<Item = usize> {
        (0..self.points.len()).filter(move |&other| other != node)
    }

    /// Neighbours pull, and all nodes push.
    fn strain(&self, node: usize, place: Point) -> f32 {
        let apart = |other: usize| distance(place, self.points[other]) / self.spacing;
        let pull: f32 = self.neighbours[node].iter().map(|&next| apart(next)).sum();
        let push: f32 = self.others(node).map(|other| apart(other).powi(-2)).sum();
        pull + push
    }

    /// What is wrong with a node and its edges if it stands at `place`.
    fn flaws(&self, node: usize, place: Point) -> usize {
        let touches = |&other: &usize| distance(place, self.points[other]) < 0.55 * self.spacing;
        let mut overlaps = self.others(node).filter(touches).count();
        if self.links.len() > MAX_LINKS {
            return overlaps;
        }
        let lies_on = |point, segment| distance_to_segment(point, segment) < 0.28 * self.spacing;
        let mut crossings = 0;
        for link in self.links.iter().filter(|link| !link.contains(&node)) {
            let segment = link.map(|end| self.points[end]);
            overlaps += usize::from(lies_on(place, segment));
            for next in self.neighbours[node]
                .iter()
                .filter(|next| !link.contains(next))
            {
                crossings += usize::from(cross([place, self.points[*next]], segment));
            }
        }
        for &next in &self.neighbours[node] {
            let edge = [place, self.points[next]];
            let is_hit = |&other: &usize| other != next && lies_on(self.points[other], edge);
            overlaps += self.others(node).filter(is_hit).count();
        }
        CROSSINGS_PER_OVERLAP * overlaps + crossings
    }
}

/// The number of pairs of links that cross.
pub fn crossings(points: &[Point], links: &[[usize; 2]]) -> usize {
    let segments: Vec<[Point; 2]> = links
        .iter()
        .map(|link| link.map(|end| points[end]))
        .collect();
    let mut count = 0;
    for (index, &segment) in segments.iter().enumerate() {
        let earlier = segments[..index].iter();
        count += earlier.filter(|&&other| cross(segment, other)).count();
    }
    count
}

/// Segments that only share an end do not cross.
fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    parts(one, other) && parts(other, one)
}

/// Whether two points lie on different sides of a line.
fn parts([from, to]: [Point; 2], [a, b]: [Point; 2]) -> bool {
    let side =
        |[x, y]: Point| (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
    side(a) * side(b) < 0.0
}
