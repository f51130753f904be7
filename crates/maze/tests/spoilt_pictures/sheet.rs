//! Drawing a plan, and spoiling the drawing.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbImage};
use proptest::test_runner::TestRng;
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::plan::{Plan, Point, below};

#[derive(Clone, Debug)]
pub struct Spoiling {
    pub shadow: bool,
    pub blur: bool,
    pub jpeg: bool,
    pub tilt: bool,
    pub colours: bool,
    pub inversion: bool,
    pub text: bool,
}

pub struct Sheet {
    pub file: Vec<u8>,
    /// From the plan to the pixels.
    pub placing: Transform,
}

const MARKS: [[[u8; 3]; 2]; 4] = [
    [[0, 180, 40], [225, 20, 20]],
    [[230, 0, 0], [20, 40, 240]],
    [[0, 130, 255], [255, 150, 0]],
    [[190, 0, 220], [0, 170, 60]],
];
/// Walls and floors whose hues no mark has much of.
const PALETTES: [[[u8; 3]; 2]; 4] = [
    [[20, 20, 80], [255, 250, 215]],
    [[70, 45, 30], [225, 240, 255]],
    [[100, 100, 100], [255; 3]],
    [[10, 60, 20], [235, 225, 190]],
];
const RAINBOW: [[u8; 3]; 5] = [
    [220, 30, 30],
    [20, 160, 50],
    [30, 80, 220],
    [150, 40, 200],
    [240, 190, 0],
];

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn stroke(canvas: &mut Pixmap, points: &[Point], width: f32, colour: [u8; 3], placing: Transform) {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..]
        .iter()
        .for_each(|point| path.line_to(point[0], point[1]));
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        ..Stroke::default()
    };
    canvas.stroke_path(
        &path.finish().unwrap(),
        &paint(colour),
        &stroke,
        placing,
        None,
    );
}

pub fn draw(plan: &Plan, has_marks: bool, spoiling: &Spoiling, random: &mut TestRng) -> Sheet {
    let unit = 14.0 + below(random, 10) as f32;
    let reach = plan
        .walls
        .as_flattened()
        .iter()
        .map(|point| point[0].hypot(point[1]))
        .fold(0.0, f32::max);
    let side = (2.0 * (reach + 3.0) * unit) as u32;
    let degrees = if spoiling.tilt {
        below(random, 25) as f32 - 12.0
    } else {
        0.0
    };
    let placing = Transform::from_translate(side as f32 / 2.0, side as f32 / 2.0)
        .pre_rotate(degrees)
        .pre_scale(unit, unit);

    let [mut ink, mut paper] = if spoiling.colours {
        PALETTES[below(random, PALETTES.len())]
    } else {
        [[0; 3], [255; 3]]
    };
    if spoiling.inversion {
        std::mem::swap(&mut ink, &mut paper);
    }
    let is_rainbow = spoiling.colours && !has_marks && !spoiling.inversion && below(random, 3) == 0;
    let mut canvas = Pixmap::new(side, side).unwrap();
    canvas.fill(Color::from_rgba8(paper[0], paper[1], paper[2], 255));
    let width = (2.0 + below(random, 3) as f32) / unit;
    for wall in &plan.walls {
        stroke(
            &mut canvas,
            wall,
            width,
            if is_rainbow {
                RAINBOW[below(random, RAINBOW.len())]
            } else {
                ink
            },
            placing,
        );
    }
    let colours = MARKS[below(random, MARKS.len())];
    for ([x, y], colour) in plan.ends.into_iter().zip(colours).filter(|_| has_marks) {
        let disc = PathBuilder::from_circle(x, y, 0.25).unwrap();
        canvas.fill_path(&disc, &paint(colour), FillRule::Winding, placing, None);
    }
    if spoiling.text {
        // Scribbles of the size of letters, in a line above the maze and one below.
        for (line, letter) in [-reach - 1.8, reach + 0.9]
            .into_iter()
            .flat_map(|line| (-6..6).map(move |letter| (line, letter)))
        {
            let mut point = || {
                [
                    letter as f32 * 0.8 + below(random, 3) as f32 * 0.25,
                    line + below(random, 4) as f32 * 0.3,
                ]
            };
            stroke(
                &mut canvas,
                &[
                    [letter as f32 * 0.8 - 0.05, line],
                    point(),
                    point(),
                    point(),
                ],
                0.1,
                ink,
                placing,
            );
        }
    }

    let mut picture = RgbImage::from_fn(side, side, |x, y| {
        let pixel = canvas.pixel(x, y).unwrap();
        image::Rgb([pixel.red(), pixel.green(), pixel.blue()])
    });
    if spoiling.shadow {
        cast_shadow(&mut picture, random);
    }
    if spoiling.blur {
        picture = image::imageops::blur(&picture, 0.6 + below(random, 6) as f32 / 10.0);
    }
    let mut file = Vec::new();
    if spoiling.jpeg {
        JpegEncoder::new_with_quality(&mut file, 45 + below(random, 45) as u8)
            .encode_image(&picture)
            .unwrap();
    } else {
        picture
            .write_to(&mut Cursor::new(&mut file), ImageFormat::Png)
            .unwrap();
    }
    Sheet { file, placing }
}

/// From any side, with an edge from half a corridor to as wide as the picture.
fn cast_shadow(picture: &mut RgbImage, random: &mut TestRng) {
    let side = picture.width() as f32;
    let (sin, cos) = (below(random, 360) as f32).to_radians().sin_cos();
    let edge = [0.03, 0.2, 1.0][below(random, 3)] * side;
    let depth = 0.35 + below(random, 30) as f32 / 100.0;
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let along = (x as f32 - side / 2.0) * cos + (y as f32 - side / 2.0) * sin;
        let light = 1.0 - depth * (along / edge + 0.5).clamp(0.0, 1.0);
        pixel.0 = pixel.0.map(|channel| (f32::from(channel) * light) as u8);
    }
}
