//! Painting a scene in the window.

use std::rc::Rc;

use breadth_draw::{Align, Point, Scene, Shape};
use eframe::egui::{
    self, Align2, Color32, ColorImage, FontId, Pos2, Rect, Stroke, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, pos2,
};
use image::RgbaImage;

use super::style;

/// In texture coordinates.
const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// A picture that is saved has so many pixels for each point of the window.
const SAVED_SCALE: f32 = 2.0;

/// Keeps the scene that it painted last, and its texture.
#[derive(Default)]
pub struct Canvas {
    texture: Option<(Rc<RgbaImage>, TextureHandle)>,
    scene: Option<Rc<Scene>>,
}

impl Canvas {
    /// The scene that was painted last, at a size for saving.
    pub fn picture(&self) -> Option<Scene> {
        let scene = self.scene.as_deref()?;
        Some(scene.clone().scaled(SAVED_SCALE))
    }

    /// Paints `scene` as large as fits in the middle of `room`.
    pub fn paint(&mut self, ui: &Ui, room: Rect, scene: impl Into<Rc<Scene>>) {
        let scene = scene.into();
        self.scene = Some(Rc::clone(&scene));
        let frame = fitted(room, scene.size);
        let scale = frame.width() / scene.size[0];
        if !(scale > 0.0 && scale.is_finite()) {
            return;
        }
        let scaled = |size: Point| Vec2::from(size) * scale;
        let on_screen = |point: Point| frame.min + scaled(point);
        let area = |at: Point, size: Point| Rect::from_min_size(on_screen(at), scaled(size));

        let painter = ui.painter_at(frame);
        painter.rect_filled(frame, 0.0, style::colour(scene.background));
        for shape in &scene.shapes {
            match *shape {
                Shape::Rect {
                    at,
                    size,
                    radius,
                    colour,
                } => {
                    painter.rect_filled(area(at, size), radius * scale, style::colour(colour));
                }
                Shape::Line {
                    ref points,
                    width,
                    colour,
                } => {
                    let points = points.iter().copied().map(on_screen).collect();
                    let stroke = Stroke::new(width * scale, style::colour(colour));
                    painter.add(egui::Shape::line(points, stroke));
                }
                Shape::Text {
                    at,
                    size,
                    align,
                    colour,
                    ref text,
                } => {
                    let font = FontId::proportional((size * scale).round().max(1.0));
                    let colour = style::colour(colour);
                    painter.text(on_screen(at), anchor(align), text, font, colour);
                }
                Shape::Pixels {
                    at,
                    size,
                    ref pixels,
                } => {
                    let texture = self.texture_of(ui, pixels);
                    painter.image(texture, area(at, size), WHOLE_TEXTURE, Color32::WHITE);
                }
            }
        }
    }

    /// Uploads `pixels`, unless they are the very image that was painted last.
    fn texture_of(&mut self, ui: &Ui, pixels: &Rc<RgbaImage>) -> TextureId {
        if let Some((shown, texture)) = &self.texture
            && Rc::ptr_eq(shown, pixels)
        {
            return texture.id();
        }
        // The old image goes first, so that two large ones are never held.
        self.texture = None;
        let size = [pixels.width() as usize, pixels.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, pixels);
        let texture = ui.load_texture("cells", image, TextureOptions::NEAREST);
        let id = texture.id();
        self.texture = Some((Rc::clone(pixels), texture));
        id
    }
}

/// Where a scene of `size` is painted in `room`.
pub fn fitted(room: Rect, size: Point) -> Rect {
    let scale = (room.size() / Vec2::from(size)).min_elem();
    Rect::from_center_size(room.center(), Vec2::from(size) * scale)
}

fn anchor(align: Align) -> Align2 {
    match align {
        Align::Left => Align2::LEFT_CENTER,
        Align::Centre => Align2::CENTER_CENTER,
        Align::Right => Align2::RIGHT_CENTER,
    }
}
