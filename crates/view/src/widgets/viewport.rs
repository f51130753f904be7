//! A picture that can be zoomed, panned and drawn on.

use breadth_draw::{Camera, Framing, Placement, Point};
use eframe::egui::{Button, Event, Id, Key, PointerButton, Pos2, Rect, Response, Sense, Ui, Vec2};

use super::controls::{centred, label_as_image};
use super::keys;

/// For a button or a key.
const ZOOM_STEP: f64 = 1.6;
/// The wheel doubles the zoom for so many points that it would scroll.
const SCROLL_PER_DOUBLING: f32 = 120.0;
/// For an arrow key, in points.
const PAN_STEP: f32 = 60.0;

/// What one finger or the main button does on a picture. Points are those of its scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Point),
    /// From one point to another. Either may lie outside the picture.
    Drag(Point, Point),
    Release,
    /// A second finger came down, so the first was the beginning of a pinch.
    Cancel,
}

/// A picture in one frame.
pub struct Surface {
    pub response: Response,
    /// Where to draw.
    pub placement: Placement,
    /// In the order in which they happened.
    pub gestures: Vec<Gesture>,
}

/// Pictures that share one viewport zoom and pan together.
#[derive(Default)]
pub struct Viewport {
    pub camera: Camera,
    /// The steps of zoom that were asked for. The next picture makes them, as it has the framing.
    zoom_steps: i32,
    /// The picture on which the pointer is down.
    held: Option<Id>,
    /// Where the pointer was last, unless it has left the window since.
    pointer: Option<Pos2>,
}

impl Viewport {
    /// Shows the whole picture again.
    pub fn reset(&mut self) {
        self.camera = Camera::default();
    }

    pub fn buttons(&mut self, ui: &mut Ui) {
        let square = Vec2::splat(ui.spacing().interact_size.y);
        for (sign, name, steps) in [("−", "Zoom out", -1), ("+", "Zoom in", 1)] {
            let button = ui.add(centred(Button::new(sign), square));
            if button.accessible_name(name).on_hover_text(name).clicked() {
                self.zoom_steps += steps;
                ui.request_repaint();
            }
        }
        let fit = ui.add_enabled(self.camera.is_zoomed(), centred(Button::new("Fit"), square));
        if fit.clicked() {
            self.reset();
        }
    }

    /// Follows + and −, and 0 for the whole picture.
    pub fn follow_keys(&mut self, ui: &Ui) {
        for (key, steps) in [(Key::Plus, 1), (Key::Equals, 1), (Key::Minus, -1)] {
            if keys::pressed(ui, key) {
                self.zoom_steps += steps;
            }
        }
        if keys::pressed(ui, Key::Num0) {
            self.reset();
        }
    }

    /// A picture in `room` that a screen reader calls `name`. The wheel and two fingers zoom it,
    /// and two fingers or any other button than the main one pan it.
    pub fn editable(&mut self, ui: &Ui, room: Rect, name: &str, framing: &Framing) -> Surface {
        let surface = self.surface(ui, room, name, framing);
        keys::focus_on_request(ui, &surface.response);
        surface
    }

    fn surface(&mut self, ui: &Ui, room: Rect, name: &str, framing: &Framing) -> Surface {
        let response = ui.interact(room, ui.scope_id().with(name), Sense::click_and_drag());
        label_as_image(&response, name);
        keys::take_arrows(&response);
        self.zoom_and_pan(ui, &response, framing);
        Surface {
            gestures: self.gestures(ui, &response),
            placement: self.camera.placement(framing),
            response,
        }
    }

    /// The same for a picture that is only looked at, which any drag and the arrows pan too.
    pub fn movable(&mut self, ui: &Ui, room: Rect, name: &str, framing: &Framing) -> Surface {
        let mut surface = self.surface(ui, room, name, framing);
        for gesture in std::mem::take(&mut surface.gestures) {
            if let Gesture::Drag(from, to) = gesture {
                self.camera.pan(shift(from, to).into(), framing);
            }
        }
        for (arrow, _) in keys::presses_on(&surface.response, &keys::ARROWS) {
            // The view goes the arrow's way, so the picture goes the other.
            let against = -keys::direction_of(arrow);
            self.camera.pan((against * PAN_STEP).into(), framing);
        }
        surface.placement = self.camera.placement(framing);
        surface
    }

    fn zoom_and_pan(&mut self, ui: &Ui, picture: &Response, framing: &Framing) {
        let room = picture.rect;
        let before = self.camera;
        if self.zoom_steps != 0 {
            let factor = ZOOM_STEP.powi(std::mem::take(&mut self.zoom_steps));
            self.camera.zoom_about(framing.middle(), factor, framing);
        }
        if let Some(touch) = ui.multi_touch() {
            if is_uncovered(ui, room, touch.start_pos) {
                let centre = (touch.center_pos - room.min).into();
                self.camera.pan(touch.translation_delta.into(), framing);
                self.camera
                    .zoom_about(centre, touch.zoom_delta.into(), framing);
            }
        } else if let Some(pointer) = picture.hover_pos() {
            let scroll = ui.input(|input| input.smooth_scroll_delta);
            let pinch = ui.input(|input| input.zoom_delta());
            let factor = pinch * (scroll.y / SCROLL_PER_DOUBLING).exp2();
            if factor != 1.0 || scroll.x != 0.0 {
                let point = (pointer - room.min).into();
                self.camera.zoom_about(point, factor.into(), framing);
                self.camera.pan([scroll.x, 0.0], framing);
            }
        }
        let other_buttons = [PointerButton::Secondary, PointerButton::Middle];
        if other_buttons.iter().any(|&other| picture.dragged_by(other)) {
            self.camera.pan(picture.drag_delta().into(), framing);
        }
        // Another picture with this camera may have been drawn already.
        if self.camera != before {
            ui.request_repaint();
        }
    }

    /// They are read from the events, since a fast stroke turns corners between two frames.
    fn gestures(&mut self, ui: &Ui, picture: &Response) -> Vec<Gesture> {
        let in_scene = |at: Pos2| Point::from(at - picture.rect.min);
        let mut gestures = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let is_held = self.held == Some(picture.id);
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    ..
                } => {
                    // On a page, a second finger repeats the press of the first.
                    if pressed && !is_held && is_uncovered(ui, picture.rect, pos) {
                        self.held = Some(picture.id);
                        self.pointer = Some(pos);
                        gestures.push(Gesture::Press(in_scene(pos)));
                    } else if !pressed && is_held {
                        self.held = None;
                        gestures.push(Gesture::Release);
                    }
                }
                Event::PointerMoved(to) if is_held => {
                    let from = self.pointer.replace(to).unwrap_or(to);
                    gestures.push(Gesture::Drag(in_scene(from), in_scene(to)));
                }
                Event::PointerGone if is_held => self.pointer = None,
                _ => {}
            }
        }
        if self.held == Some(picture.id) {
            if ui.multi_touch().is_some() {
                self.held = None;
                gestures.push(Gesture::Cancel);
            } else if !ui.input(|input| input.pointer.primary_down()) {
                self.held = None;
                gestures.push(Gesture::Release);
            }
        }
        gestures
    }
}

/// The way from one point of a [`Gesture`] to another.
pub fn shift(from: Point, to: Point) -> Vec2 {
    Pos2::from(to) - Pos2::from(from)
}

/// Whether a press `at` is meant for `room`, and not for a notice or a menu that lies over it.
pub fn is_uncovered(ui: &Ui, room: Rect, at: Pos2) -> bool {
    let is_on_top = ui
        .layer_id_at(at)
        .is_none_or(|layer| layer == ui.layer_id());
    room.contains(at) && is_on_top && !keys::was_menu_open(ui)
}
