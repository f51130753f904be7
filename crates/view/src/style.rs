//! Type, spacing and colours that carry across a classroom.

use breadth_draw::{Colour, Theme};
use eframe::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{
    self, Color32, Context, FontData, FontFamily, FontId, RichText, TextStyle, Ui, vec2,
};

pub fn install(context: &Context) {
    // The font of the pictures and GIFs, which also has the arrows that the default one lacks.
    let families = [
        (FontFamily::Proportional, FontPriority::Highest),
        (FontFamily::Monospace, FontPriority::Lowest),
    ];
    let families = families
        .map(|(family, priority)| InsertFontFamily { family, priority })
        .into();
    context.add_font(FontInsert::new(
        "DejaVu Sans",
        FontData::from_static(dejavu::sans::regular()),
        families,
    ));
    for (mode, theme, panel) in [
        (egui::Theme::Light, Theme::LIGHT, 0xeceef2),
        (egui::Theme::Dark, Theme::DARK, 0x1c212b),
    ] {
        context.style_mut_of(mode, |style| {
            for (text, size) in [
                (TextStyle::Body, 14.0),
                (TextStyle::Button, 14.0),
                (TextStyle::Small, 12.0),
                (TextStyle::Heading, 19.0),
            ] {
                style.text_styles.insert(text, FontId::proportional(size));
            }
            style
                .text_styles
                .insert(TextStyle::Monospace, FontId::monospace(13.0));
            (style.spacing.item_spacing, style.spacing.button_padding) =
                (vec2(7.0, 7.0), vec2(8.0, 4.0));
            style.spacing.interact_size.y = 24.0;
            let visuals = &mut style.visuals;
            (visuals.panel_fill, visuals.override_text_color) =
                (colour(Colour::hex(panel)), Some(colour(theme.ink)));
            visuals.selection.bg_fill = colour(theme.tile_at_home);
            let button = colour(theme.faint.toward(Colour::hex(panel), 0.45));
            (
                visuals.widgets.inactive.bg_fill,
                visuals.widgets.inactive.weak_bg_fill,
            ) = (button, button);
        });
    }
}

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

/// The heading of a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).size(16.0));
}

pub fn help(ui: &mut Ui, text: &str) {
    let theme = theme(ui);
    ui.label(
        RichText::new(text)
            .small()
            .color(colour(theme.ink.toward(theme.background, 0.25))),
    );
}

/// Buttons of which one is chosen. Says whether the choice changed.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    let before = *chosen;
    ui.horizontal_wrapped(|ui| {
        options
            .into_iter()
            .for_each(|(option, name)| _ = ui.selectable_value(chosen, option, name))
    });
    before != *chosen
}

/// Whether `key` was pressed, and not for a widget that has the keyboard.
pub fn pressed(ui: &Ui, key: egui::Key) -> bool {
    !ui.egui_wants_keyboard_input()
        && ui.input(|input| input.key_pressed(key) && !input.modifiers.command)
}
