//! The pseudocode with its current line, and the frontier in its order.

use breadth_draw::{current_line, frontier_name, grouped, pseudocode};
use breadth_record::{FrontierKind, Recording};
use eframe::egui::{Align, Frame, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::widgets::style;

const CODE_WIDTH: f32 = 296.0;
/// Lines are padded to so many characters, so that the highlight has one width.
const CODE_COLUMNS: usize = 32;
const MAX_SHOWN_STATES: usize = 60;
/// A state on the frontier is shown as a small label, with these measures.
const LABEL_CHARACTER_WIDTH: f32 = 7.3;
const LABEL_PADDING: f32 = 11.0;
const LABEL_ROW_HEIGHT: f32 = 21.0;

/// `name` writes a state.
pub fn show<S>(
    ui: &mut Ui,
    room: Rect,
    recording: &Recording<S>,
    position: f64,
    name: impl Fn(&S) -> String,
) {
    let (left, right) = room.split_left_right_at_x(room.left() + CODE_WIDTH);
    show_code(&mut compact_column(ui, left), recording, position);
    let ui = &mut compact_column(ui, right);
    show_frontier(ui, right.width(), recording, position, name);
}

fn compact_column(ui: &mut Ui, room: Rect) -> Ui {
    let layout = Layout::top_down(Align::Min);
    let mut column = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    column.shrink_clip_rect(room);
    column.spacing_mut().item_spacing = vec2(3.0, 3.0);
    column.spacing_mut().interact_size.y = 15.0;
    column
}

fn show_code<S>(ui: &mut Ui, recording: &Recording<S>, position: f64) {
    let highlight = style::colour(style::theme(ui).tile_at_home);
    let current = current_line(recording, position);
    for (index, line) in pseudocode(recording).into_iter().enumerate() {
        let text = if index == current {
            RichText::new(format!("▸ {line:CODE_COLUMNS$}")).background_color(highlight)
        } else {
            RichText::new(format!("  {line:CODE_COLUMNS$}"))
        };
        ui.add(Label::new(text.monospace()).extend());
    }
}

fn show_frontier<S>(
    ui: &mut Ui,
    width: f32,
    recording: &Recording<S>,
    position: f64,
    name: impl Fn(&S) -> String,
) {
    let trace = &recording.trace;
    if trace.is_beyond(position) {
        let recorded = grouped(trace.end());
        ui.label(format!(
            "The recording stops after {recorded} expansions, though the search did not."
        ));
        return;
    }
    let kind = recording.algorithm.frontier_kind();
    let (size, first_nodes) = trace.at(position).frontier(MAX_SHOWN_STATES, kind);
    let title = frontier_name(recording.algorithm);
    ui.label(format!("{title}: {}, next first", grouped(size)));

    let mut labels = Vec::new();
    for node in first_nodes {
        let mut label = name(&node.state);
        if kind == FrontierKind::PriorityQueue {
            let to_one_decimal = (node.priority() * 10.0).round() / 10.0;
            label += &format!(" ({to_one_decimal})");
        }
        labels.push(label);
    }
    show_in_rows(ui, width, &labels);
}

/// Shows as many whole rows of labels as fit.
fn show_in_rows(ui: &mut Ui, width: f32, labels: &[String]) {
    let lengths = labels.iter().map(|label| label.chars().count());
    let longest = lengths.max().unwrap_or(1);
    let label_width = longest as f32 * LABEL_CHARACTER_WIDTH + LABEL_PADDING;
    let per_row = (width / label_width).max(1.0) as usize;
    let rows = (ui.available_height() / LABEL_ROW_HEIGHT) as usize;

    let frame = Frame::new()
        .fill(style::colour(style::theme(ui).frontier))
        .corner_radius(3)
        .inner_margin(vec2(4.0, 1.0));
    for row in labels.chunks(per_row).take(rows) {
        ui.horizontal(|ui| {
            for label in row {
                let text = RichText::new(format!("{label:longest$}"));
                frame.show(ui, |ui| ui.label(text.monospace().size(12.0)));
            }
        });
    }
}
