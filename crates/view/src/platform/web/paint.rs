//! A picture on a canvas of the browser's. Our own rasteriser would add 100 KB to the download.

use breadth_draw::{Align, BASELINE, Colour, Point, Scene, Shape};
use image::RgbaImage;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::scripts;
use crate::snapshot::Snapshot;

type Context = CanvasRenderingContext2d;
type Result<T = ()> = std::result::Result<T, JsValue>;

/// Scenes are laid out for the first. The next is about as wide, and any other is narrower.
const FONTS: &str = "'DejaVu Sans', Verdana, sans-serif";

pub fn canvas_of(picture: &Snapshot) -> Result<HtmlCanvasElement> {
    let (canvas, context) = painted(&picture.page)?;
    for &([x, y], ref pane) in &picture.panes {
        let (pane, _) = painted(pane)?;
        context.draw_image_with_html_canvas_element(&pane, x.round().into(), y.round().into())?;
    }
    Ok(canvas)
}

fn painted(scene: &Scene) -> Result<(HtmlCanvasElement, Context)> {
    let (canvas, context) = new_canvas(scene.size.map(|side| side.ceil() as u32))?;
    context.set_fill_style_str(&css(scene.background));
    context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.set_line_cap("round");
    context.set_line_join("round");
    for shape in &scene.shapes {
        paint(&context, shape)?;
    }
    Ok((canvas, context))
}

fn new_canvas([width, height]: [u32; 2]) -> Result<(HtmlCanvasElement, Context)> {
    let canvas = scripts::new_canvas(width.max(1), height.max(1));
    let context = canvas.get_context("2d")?.ok_or("no canvas")?;
    Ok((canvas, context.unchecked_into()))
}

fn paint(context: &Context, shape: &Shape) -> Result {
    match *shape {
        Shape::Rect {
            at,
            size,
            radius,
            colour,
        } => fill_rect(context, at, size, radius, colour),
        Shape::Line {
            ref points,
            width,
            colour,
        } => {
            context.begin_path();
            for &[x, y] in points {
                context.line_to(x.into(), y.into());
            }
            context.set_line_width(width.into());
            context.set_stroke_style_str(&css(colour));
            context.stroke();
            Ok(())
        }
        Shape::Text {
            at: [x, y],
            size,
            align,
            colour,
            ref text,
        } => {
            context.set_font(&format!("{size}px {FONTS}"));
            context.set_text_align(match align {
                Align::Left => "left",
                Align::Centre => "center",
                Align::Right => "right",
            });
            context.set_fill_style_str(&css(colour));
            context.fill_text(text, x.into(), (y + size * BASELINE).into())
        }
        Shape::Pixels {
            at,
            size,
            ref pixels,
        } => stretch(context, at, size, pixels),
    }
}

fn fill_rect(context: &Context, at: Point, size: Point, radius: f32, colour: Colour) -> Result {
    let [x, y] = at.map(f64::from);
    let [width, height] = size.map(f64::from);
    context.set_fill_style_str(&css(colour));
    if radius > 0.0 {
        context.begin_path();
        context.round_rect_with_f64(x, y, width, height, radius.into())?;
        context.fill();
    } else {
        // Whole pixels, and at least one each way, so that thin walls neither blur nor vanish.
        let [width, height] = [width, height].map(|side| side.round().max(1.0));
        context.fill_rect(x.round(), y.round(), width, height);
    }
    Ok(())
}

fn stretch(context: &Context, at: Point, size: Point, pixels: &RgbaImage) -> Result {
    let (source, its_context) = new_canvas(pixels.dimensions().into())?;
    let data = ImageData::new_with_u8_clamped_array(Clamped(pixels), pixels.width())?;
    its_context.put_image_data(&data, 0.0, 0.0)?;

    let [x, y] = at.map(f64::from);
    let [width, height] = size.map(f64::from);
    let is_shrunk = width < pixels.width().into();
    context.set_image_smoothing_enabled(is_shrunk);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(&source, x, y, width, height)
}

fn css(Colour([red, green, blue, opacity]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}")
}
