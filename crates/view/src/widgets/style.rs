//! Type, spacing and colours that carry across a classroom.

use breadth_draw::{Colour, Theme};
use eframe::egui::style::{HandleShape, ScrollStyle};
use eframe::egui::{self, Color32, Context, FontId, Style, TextStyle, Ui, vec2};

use super::fonts;
use super::layout::Shape;

const LIGHT_PANEL: Colour = Colour::hex(0xeceef2);
const DARK_PANEL: Colour = Colour::hex(0x1c212b);
/// The height of a control for a mouse, and for a finger.
const POINTER_TARGET: f32 = 26.0;
const FINGER_TARGET: f32 = 42.0;

pub fn install(context: &Context) {
    fonts::install(context);
    context.all_styles_mut(|style| set_sizes(style, POINTER_TARGET));
    context.style_mut_of(egui::Theme::Light, |style| {
        set_colours(style, &Theme::LIGHT, LIGHT_PANEL);
    });
    context.style_mut_of(egui::Theme::Dark, |style| {
        set_colours(style, &Theme::DARK, DARK_PANEL);
    });
}

/// Makes the controls large enough for a finger on a touch screen, and on any small one.
pub fn fit_to_screen(ui: &mut Ui, is_touch: bool) {
    let target = if is_touch || Shape::of(ui) != Shape::Wide {
        FINGER_TARGET
    } else {
        POINTER_TARGET
    };
    if ui.spacing().interact_size.y != target {
        ui.all_styles_mut(|style| set_sizes(style, target));
        set_sizes(ui.style_mut(), target);
    }
}

fn set_sizes(style: &mut Style, target: f32) {
    let is_for_fingers = target == FINGER_TARGET;
    let body = if is_for_fingers { 15.0 } else { 14.0 };
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(body)),
        (TextStyle::Button, FontId::proportional(body)),
        (TextStyle::Small, FontId::proportional(body - 2.0)),
        (TextStyle::Heading, FontId::proportional(19.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(8.0, 4.0);
    spacing.interact_size = vec2(target.max(44.0), target);
    spacing.icon_width = if is_for_fingers { 22.0 } else { 16.0 };
    spacing.icon_width_inner = spacing.icon_width * 0.6;
    // A bar that is always there tells that a panel goes on.
    spacing.scroll = ScrollStyle::solid();
    style.visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.5 };
    // A drag on a label scrolls its panel.
    style.interaction.selectable_labels = false;
}

fn set_colours(style: &mut Style, theme: &Theme, panel: Colour) {
    let visuals = &mut style.visuals;
    visuals.panel_fill = colour(panel);
    visuals.override_text_color = Some(colour(theme.ink));
    visuals.selection.bg_fill = colour(theme.tile_at_home);
    let button = colour(theme.faint.toward(panel, 0.45));
    visuals.widgets.inactive.bg_fill = button;
    visuals.widgets.inactive.weak_bg_fill = button;
}

/// The colours for scenes.
pub fn theme(ui: &Ui) -> Theme {
    if ui.visuals().dark_mode {
        Theme::DARK
    } else {
        Theme::LIGHT
    }
}

pub fn colour(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}
