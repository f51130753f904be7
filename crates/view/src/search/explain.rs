//! The pseudocode with its current line, and each frontier in its order.

use breadth::Side;
use breadth_draw::{current_line, frontiers, grouped, narration, pseudocode};
use breadth_record::{Algorithm, FrontierKind, Node, Recording};
use eframe::egui::{Align, Frame, Label, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use crate::widgets::style;

/// Lines are padded to so many characters, so that the highlight has one width.
const CODE_COLUMNS: usize = 35;
const CODE_TEXT_SIZE: f32 = 12.5;
const CODE_WIDTH: f32 = 296.0;
/// For the longest pseudocode.
const CODE_HEIGHT: f32 = 142.0;
/// In less room the frontiers stand below the code, with this height.
const WIDTH_FOR_BOTH: f32 = 540.0;
const FRONTIERS_HEIGHT: f32 = 62.0;
/// They are left out where they would leave the pane less than this.
const LEAST_PANE_HEIGHT: f32 = 180.0;
const LINE_HEIGHT: f32 = 15.0;
const GAP: f32 = 2.0;

const MAX_SHOWN_STATES: usize = 200;
/// A state on the frontier is shown as a small label, with these measures.
const LABEL_TEXT_SIZE: f32 = 12.0;
const LABEL_CHARACTER_WIDTH: f32 = 7.3;
const LABEL_PADDING: f32 = 11.0;
const LABEL_ROW_HEIGHT: f32 = 18.5;

/// The height of [`under_pane`] in a room of this size, which it shares with the pane.
pub fn height(room: Vec2) -> f32 {
    let stacked = CODE_HEIGHT + FRONTIERS_HEIGHT;
    if room.x < WIDTH_FOR_BOTH && room.y - stacked >= LEAST_PANE_HEIGHT {
        stacked
    } else {
        CODE_HEIGHT
    }
}

/// `name` writes a state.
pub fn under_pane<S>(
    ui: &mut Ui,
    room: Rect,
    recording: &Recording<S>,
    position: f64,
    name: &dyn Fn(&S) -> String,
) {
    let (code, mut rest) = room.split_left_right_at_x(room.left() + CODE_WIDTH);
    if room.width() < WIDTH_FOR_BOTH {
        let lines = pseudocode(recording.algorithm).len() as f32;
        rest = room.with_min_y(room.top() + lines * (LINE_HEIGHT + GAP) + GAP);
    }
    show_code(&mut compact_column(ui, code), recording, position);
    show_frontiers(&mut compact_column(ui, rest), recording, position, name);
}

/// The same where it can scroll.
pub fn in_drawer<S>(
    ui: &mut Ui,
    recording: &Recording<S>,
    position: f64,
    name: &dyn Fn(&S) -> String,
) {
    let width = ui.available_width();
    let height = height(vec2(width, f32::INFINITY)) + LABEL_ROW_HEIGHT;
    let (_, room) = ui.allocate_space(vec2(width, height));
    under_pane(ui, room, recording, position, name);
}

fn compact_column(ui: &mut Ui, room: Rect) -> Ui {
    let layout = Layout::top_down(Align::Min);
    let mut column = ui.new_child(UiBuilder::new().max_rect(room).layout(layout));
    column.shrink_clip_rect(room);
    column.spacing_mut().item_spacing = vec2(3.0, GAP);
    column.spacing_mut().interact_size.y = LINE_HEIGHT;
    column
}

fn show_code<S>(ui: &mut Ui, recording: &Recording<S>, position: f64) {
    let highlight = style::colour(style::theme(ui).tile_at_home);
    let current = current_line(recording, position);
    for &(line, words) in pseudocode(recording.algorithm) {
        let text = if line == current {
            RichText::new(format!("▸ {words:CODE_COLUMNS$}")).background_color(highlight)
        } else {
            RichText::new(format!("  {words:CODE_COLUMNS$}"))
        };
        ui.add(Label::new(text.monospace().size(CODE_TEXT_SIZE)).extend());
    }
}

fn show_frontiers<S>(
    ui: &mut Ui,
    recording: &Recording<S>,
    position: f64,
    name: &dyn Fn(&S) -> String,
) {
    if recording.trace.is_beyond(position) {
        let recorded = grouped(recording.trace.end());
        ui.small(format!(
            "The recording stops after {recorded} expansions, though the search did not."
        ));
        return;
    }
    let sentence = RichText::new(narration(recording, position, name));
    ui.add(Label::new(sentence.size(13.0).italics()).truncate());

    // The two frontiers of a bidirectional search stand side by side.
    let sides = frontiers(recording.algorithm);
    let kind = recording.algorithm.frontier_kind();
    let moment = recording.trace.at(position);
    let whole = ui.available_rect_before_wrap();
    let width = whole.width() / sides.len() as f32;
    for (index, &(side, title)) in sides.iter().enumerate() {
        let corner = whole.min + vec2(width * index as f32, 0.0);
        let room = Rect::from_min_size(corner, vec2(width, whole.height()));
        let (size, first_nodes) = moment.frontier(side, MAX_SHOWN_STATES, kind);
        let label_of = |node| label_of(node, recording.algorithm, name);
        let labels: Vec<String> = first_nodes.into_iter().map(label_of).collect();

        let ui = &mut compact_column(ui, room);
        let title = RichText::new(format!("{title}: {}", grouped(size)));
        ui.add(Label::new(title.size(13.0)).wrap());
        show_in_rows(ui, &labels, size, side);
    }
}

/// A state, and what a priority queue orders it by.
fn label_of<S>(node: &Node<S>, algorithm: Algorithm, name: &dyn Fn(&S) -> String) -> String {
    let to_one_decimal = |number: f32| (number * 10.0).round() / 10.0;
    let state = name(&node.state);
    let cost = to_one_decimal(node.cost);
    if algorithm == Algorithm::AStar {
        format!("{state} ({cost}+{})", to_one_decimal(node.estimate))
    } else if algorithm.frontier_kind() == FrontierKind::PriorityQueue {
        format!("{state} ({cost})")
    } else {
        state
    }
}

/// Shows as many whole rows of labels as fit. If that is not all `size`, the last is an ellipsis.
fn show_in_rows(ui: &mut Ui, labels: &[String], size: usize, side: Side) {
    let lengths = labels.iter().map(|label| label.chars().count());
    let longest = lengths.max().unwrap_or(1);
    let label_width = longest as f32 * LABEL_CHARACTER_WIDTH + LABEL_PADDING;
    let room = ui.available_rect_before_wrap();
    let per_row = ((room.width() - LABEL_PADDING) / label_width).max(1.0) as usize;
    let rows = (room.height() / LABEL_ROW_HEIGHT) as usize;
    let shown = &labels[..labels.len().min(rows * per_row)];

    let frame = Frame::new()
        .fill(style::colour(style::theme(ui).frontier_of(side)))
        .corner_radius(3)
        .inner_margin(vec2(4.0, 1.0));
    let small = |text: String| RichText::new(text).monospace().size(LABEL_TEXT_SIZE);
    for (index, row) in shown.chunks(per_row).enumerate() {
        ui.horizontal(|ui| {
            for label in row {
                frame.show(ui, |ui| ui.label(small(format!("{label:longest$}"))));
            }
            if shown.len() < size && (index + 1) * per_row >= shown.len() {
                ui.label(small("…".into()));
            }
        });
    }
}
