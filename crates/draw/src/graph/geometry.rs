//! Points, lines through them, and the shape of a node.

use crate::scene::{Colour, Point, Scene};

pub(super) fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// The point that lies `part` of the way from one to another.
pub(super) fn toward(from: Point, to: Point, part: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)
}

/// The distance from `point` to the nearest point of the segment between two others.
pub(super) fn distance_to_segment(point: Point, [from, to]: [Point; 2]) -> f32 {
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let along = (point[0] - from[0]) * dx + (point[1] - from[1]) * dy;
    let part = along / (dx * dx + dy * dy).max(f32::MIN_POSITIVE);
    distance(point, toward(from, to, part.clamp(0.0, 1.0)))
}

pub(super) fn length(line: &[Point]) -> f32 {
    line.array_windows().map(|&[a, b]| distance(a, b)).sum()
}

/// The first `length` pixels of a line.
pub(super) fn beginning(line: &[Point], mut length: f32) -> Vec<Point> {
    let mut points = vec![line[0]];
    for &[from, to] in line.array_windows() {
        let step = distance(from, to);
        if step > length.max(0.0) {
            points.push(toward(from, to, length.max(0.0) / step));
            break;
        }
        points.push(to);
        length -= step;
    }
    points
}

/// The point that lies `length` pixels along a line.
pub(super) fn point_along(line: &[Point], length: f32) -> Point {
    let points = beginning(line, length);
    points[points.len() - 1]
}

/// A box with round ends. It is at least as wide as it is high.
#[derive(Clone, Copy)]
pub(super) struct Pill {
    pub centre: Point,
    pub size: Point,
}

impl Pill {
    pub fn left(self) -> f32 {
        self.centre[0] - self.size[0] / 2.0
    }

    pub fn right(self) -> f32 {
        self.centre[0] + self.size[0] / 2.0
    }

    pub fn grown(self, margin: f32) -> Self {
        let size = self.size.map(|side| side + 2.0 * margin);
        Self { size, ..self }
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        let [width, height] = self.size;
        let beyond_straight_part = (x - self.centre[0]).abs() - (width - height) / 2.0;
        beyond_straight_part.max(0.0).hypot(y - self.centre[1]) <= height / 2.0
    }

    /// Whether the rectangles around the two overlap.
    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| {
            let apart = (self.centre[axis] - other.centre[axis]).abs();
            2.0 * apart < self.size[axis] + other.size[axis]
        })
    }

    /// Whether a line passes through the rectangle around it.
    pub fn is_crossed_by(self, line: &[Point]) -> bool {
        line.array_windows().any(|&[from, to]| {
            let [dx, dy] = [0, 1].map(|axis| to[axis] - from[axis]);
            let around_segment = Self {
                centre: toward(from, to, 0.5),
                size: [dx.abs(), dy.abs()],
            };
            // Across the segment: how far the centre is from it, and how far the corners reach.
            let apart = dx * (self.centre[1] - from[1]) - dy * (self.centre[0] - from[0]);
            let reach = (dx.abs() * self.size[1] + dy.abs() * self.size[0]) / 2.0;
            self.overlaps(around_segment) && apart.abs() < reach
        })
    }

    pub fn fill(self, scene: &mut Scene, colour: Colour) {
        let corner = [self.left(), self.centre[1] - self.size[1] / 2.0];
        scene.rect(corner, self.size, self.size[1] / 2.0, colour);
    }
}
