//! What the colours of a search mean.

use breadth_draw::Colour;
use eframe::egui::{Ui, Vec2, vec2};

use crate::widgets::style;

const SWATCH_SIZE: Vec2 = vec2(28.0, 14.0);

pub fn legend(ui: &mut Ui) {
    let theme = style::theme(ui);
    entry(ui, [theme.frontier; 2], "Frontier: seen and waiting");
    entry(ui, theme.visited[0], "Expanded, near to far");
    entry(ui, theme.visited[1], "The same, from the goal");
    entry(ui, [theme.route; 2], "The path found");
}

fn entry(ui: &mut Ui, [near, far]: [Colour; 2], meaning: &str) {
    ui.horizontal(|ui| {
        let (_, swatch) = ui.allocate_space(SWATCH_SIZE);
        let (left, right) = swatch.split_left_right_at_fraction(0.5);
        ui.painter().rect_filled(left, 0.0, style::colour(near));
        ui.painter().rect_filled(right, 0.0, style::colour(far));
        ui.small(meaning);
    });
}
