//! The fonts. A page has only their common characters, and the browser draws the others.

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};

/// The font of the pictures and GIFs too.
const SANS: &str = "DejaVu Sans";
const MONO: &str = "DejaVu Sans Mono";

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    let files = [
        (SANS, dejavu::sans::regular()),
        (MONO, dejavu::sans_mono::regular()),
    ];
    for (name, file) in files {
        let data = FontData::from_static(file);
        fonts.font_data.insert(name.into(), data.into());
    }
    fonts.families.extend([
        (FontFamily::Proportional, vec![SANS.into()]),
        (FontFamily::Monospace, vec![MONO.into(), SANS.into()]),
    ]);
    context.set_fonts(fonts);
}
