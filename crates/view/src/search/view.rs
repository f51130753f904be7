//! The searches that a tab shows, and its choices about them.

use std::time::Duration;

use breadth_draw::{narration, summary};
use breadth_record::{Algorithm, Recording};
use eframe::egui::Ui;
use web_time::Instant;

use super::column::Pane;
use super::explain;
use super::playback::Playback;
use crate::widgets::layout::{self, Page};
use crate::widgets::{Canvas, Shape, Viewport, keys};

/// The searches get this much of each frame.
const TIME_SLICE: Duration = Duration::from_millis(6);
const EXPANSIONS_PER_CLOCK_CHECK: u64 = 128;

pub struct SearchView<S> {
    pub playback: Playback,
    pub viewport: Viewport,
    pub(super) offered: &'static [Algorithm],
    /// What is chosen until the user or an address chooses.
    pub(super) defaults: [Algorithm; 2],
    /// For the first column and the second.
    pub(super) chosen: [Algorithm; 2],
    pub(super) compares: bool,
    pub(super) explains: bool,
    pub(super) recordings: Vec<Recording<'static, S>>,
    pub(super) canvases: [Canvas; 2],
    /// Whether the recordings have to start again.
    is_stale: bool,
}

impl<S: Clone + PartialEq> SearchView<S> {
    /// It shows the first of `defaults`, and the second beside it when the user compares.
    pub fn new(offered: &'static [Algorithm], defaults: [Algorithm; 2], speed: f64) -> Self {
        Self {
            playback: Playback::new(speed),
            viewport: Viewport::default(),
            offered,
            defaults,
            chosen: defaults,
            compares: false,
            explains: true,
            recordings: Vec::new(),
            canvases: Default::default(),
            is_stale: true,
        }
    }

    /// The input has changed. The position stays, so that the answer can follow an edit.
    pub fn restart(&mut self) {
        self.is_stale = true;
    }

    /// There is a new input. Its search plays from the start, with all of it in sight.
    pub fn start_over(&mut self) {
        self.restart();
        self.playback.replay();
        self.viewport.reset();
    }

    /// The algorithms that are shown.
    pub fn algorithms(&self) -> &[Algorithm] {
        let count = if self.compares { 2 } else { 1 };
        &self.chosen[..count]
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

    /// Its part of the tab's controls. On a small screen, that includes what the bars lack room for.
    pub fn controls(&mut self, ui: &mut Ui) {
        let compare = ui.checkbox(&mut self.compares, "Compare two algorithms");
        if compare.changed() {
            self.restart();
        }
        if Shape::of(ui) == Shape::Wide {
            ui.checkbox(&mut self.explains, "Show the code and the queue");
        } else {
            ui.horizontal(|ui| self.playback.speed_slider(ui));
            ui.horizontal(|ui| {
                ui.label("Zoom");
                self.viewport.buttons(ui);
            });
        }
    }

    /// The tab's bottom bar.
    pub fn bar(&mut self, ui: &mut Ui) {
        self.playback.bar(ui, &self.recordings);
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
        if std::mem::take(&mut self.is_stale) {
            // The old searches go first, so that memory never holds both.
            self.recordings.clear();
            self.recordings = self.algorithms().iter().copied().map(start).collect();
            ui.request_repaint();
        }
        self.search_for_a_slice(ui);
        self.playback.advance(ui, &self.recordings);
        self.viewport.follow_keys(ui);
        if self.playback.take_step() {
            self.announce_step(ui, &name);
        }

        layout::drawer(ui, Page::Code, |ui| self.code_page(ui, &name));
        let chosen_before = self.chosen;
        layout::stage(ui, |ui| self.show_columns(ui, &name, &mut draw));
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

    fn announce_step(&self, ui: &Ui, name: &dyn Fn(&S) -> String) {
        let position = self.playback.position();
        for recording in &self.recordings {
            keys::announce(ui, &narration(recording, position, name));
            keys::announce(ui, &summary(recording, position));
        }
    }

    fn code_page(&mut self, ui: &mut Ui, name: &dyn Fn(&S) -> String) {
        ui.horizontal(|ui| self.playback.stride_choice(ui));
        for recording in &self.recordings {
            if self.compares {
                ui.label(recording.algorithm.name());
            }
            explain::in_drawer(ui, recording, self.playback.position(), name);
        }
    }
}
