//! The searches, each in a column of its own, over the bar that plays them.

use std::time::Duration;

use breadth_draw::summary;
use breadth_record::{Algorithm, Recording};
use eframe::egui::{Panel, Rect, Ui, UiBuilder, vec2};
use web_time::Instant;

use super::explain;
use super::playback::Playback;
use crate::widgets;

/// The searches get this much of each frame.
pub const TIME_SLICE: Duration = Duration::from_millis(6);
const EXPANSIONS_PER_CLOCK_CHECK: u64 = 128;
const EXPLANATION_HEIGHT: f32 = 136.0;
const COLUMN_GAP: f32 = 16.0;

/// The algorithms that are offered where all moves cost the same, and where they do not.
const BY_STEPS: &[Algorithm] = &[
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::Dfs,
    Algorithm::AStar,
];
const BY_COST: &[Algorithm] = &[Algorithm::Dijkstra, Algorithm::Dfs, Algorithm::AStar];

/// One search, and where to draw it.
pub struct Pane<'a, S> {
    /// 0 for the left one.
    pub index: usize,
    pub recording: &'a Recording<'static, S>,
    pub position: f64,
    pub room: Rect,
}

pub struct SearchView<S> {
    pub playback: Playback,
    offered: &'static [Algorithm],
    /// For the left column and the right one.
    chosen: [Algorithm; 2],
    compares: bool,
    explains: bool,
    /// Empty when they have to start again.
    recordings: Vec<Recording<'static, S>>,
}

impl<S: Clone> SearchView<S> {
    /// It plays at `speed` expansions a second.
    pub fn new(speed: f64) -> Self {
        Self {
            playback: Playback::new(speed),
            offered: BY_STEPS,
            chosen: [Algorithm::Bfs, Algorithm::AStar],
            compares: false,
            explains: true,
            recordings: Vec::new(),
        }
    }

    /// The input has changed.
    pub fn restart(&mut self) {
        self.recordings.clear();
    }

    /// Where moves differ in cost, Dijkstra's algorithm takes the place of the breadth-first ones.
    pub fn set_costs_differ(&mut self, differ: bool) {
        self.offered = if differ { BY_COST } else { BY_STEPS };
        for chosen in &mut self.chosen {
            if !self.offered.contains(chosen) {
                *chosen = self.offered[0];
            }
        }
    }

    /// The outcomes so far, for the window's title.
    pub fn status(&self) -> String {
        let outcome = |recording: &Recording<S>| match recording.ending {
            Some(_) => summary(recording, recording.trace.end()),
            None => format!("{}: searching", recording.algorithm.name()),
        };
        let outcomes: Vec<String> = self.recordings.iter().map(outcome).collect();
        outcomes.join("; ")
    }

    pub fn controls(&mut self, ui: &mut Ui) {
        let compare = ui.checkbox(&mut self.compares, "Compare two algorithms");
        if compare.changed() {
            self.restart();
        }
        ui.checkbox(&mut self.explains, "Show the code and the queue");
    }

    /// Fills the rest of the window. `start` sets up a search, `name` writes a state, and `draw`
    /// shows a pane.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        start: impl Fn(Algorithm) -> Recording<'static, S>,
        name: impl Fn(&S) -> String,
        mut draw: impl FnMut(&mut Ui, Pane<S>),
    ) {
        if self.recordings.is_empty() {
            let count = if self.compares { 2 } else { 1 };
            for &algorithm in &self.chosen[..count] {
                self.recordings.push(start(algorithm));
            }
        }
        self.search_for_a_slice(ui);
        let bar = Panel::bottom("playback").frame(widgets::bar_frame(ui));
        bar.show(ui, |ui| self.playback.show(ui, &self.recordings));

        let chosen_before = self.chosen;
        widgets::stage(ui, |ui| {
            let whole = ui.max_rect();
            let count = self.recordings.len();
            for index in 0..count {
                let column = column_of(whole, index, count);
                let ui = &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(column));
                ui.shrink_clip_rect(column.expand(2.0));
                self.show_column(ui, index, column, &name, &mut draw);
            }
        });
        if self.chosen != chosen_before {
            self.restart();
            self.playback.replay();
            ui.request_repaint();
        }
    }

    /// Runs the searches in turn, until they have ended or the frame's time is used up.
    fn search_for_a_slice(&mut self, ui: &Ui) {
        let began = Instant::now();
        let is_running = |recording: &Recording<S>| recording.ending.is_none();
        while self.recordings.iter().any(is_running) && began.elapsed() < TIME_SLICE {
            for recording in &mut self.recordings {
                recording.advance(EXPANSIONS_PER_CLOCK_CHECK);
            }
            ui.request_repaint();
        }
    }

    /// From the top: the choice of algorithm, the counts, the pane and the explanation.
    fn show_column(
        &mut self,
        ui: &mut Ui,
        index: usize,
        column: Rect,
        name: impl Fn(&S) -> String,
        mut draw: impl FnMut(&mut Ui, Pane<S>),
    ) {
        let with_name = |&algorithm: &Algorithm| (algorithm, algorithm.name());
        let options = self.offered.iter().map(with_name);
        widgets::choice(ui, &mut self.chosen[index], options);

        let recording = &self.recordings[index];
        let position = self.playback.position();
        ui.label(widgets::large(summary(recording, position)));

        let mut pane_bottom = column.bottom();
        if self.explains {
            pane_bottom -= EXPLANATION_HEIGHT;
        }
        let rest = ui.available_rect_before_wrap();
        let (room, below) = rest.split_top_bottom_at_y(pane_bottom);
        if room.is_positive() {
            let pane = Pane {
                index,
                recording,
                position,
                room,
            };
            draw(ui, pane);
        }
        if self.explains {
            explain::show(ui, below.shrink2(vec2(0.0, 3.0)), recording, position, name);
        }
    }
}

/// One of `count` columns of equal width.
fn column_of(whole: Rect, index: usize, count: usize) -> Rect {
    let gaps = COLUMN_GAP * (count - 1) as f32;
    let width = (whole.width() - gaps) / count as f32;
    let corner = whole.min + vec2(index as f32 * (width + COLUMN_GAP), 0.0);
    Rect::from_min_size(corner, vec2(width, whole.height()))
}
