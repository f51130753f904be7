//! Labels, buttons and input.

use eframe::egui::{Key, Response, RichText, Role, Ui, WidgetInfo};

use super::style;

/// After a longer hitch an animation does not rush through what was missed.
const MAX_FRAME_SECONDS: f32 = 0.25;

/// Text that stands out.
pub fn large(text: impl Into<String>) -> RichText {
    RichText::new(text).size(16.0)
}

/// The heading of a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(large(title));
}

/// An explanation in small print.
pub fn help(ui: &mut Ui, text: &str) {
    let theme = style::theme(ui);
    let pale = theme.ink.toward(theme.background, 0.25);
    ui.label(RichText::new(text).small().color(style::colour(pale)));
}

/// Buttons of which one is chosen. Says whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for (option, name) in options {
            ui.selectable_value(chosen, option, name);
        }
    });
    before != *chosen
}

/// Tells a screen reader what a painted area is.
pub fn label_as_image(response: &Response, label: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
}

/// Whether `key` was pressed, and not for a widget that has the keyboard.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    !ui.egui_wants_keyboard_input()
        && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
}

/// The time of this frame, in seconds.
pub fn now(ui: &Ui) -> f64 {
    ui.input(|input| input.time)
}

/// How far an animation moves on in this frame.
pub fn frame_seconds(ui: &Ui) -> f64 {
    let seconds = ui.input(|input| input.stable_dt);
    f64::from(seconds.min(MAX_FRAME_SECONDS))
}
