//! Labels, buttons and time.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Area, Button, Context, FontId, Frame, Id, Label, Layout, Rect, Response,
    RichText, Role, Slider, TextStyle, TextWrapMode, Ui, UiBuilder, Vec2, Widget, WidgetInfo,
};

use super::{keys, style};

/// After a longer hitch an animation does not rush through what was missed.
const MAX_FRAME_SECONDS: f32 = 0.25;

/// Text that stands out.
pub fn large(text: impl Into<String>) -> RichText {
    RichText::new(text).size(16.0)
}

/// The heading of a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(large(title));
}

/// An explanation in small print.
pub fn help(ui: &mut Ui, text: &str) {
    let theme = style::theme(ui);
    let pale = theme.ink.toward(theme.background, 0.25);
    ui.label(RichText::new(text).small().color(style::colour(pale)));
}

/// The same for an explanation that changes. Nothing below it moves.
pub fn help_in_two_lines(ui: &mut Ui, text: &str) {
    let height = 2.0 * ui.text_style_height(&TextStyle::Small);
    ui.scope(|ui| {
        ui.set_min_height(height.ceil() + 1.0);
        help(ui, text);
    });
}

/// Shows over the window that something takes a while. Says whether the user cancels it.
pub fn wait_or_cancel(ui: &Ui, what: &str) -> bool {
    let area = Area::new(Id::unique("waiting")).anchor(Align2::CENTER_CENTER, Vec2::ZERO);
    let mut is_cancelled = false;
    area.show(ui, |ui| {
        Frame::popup(ui.style()).inner_margin(12).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spinner();
                ui.label(what);
                is_cancelled = ui.button("Cancel").clicked();
            });
        });
    });
    is_cancelled
}

/// Text in a `room` of its own, so that nothing moves when the text changes. What does not fit is
/// shown under the pointer.
pub fn text_box(ui: &mut Ui, room: Rect, text: &str, size: f32) {
    let font = FontId::proportional(size);
    let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    let colour = ui.visuals().text_color();
    let mut job = LayoutJob::simple(text.into(), font, colour, room.width());
    job.wrap.max_rows = ((room.height() + 1.0) / line_height).max(1.0) as usize;
    let galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
    let layout = Layout::left_to_right(Align::Center);
    let mut inside = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    inside.add(Label::new(galley));
}

/// `button` at this size or more, with its text in the middle.
pub fn centred(button: Button<'_>, size: Vec2) -> impl Widget {
    move |ui: &mut Ui| {
        let size = size.max(Vec2::new(0.0, ui.spacing().interact_size.y));
        if size.x == 0.0 {
            return ui.add(button);
        }
        ui.add_sized(size, button.wrap_mode(TextWrapMode::Extend))
    }
}

/// Buttons of which one is chosen. Says whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        for (value, name) in options {
            option(ui, chosen, value, name);
        }
    });
    before != *chosen
}

/// One button of a choice.
pub fn option<T: PartialEq>(ui: &mut Ui, chosen: &mut T, value: T, name: &str) {
    let least = Vec2::splat(ui.spacing().interact_size.y);
    let button = Button::new(name).selected(value == *chosen);
    if ui.add(button.min_size(least)).clicked() {
        *chosen = value;
    }
}

/// Adds a slider, which has the arrows to itself while it has the focus.
pub fn slider(ui: &mut Ui, slider: Slider) -> Response {
    let response = ui.add(slider);
    keys::take_arrows(&response);
    response
}

/// Tells a screen reader what a painted area is.
pub fn label_as_image(response: &Response, label: &str) {
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label));
}

/// The time of this frame, in seconds.
pub fn now(context: &Context) -> f64 {
    context.input(|input| input.time)
}

/// How far an animation moves on in this frame.
pub fn frame_seconds(ui: &Ui) -> f64 {
    let seconds = ui.input(|input| input.stable_dt);
    f64::from(seconds.min(MAX_FRAME_SECONDS))
}
