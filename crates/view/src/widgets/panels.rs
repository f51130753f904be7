//! The parts that a mode divides the window into.

use eframe::egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use super::style;

/// The controls on the left, which scroll where the window is too low for them.
pub fn side_panel(ui: &mut Ui, id: &'static str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::left(id).exact_size(width).resizable(false);
    panel.show(ui, |ui| ScrollArea::vertical().show(ui, contents));
}

/// The rest of the window, in the colour that lies behind a scene.
pub fn stage(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let background = style::colour(style::theme(ui).background);
    let frame = Frame::central_panel(ui.style()).fill(background);
    CentralPanel::default().frame(frame).show(ui, contents);
}

/// The frame of a bar along the top or the bottom.
pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::side_top_panel(ui.style()).inner_margin(8)
}
