//! The pseudocode with its current line, and the frontier in its order.

use breadth_draw::{Node, Textbook, Watched, grouped};
use eframe::egui::{Align, Frame, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::style;

const CODE_WIDTH: f32 = 296.0;
const MAX_SHOWN: usize = 60;

pub fn show<S: Clone>(
    ui: &mut Ui,
    room: Rect,
    watched: &Watched<S>,
    position: f64,
    name: impl Fn(&S) -> String,
) {
    let (theme, textbook) = (style::theme(ui), watched.textbook);
    let (code, frontier) = room.split_left_right_at_x(room.left() + CODE_WIDTH);
    let within = |ui: &mut Ui, room: Rect| {
        let mut ui = ui.new_child(
            UiBuilder::new()
                .max_rect(room)
                .layout(Layout::top_down(Align::Min)),
        );
        ui.shrink_clip_rect(room);
        (
            ui.spacing_mut().item_spacing,
            ui.spacing_mut().interact_size.y,
        ) = (vec2(3.0, 3.0), 15.0);
        ui
    };

    let (code, current) = (&mut within(ui, code), watched.line_at(position));
    for (line, text) in textbook.pseudocode().into_iter().enumerate() {
        let text = RichText::new(format!(
            "{}{text:32}",
            if line == current { "▸ " } else { "  " }
        ))
        .monospace();
        code.add(
            Label::new(if line == current {
                text.background_color(style::colour(theme.tile_at_home))
            } else {
                text
            })
            .extend(),
        );
    }

    let ui = &mut within(ui, frontier);
    if watched.trace.is_beyond(position) {
        ui.label(format!(
            "The recording stops after {} expansions, though the search did not.",
            grouped(watched.trace.end())
        ));
        return;
    }
    let name = |node: &Node<S>| match textbook.has_priorities() {
        true => format!(
            "{} ({})",
            name(&node.state),
            ((node.cost[0] + node.cost[1]) * 10.0).round() / 10.0
        ),
        false => name(&node.state),
    };
    let (len, nodes) = watched
        .trace
        .at(position)
        .frontier(MAX_SHOWN, textbook == Textbook::Dfs);
    ui.label(format!(
        "{}: {}, next first",
        textbook.frontier_name(),
        grouped(len)
    ));
    // As many whole rows as fit.
    let longest = nodes
        .iter()
        .map(|node| name(node).chars().count())
        .max()
        .unwrap_or(1);
    let across = (frontier.width() / (longest as f32 * 7.3 + 11.0)).max(1.0) as usize;
    for row in nodes
        .chunks(across)
        .take((ui.available_height() / 21.0) as usize)
    {
        ui.horizontal(|ui| {
            for node in row {
                let text = RichText::new(format!("{:longest$}", name(node)))
                    .monospace()
                    .size(12.0);
                Frame::new()
                    .fill(style::colour(theme.frontier))
                    .corner_radius(3)
                    .inner_margin(vec2(4.0, 1.0))
                    .show(ui, |ui| ui.label(text));
            }
        });
    }
}
