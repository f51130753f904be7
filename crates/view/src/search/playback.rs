//! Moving through recorded searches: play, pause, step, go back, scrub.

use std::ops::RangeInclusive;

use breadth_record::{Recording, Stride};
use eframe::egui::{Button, Key, Slider, Ui, WidgetInfo, vec2};

use crate::widgets;

/// In expansions a second.
const SPEEDS: RangeInclusive<f64> = 0.2..=1e6;
const BUTTON_WIDTH: f32 = 58.0;
const STRIDES: [(Stride, &str); 3] = [
    (Stride::Line, "line"),
    (Stride::State, "state"),
    (Stride::Layer, "layer"),
];

pub struct Playback {
    /// In expansions.
    position: f64,
    is_playing: bool,
    /// Having reached the end, it stays there when the input changes, so that the answer follows
    /// the mouse.
    keeps_to_end: bool,
    /// Expansions a second.
    pub speed: f64,
    stride: Stride,
    /// Gives the first expansions most of the bar, where only they can be seen.
    pub favours_start: bool,
}

impl Playback {
    pub fn new(speed: f64) -> Self {
        Self {
            position: 0.0,
            is_playing: true,
            keeps_to_end: false,
            speed,
            stride: Stride::State,
            favours_start: false,
        }
    }

    pub fn position(&self) -> f64 {
        self.position
    }

    /// Plays from the start.
    pub fn replay(&mut self) {
        self.position = 0.0;
        self.is_playing = true;
        self.keeps_to_end = false;
    }

    fn pause_at(&mut self, position: f64, end: f64) {
        self.position = position;
        self.is_playing = false;
        self.keeps_to_end = position >= end;
    }

    /// Moves on by one frame, and shows the controls.
    pub fn show<S>(&mut self, ui: &mut Ui, recordings: &[Recording<S>]) {
        let ends = recordings.iter().map(|recording| recording.trace.end());
        let end = ends.fold(0.0, f64::max);
        self.advance(ui, recordings, end);
        self.position_bar(ui, end);
        ui.horizontal_wrapped(|ui| {
            self.buttons(ui, recordings, end);
            ui.label("by");
            for (stride, name) in STRIDES {
                ui.selectable_value(&mut self.stride, stride, name);
            }
            ui.add_space(16.0);
            self.speed_slider(ui);
        });
    }

    fn advance<S>(&mut self, ui: &Ui, recordings: &[Recording<S>], end: f64) {
        if self.is_playing {
            self.position += self.speed * widgets::frame_seconds(ui);
            ui.request_repaint();
        }
        // While a trace still grows, playing waits at its end and does not pause.
        let is_complete =
            |recording: &Recording<S>| recording.ending.is_some() || recording.trace.is_cut();
        let is_over = self.position >= end && recordings.iter().all(is_complete);
        if self.keeps_to_end || is_over {
            self.pause_at(end, end);
        }
        self.position = self.position.min(end);
    }

    fn position_bar(&mut self, ui: &mut Ui, end: f64) {
        ui.spacing_mut().slider_width = ui.available_width();
        let mut scrubbed = self.position;
        let bar = Slider::new(&mut scrubbed, 0.0..=end.max(1.0))
            .logarithmic(self.favours_start)
            .smallest_positive(0.5)
            .show_value(false)
            .trailing_fill(true);
        let response = ui.add(bar);
        response.widget_info(|| WidgetInfo::slider(true, scrubbed, "Position"));
        if response.changed() {
            self.pause_at(scrubbed.round(), end);
        }
    }

    fn speed_slider(&mut self, ui: &mut Ui) {
        ui.spacing_mut().slider_width = 130.0;
        let slider = Slider::new(&mut self.speed, SPEEDS)
            .logarithmic(true)
            .max_decimals(1)
            .text("states a second");
        ui.add(slider);
    }

    fn buttons<S>(&mut self, ui: &mut Ui, recordings: &[Recording<S>], end: f64) {
        let play_or_pause = if self.is_playing { "Pause" } else { "Play" };
        if button(ui, play_or_pause, Key::Space) {
            if self.keeps_to_end {
                self.replay();
            } else {
                self.is_playing = !self.is_playing;
            }
        }
        if button(ui, "Start", Key::Home) {
            self.pause_at(0.0, end);
        }
        if button(ui, "End", Key::End) {
            self.pause_at(end, end);
        }
        if button(ui, "Back", Key::ArrowLeft) {
            self.step(recordings, false, end);
        }
        if button(ui, "Step", Key::ArrowRight) {
            self.step(recordings, true, end);
        }
    }

    /// Lines and layers are those of the first search that has not ended by then.
    fn step<S>(&mut self, recordings: &[Recording<S>], forward: bool, end: f64) {
        for Recording { trace, .. } in recordings {
            let can_move = if forward {
                self.position < trace.end()
            } else {
                self.position <= trace.end()
            };
            if can_move {
                self.pause_at(trace.moved(self.position, self.stride, forward), end);
                return;
            }
        }
    }
}

/// A button that `key` also presses. Says whether it was pressed.
fn button(ui: &mut Ui, name: &str, key: Key) -> bool {
    let response = ui.add(Button::new(name).min_size(vec2(BUTTON_WIDTH, 0.0)));
    let response = response.on_hover_text(format!("Key: {}", key.name()));
    let is_pressed = response.clicked() || widgets::pressed(ui, key);
    if is_pressed {
        ui.request_repaint();
    }
    is_pressed
}
