//! A scene and its shapes.

use std::rc::Rc;

use image::RgbaImage;

use super::colour::Colour;

/// x to the right and y downward, in pixels.
pub type Point = [f32; 2];

/// From the middle of a line of text down to its baseline, in ems.
pub const BASELINE: f32 = 0.36;

/// The part of a text that stands at its point. It is always centred vertically.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One thing to draw.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the variants' docs explain the fields")]
pub enum Shape {
    /// A filled rectangle from its top-left corner, with rounded corners if `radius` is not 0.
    Rect {
        at: Point,
        size: Point,
        radius: f32,
        colour: Colour,
    },
    /// A line through `points`.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// One line of text, whose em is `size`.
    Text {
        at: Point,
        size: f32,
        align: Align,
        colour: Colour,
        text: String,
    },
    /// Opaque pixels, stretched to `size` without smoothing.
    Pixels {
        at: Point,
        size: Point,
        pixels: Rc<RgbaImage>,
    },
}

/// Shapes from the back to the front.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The width and the height.
    pub size: Point,
    /// What lies behind the shapes.
    pub background: Colour,
    /// What to draw.
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// An empty scene.
    pub fn new(size: Point, background: Colour) -> Self {
        Self {
            size,
            background,
            shapes: Vec::new(),
        }
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, at: Point, size: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Rect {
            at,
            size,
            radius,
            colour,
        });
    }

    /// Adds a square around `centre`. With a `roundness` of 1 it is a disc.
    pub fn dot(&mut self, [x, y]: Point, side: f32, roundness: f32, colour: Colour) {
        let half = side / 2.0;
        self.rect([x - half, y - half], [side; 2], half * roundness, colour);
    }

    /// Adds a line.
    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line {
            points: points.into(),
            width,
            colour,
        });
    }

    /// Adds a text.
    pub fn text(
        &mut self,
        at: Point,
        size: f32,
        align: Align,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Shape::Text {
            at,
            size,
            align,
            colour,
            text: text.into(),
        });
    }

    /// Adds an image, stretched to `size`.
    pub fn image(&mut self, at: Point, size: Point, pixels: Rc<RgbaImage>) {
        self.shapes.push(Shape::Pixels { at, size, pixels });
    }

    /// The same scene at `scale` times its size.
    pub fn scaled(mut self, scale: f32) -> Self {
        let scaled = |point: Point| point.map(|length| length * scale);
        self.size = scaled(self.size).map(f32::floor);
        for shape in &mut self.shapes {
            match shape {
                Shape::Rect {
                    at, size, radius, ..
                } => {
                    *at = scaled(*at);
                    *size = scaled(*size);
                    *radius *= scale;
                }
                Shape::Line { points, width, .. } => {
                    points.iter_mut().for_each(|point| *point = scaled(*point));
                    *width *= scale;
                }
                Shape::Text { at, size, .. } => {
                    *at = scaled(*at);
                    *size *= scale;
                }
                Shape::Pixels { at, size, .. } => {
                    *at = scaled(*at);
                    *size = scaled(*size);
                }
            }
        }
        self
    }

    /// Adds the shapes of `other`, with its top-left corner at `corner`.
    pub fn embed(&mut self, corner: Point, other: Self) {
        for mut shape in other.shapes {
            let points = match &mut shape {
                Shape::Line { points, .. } => &mut points[..],
                Shape::Rect { at, .. } | Shape::Text { at, .. } | Shape::Pixels { at, .. } => {
                    std::slice::from_mut(at)
                }
            };
            for [x, y] in points {
                *x += corner[0];
                *y += corner[1];
            }
            self.shapes.push(shape);
        }
    }
}
