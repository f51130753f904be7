//! What the colours of a search mean.

use breadth_draw::Colour;
use breadth_record::Algorithm;
use eframe::egui::{Painter, Rect, Stroke, Ui, Vec2, vec2};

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
    entry(ui, meaning, |painter, swatch| {
        let (left, right) = swatch.split_left_right_at_fraction(0.5);
        painter.rect_filled(left, 0.0, style::colour(near));
        painter.rect_filled(right, 0.0, style::colour(far));
    });
}

/// A line, and its meaning.
pub fn line_entry(ui: &mut Ui, colour: Colour, meaning: &str) {
    entry(ui, meaning, |painter, swatch| {
        let stroke = Stroke::new(3.5, style::colour(colour));
        painter.hline(swatch.x_range(), swatch.center().y, stroke);
    });
}

fn entry(ui: &mut Ui, meaning: &str, paint_swatch: impl FnOnce(&Painter, Rect)) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = SWATCH_SIZE.y;
        ui.horizontal(|ui| {
            let (_, swatch) = ui.allocate_space(SWATCH_SIZE);
            paint_swatch(ui.painter(), swatch);
            ui.small(meaning);
        });
    });
}
