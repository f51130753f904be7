//! Type, spacing and colours that carry across a classroom.

use breadth_draw::{Colour, Theme};
use eframe::egui::{self, Color32, Context, FontId, Style, TextStyle, Ui, vec2};

use super::fonts;

const LIGHT_PANEL: Colour = Colour::hex(0xeceef2);
const DARK_PANEL: Colour = Colour::hex(0x1c212b);

pub fn install(context: &Context) {
    fonts::install(context);
    context.style_mut_of(egui::Theme::Light, |style| {
        set_sizes(style);
        set_colours(style, &Theme::LIGHT, LIGHT_PANEL);
    });
    context.style_mut_of(egui::Theme::Dark, |style| {
        set_sizes(style);
        set_colours(style, &Theme::DARK, DARK_PANEL);
    });
}

fn set_sizes(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Heading, FontId::proportional(19.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]);
    style.spacing.item_spacing = vec2(7.0, 7.0);
    style.spacing.button_padding = vec2(8.0, 4.0);
    style.spacing.interact_size.y = 24.0;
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
