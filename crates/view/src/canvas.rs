//! Painting a scene in the window.

use std::rc::Rc;

use breadth_draw::{Align, Scene, Shape};
use eframe::egui::{
    self, Align2, Color32, ColorImage, FontId, Pos2, Rect, Stroke, TextureHandle, TextureOptions,
    Ui, Vec2, pos2,
};
use image::RgbaImage;

use crate::style::colour;

/// Keeps the texture of the scene that it painted last.
#[derive(Default)]
pub struct Canvas {
    texture: Option<(Rc<RgbaImage>, TextureHandle)>,
}

impl Canvas {
    /// Paints `scene` as large as fits in the middle of `room`.
    pub fn paint(&mut self, ui: &Ui, room: Rect, scene: &Scene) {
        let scale = (room.size() / Vec2::from(scene.size)).min_elem();
        if !(scale > 0.0 && scale.is_finite()) {
            return;
        }
        let frame = Rect::from_center_size(room.center(), Vec2::from(scene.size) * scale);
        let painter = ui.painter_at(frame);
        let place = |point: &[f32; 2]| frame.min + Vec2::from(*point) * scale;
        let area = |at, size: &[f32; 2]| Rect::from_min_size(place(at), Vec2::from(*size) * scale);
        painter.rect_filled(frame, 0.0, colour(scene.background));
        for shape in &scene.shapes {
            match shape {
                Shape::Rect {
                    at,
                    size,
                    radius,
                    colour: fill,
                } => _ = painter.rect_filled(area(at, size), radius * scale, colour(*fill)),
                Shape::Line {
                    points,
                    width,
                    colour: ink,
                } => {
                    painter.add(egui::Shape::line(
                        points.iter().map(place).collect(),
                        Stroke::new(width * scale, colour(*ink)),
                    ));
                }
                Shape::Text {
                    at,
                    size,
                    align,
                    colour: ink,
                    text,
                } => {
                    let anchor = match align {
                        Align::Left => Align2::LEFT_CENTER,
                        Align::Centre => Align2::CENTER_CENTER,
                        Align::Right => Align2::RIGHT_CENTER,
                    };
                    painter.text(
                        place(at),
                        anchor,
                        text,
                        FontId::proportional((size * scale).round().max(1.0)),
                        colour(*ink),
                    );
                }
                Shape::Pixels { at, size, pixels } => {
                    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                    painter.image(
                        self.texture_of(ui, pixels),
                        area(at, size),
                        whole,
                        Color32::WHITE,
                    );
                }
            }
        }
    }

    fn texture_of(&mut self, ui: &Ui, pixels: &Rc<RgbaImage>) -> egui::TextureId {
        self.texture
            .take_if(|(shown, _)| !Rc::ptr_eq(shown, pixels));
        let upload = || {
            let image = ColorImage::from_rgba_premultiplied(
                [pixels.width() as usize, pixels.height() as usize],
                pixels,
            );
            (
                Rc::clone(pixels),
                ui.load_texture("cells", image, TextureOptions::NEAREST),
            )
        };
        self.texture.get_or_insert_with(upload).1.id()
    }
}
