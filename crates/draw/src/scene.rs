//! A picture as a list of shapes, which the window and every file format draw alike.

use std::rc::Rc;

/// x to the right and y downward, in pixels.
pub type Point = [f32; 2];

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour with another opacity.
    #[must_use]
    pub const fn faded(mut self, opacity: u8) -> Self {
        self.0[3] = opacity;
        self
    }

    /// The colour that lies `part` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, part: f32) -> Self {
        Self(std::array::from_fn(|at| {
            (f32::from(self.0[at]) * (1.0 - part) + f32::from(other.0[at]) * part).round() as u8
        }))
    }
}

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
        pixels: Rc<image::RgbaImage>,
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
        self.rect(
            [x - side / 2.0, y - side / 2.0],
            [side; 2],
            side / 2.0 * roundness,
            colour,
        );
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

    /// Adds the shapes of `other`, with its top-left corner at `corner`.
    pub fn place(&mut self, corner: Point, other: Self) {
        for mut shape in other.shapes {
            let points = match &mut shape {
                Shape::Line { points, .. } => &mut points[..],
                Shape::Rect { at, .. } | Shape::Text { at, .. } | Shape::Pixels { at, .. } => {
                    std::slice::from_mut(at)
                }
            };
            points
                .iter_mut()
                .for_each(|point| *point = [point[0] + corner[0], point[1] + corner[1]]);
            self.shapes.push(shape);
        }
    }
}
