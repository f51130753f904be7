//! Scenes as SVG.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::raster::{BASELINE, write_png};
use crate::{Colour, Scene, Shape};

impl Scene {
    /// Writes the scene as an SVG that needs no other file.
    pub fn write_svg(&self, file: &mut dyn Write) -> io::Result<()> {
        let [width, height] = self.size;
        write!(
            file,
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
        )?;
        writeln!(
            file,
            r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, sans-serif">"#
        )?;
        writeln!(
            file,
            r#"<rect width="{width}" height="{height}" {}/>"#,
            paint("fill", self.background)
        )?;
        self.shapes
            .iter()
            .try_for_each(|shape| write_shape(shape, file))?;
        writeln!(file, "</svg>")
    }
}

fn write_shape(shape: &Shape, file: &mut dyn Write) -> io::Result<()> {
    match shape {
        Shape::Rect {
            at: [x, y],
            size: [width, height],
            radius,
            colour,
        } => {
            let fill = paint("fill", *colour);
            writeln!(
                file,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {fill}/>"#
            )
        }
        Shape::Line {
            points,
            width,
            colour,
        } => {
            let stroke = paint("stroke", *colour);
            write!(
                file,
                r#"<polyline fill="none" {stroke} stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" points=""#
            )?;
            points
                .iter()
                .try_for_each(|[x, y]| write!(file, "{x:.1},{y:.1} "))?;
            writeln!(file, r#""/>"#)
        }
        Shape::Text {
            at: [x, y],
            size,
            align,
            colour,
            text,
        } => {
            let (y, anchor, fill) = (
                y + size * BASELINE,
                ["start", "middle", "end"][*align as usize],
                paint("fill", *colour),
            );
            let text = text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .replace(char::is_control, " ");
            writeln!(
                file,
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" {fill}>{text}</text>"#
            )
        }
        Shape::Pixels {
            at: [x, y],
            size: [width, height],
            pixels,
        } => {
            // Not every viewer can be told not to smooth, so the pixels are enlarged here.
            let mut enlarged = Scene::new([*width, *height], Colour::hex(0));
            enlarged.shapes.push(Shape::Pixels {
                at: [0.0; 2],
                size: enlarged.size,
                pixels: pixels.clone(),
            });
            let mut png = Vec::new();
            write_png(&enlarged.pixels(), &mut png)?;
            write!(
                file,
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" "#
            )?;
            writeln!(
                file,
                r#"style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
                BASE64_STANDARD.encode(png)
            )
        }
    }
}

fn paint(attribute: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let opacity = if opacity == 255 {
        String::new()
    } else {
        format!(
            r#" {attribute}-opacity="{:.2}""#,
            f32::from(opacity) / 255.0
        )
    };
    format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let (mut scene, mut svg) = (Scene::new([9.0; 2], Colour::hex(0)), Vec::new());
        scene.text(
            [0.0; 2],
            9.0,
            crate::Align::Left,
            Colour::hex(0),
            "</text><script>&",
        );
        scene.write_svg(&mut svg).unwrap();
        assert!(
            String::from_utf8(svg)
                .unwrap()
                .contains(">&lt;/text&gt;&lt;script&gt;&amp;</text>")
        );
    }
}
