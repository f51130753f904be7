//! Watching one search, or two side by side, whatever their states are.

mod explain;
mod playback;

use std::time::Duration;

use breadth_draw::{Textbook, Watched};
use eframe::egui::{CentralPanel, Frame, Panel, Rect, RichText, Ui, UiBuilder, vec2};
use web_time::Instant;

use crate::style;
pub use playback::Playback;

/// The searches get this much of each frame.
pub const TIME_SLICE: Duration = Duration::from_millis(6);
const EXPANSIONS_PER_LOOK: u64 = 128;
const EXPLANATION_HEIGHT: f32 = 136.0;
const BY_STEPS: &[Textbook] = &[
    Textbook::Bfs,
    Textbook::Bidirectional,
    Textbook::Dfs,
    Textbook::AStar,
];
const BY_COST: &[Textbook] = &[Textbook::Dijkstra, Textbook::Dfs, Textbook::AStar];

/// One search as it is shown.
pub struct Lane<'a, S> {
    /// 0 for the left one.
    pub index: usize,
    pub watched: &'a Watched<'static, S>,
    pub position: f64,
    /// Where to draw it.
    pub room: Rect,
}

pub struct Watch<S> {
    pub playback: Playback,
    offered: &'static [Textbook],
    algorithms: [Textbook; 2],
    compares: bool,
    explains: bool,
    /// Empty when they have to start again.
    searches: Vec<Watched<'static, S>>,
}

impl<S: Clone> Watch<S> {
    pub fn new(speed: f64) -> Self {
        let algorithms = [Textbook::Bfs, Textbook::AStar];
        Self {
            playback: Playback::new(speed),
            offered: BY_STEPS,
            algorithms,
            compares: false,
            explains: true,
            searches: Vec::new(),
        }
    }

    /// The input has changed.
    pub fn restart(&mut self) {
        self.searches.clear();
    }

    /// Where moves differ in cost, Dijkstra's algorithm takes the place of the breadth-first ones.
    pub fn set_costs_differ(&mut self, differ: bool) {
        self.offered = if differ { BY_COST } else { BY_STEPS };
        self.algorithms = self.algorithms.map(|chosen| {
            if self.offered.contains(&chosen) {
                chosen
            } else {
                self.offered[0]
            }
        });
    }

    /// The outcomes so far, for the window's title.
    pub fn status(&self) -> String {
        let outcome = |watched: &Watched<S>| {
            watched
                .ending
                .as_ref()
                .map_or("searching".into(), |_| watched.summary(f64::MAX))
        };
        self.searches
            .iter()
            .map(|watched| format!("{}: {}", watched.textbook.name(), outcome(watched)))
            .collect::<Vec<_>>()
            .join("; ")
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        if ui
            .checkbox(&mut self.compares, "Compare two algorithms")
            .changed()
        {
            self.restart();
        }
        ui.checkbox(&mut self.explains, "Show the code and the queue");
    }

    /// Fills the rest of the window. `start` sets up a search, `name` writes a state, and `draw` shows a lane.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        start: impl Fn(Textbook) -> Watched<'static, S>,
        name: impl Fn(&S) -> String,
        mut draw: impl FnMut(&mut Ui, Lane<S>),
    ) {
        if self.searches.is_empty() {
            self.searches = self.algorithms[..1 + usize::from(self.compares)]
                .iter()
                .copied()
                .map(start)
                .collect();
        }
        let began = Instant::now();
        while self.searches.iter().any(|watched| watched.ending.is_none())
            && began.elapsed() < TIME_SLICE
        {
            self.searches
                .iter_mut()
                .for_each(|watched| watched.advance(EXPANSIONS_PER_LOOK));
            ui.request_repaint();
        }
        let bar =
            Panel::bottom("playback").frame(Frame::side_top_panel(ui.style()).inner_margin(8));
        bar.show(ui, |ui| self.playback.show(ui, &self.searches));

        let (before, position) = (self.algorithms, self.playback.position());
        let frame =
            Frame::central_panel(ui.style()).fill(style::colour(style::theme(ui).background));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            let (all, count) = (ui.max_rect(), self.searches.len() as f32);
            let width = (all.width() - 16.0 * (count - 1.0)) / count;
            for (index, watched) in self.searches.iter().enumerate() {
                let column = Rect::from_min_size(
                    all.min + vec2(index as f32 * (width + 16.0), 0.0),
                    vec2(width, all.height()),
                );
                let ui = &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(column));
                ui.shrink_clip_rect(column.expand(2.0));
                style::choice(
                    ui,
                    &mut self.algorithms[index],
                    self.offered
                        .iter()
                        .map(|&textbook| (textbook, textbook.name())),
                );
                ui.label(
                    RichText::new(format!(
                        "{}: {}",
                        watched.textbook.name(),
                        watched.summary(position)
                    ))
                    .size(16.0),
                );
                let below = if self.explains {
                    EXPLANATION_HEIGHT
                } else {
                    0.0
                };
                let (room, below) = ui
                    .available_rect_before_wrap()
                    .split_top_bottom_at_y(column.bottom() - below);
                if room.is_positive() {
                    draw(
                        ui,
                        Lane {
                            index,
                            watched,
                            position,
                            room,
                        },
                    );
                }
                if self.explains {
                    explain::show(ui, below.shrink2(vec2(0.0, 3.0)), watched, position, &name);
                }
            }
        });
        if before != self.algorithms {
            self.restart();
            self.playback.replay();
            ui.request_repaint();
        }
    }
}

/// What the colours mean.
pub fn legend(ui: &mut Ui) {
    let theme = style::theme(ui);
    let entries = [
        ([theme.frontier; 2], "Frontier: seen and waiting"),
        (theme.visited[0], "Expanded, near to far"),
        (theme.visited[1], "The same, from the goal"),
        ([theme.route; 2], "The path found"),
    ];
    for (colours, meaning) in entries {
        ui.horizontal(|ui| {
            let (_, swatch) = ui.allocate_space(vec2(28.0, 14.0));
            let (near, far) = swatch.split_left_right_at_fraction(0.5);
            [near, far]
                .into_iter()
                .zip(colours)
                .for_each(|(half, colour)| {
                    _ = ui.painter().rect_filled(half, 0.0, style::colour(colour))
                });
            ui.small(meaning);
        });
    }
}
