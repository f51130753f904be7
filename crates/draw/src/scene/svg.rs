//! Scenes as SVG.

use std::io::{self, Write};
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;

use super::colour::Colour;
use super::shapes::{Align, BASELINE, Point, Scene, Shape};

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
const FONT: &str = r#"font-family="DejaVu Sans, sans-serif""#;
const ROUND_ENDS: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;
const UNSMOOTHED: &str = r#"preserveAspectRatio="none" style="image-rendering:pixelated""#;

impl Scene {
    /// Writes the scene as an SVG that needs no other file.
    pub fn write_svg(&self, file: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.size;
        let size = format!(r#"width="{width}" height="{height}""#);
        let view = format!(r#"viewBox="0 0 {width} {height}""#);
        writeln!(file, "<svg {NAMESPACES} {size} {view} {FONT}>")?;
        writeln!(file, "<rect {size} {}/>", paint("fill", self.background))?;
        for shape in &self.shapes {
            write_shape(shape, file)?;
        }
        writeln!(file, "</svg>")
    }
}

fn write_shape(shape: &Shape, file: &mut dyn Write) -> io::Result<()> {
    match *shape {
        Shape::Rect {
            at,
            size,
            radius,
            colour,
        } => {
            let area = area(at, size);
            let fill = paint("fill", colour);
            writeln!(file, r#"<rect {area} rx="{radius}" {fill}/>"#)
        }
        Shape::Line {
            ref points,
            width,
            colour,
        } => {
            let stroke = paint("stroke", colour);
            write!(file, r#"<polyline fill="none" {stroke} "#)?;
            write!(file, r#"stroke-width="{width}" {ROUND_ENDS} points=""#)?;
            for [x, y] in points {
                write!(file, "{x:.1},{y:.1} ")?;
            }
            writeln!(file, r#""/>"#)
        }
        Shape::Text {
            at: [x, y],
            size,
            align,
            colour,
            ref text,
        } => {
            let baseline = y + size * BASELINE;
            let anchor = match align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let fill = paint("fill", colour);
            let text = escaped(text);
            write!(file, r#"<text x="{x}" y="{baseline}" font-size="{size}" "#)?;
            writeln!(file, r#"text-anchor="{anchor}" {fill}>{text}</text>"#)
        }
        Shape::Pixels {
            at,
            size,
            ref pixels,
        } => {
            let png = BASE64_STANDARD.encode(enlarged_png(pixels, size)?);
            write!(file, "<image {} {UNSMOOTHED} ", area(at, size))?;
            writeln!(file, r#"xlink:href="data:image/png;base64,{png}"/>"#)
        }
    }
}

/// The attributes that place a rectangle.
fn area([x, y]: Point, [width, height]: Point) -> String {
    format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
}

/// The attributes that give a `fill` or a `stroke` its colour.
fn paint(attribute: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let colour = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    if opacity == Colour::OPAQUE {
        return colour;
    }
    let opacity = f32::from(opacity) / f32::from(Colour::OPAQUE);
    format!(r#"{colour} {attribute}-opacity="{opacity:.2}""#)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

/// Not every viewer can be told not to smooth an image, so its pixels are enlarged here.
fn enlarged_png(pixels: &Rc<RgbaImage>, size: Point) -> io::Result<Vec<u8>> {
    let mut enlarged = Scene::new(size, Colour::BLACK);
    enlarged.image([0.0; 2], size, Rc::clone(pixels));
    let mut png = Vec::new();
    enlarged.write_png(&mut png)?;
    Ok(png)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let mut scene = Scene::new([9.0; 2], Colour::BLACK);
        let markup = "</text><script>&";
        scene.text([0.0; 2], 9.0, Align::Left, Colour::BLACK, markup);
        let mut svg = Vec::new();
        scene.write_svg(&mut svg).unwrap();
        let svg = String::from_utf8(svg).unwrap();
        assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;</text>"));
    }
}
