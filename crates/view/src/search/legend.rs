//! What the colours of a search mean.

use breadth_draw::Colour;
use breadth_record::Algorithm;
use eframe::egui::{Ui, Vec2, vec2};

use crate::widgets::style;

const SWATCH_SIZE: Vec2 = vec2(28.0, 14.0);

/// For the `algorithms` that are shown.
pub fn legend(ui: &mut Ui, algorithms: &[Algorithm]) {
    let theme = style::theme(ui);
    legend_entry(ui, [theme.frontier; 2], "Frontier: seen and waiting");
    legend_entry(ui, theme.visited[0], "Expanded, near to far");
    if algorithms.contains(&Algorithm::Bidirectional) {
        legend_entry(ui, [theme.goal_frontier; 2], "Frontier from the goal");
        legend_entry(ui, theme.visited[1], "Expanded from the goal");
    }
    legend_entry(ui, [theme.route; 2], "The path found");
}

/// A swatch in two halves, and its meaning.
pub fn legend_entry(ui: &mut Ui, [near, far]: [Colour; 2], meaning: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = SWATCH_SIZE.y;
        ui.horizontal(|ui| {
            let (_, swatch) = ui.allocate_space(SWATCH_SIZE);
            let (left, right) = swatch.split_left_right_at_fraction(0.5);
            ui.painter().rect_filled(left, 0.0, style::colour(near));
            ui.painter().rect_filled(right, 0.0, style::colour(far));
            ui.small(meaning);
        });
    });
}
