//! Moving through recorded searches: play, pause, step, go back, scrub.

use breadth_draw::{Stride, Watched};
use eframe::egui::{Button, Key, Slider, Ui, vec2};

use crate::style;

pub struct Playback {
    /// In expansions.
    position: f64,
    is_playing: bool,
    /// Having reached the end, it stays there when the input changes, so that the answer follows the mouse.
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
        (self.position, self.is_playing, self.keeps_to_end) = (0.0, true, false);
    }

    fn pause_at(&mut self, position: f64, end: f64) {
        (self.position, self.is_playing, self.keeps_to_end) = (position, false, position >= end);
    }

    /// Moves on by one frame, and shows the controls.
    pub fn show<S: Clone>(&mut self, ui: &mut Ui, searches: &[Watched<S>]) {
        let end = searches
            .iter()
            .map(|watched| watched.trace.end())
            .fold(0.0, f64::max);
        let is_recorded = searches
            .iter()
            .all(|watched| watched.ending.is_some() || watched.trace.is_cut());
        if self.is_playing {
            self.position += self.speed * f64::from(ui.input(|input| input.stable_dt).min(0.25));
            ui.request_repaint();
        }
        if self.keeps_to_end || self.position >= end && is_recorded {
            self.pause_at(end, end);
        }
        self.position = self.position.min(end);

        ui.spacing_mut().slider_width = ui.available_width();
        let mut scrubbed = self.position;
        let bar = Slider::new(&mut scrubbed, 0.0..=end.max(1.0))
            .logarithmic(self.favours_start)
            .smallest_positive(0.5);
        let slider = ui.add(bar.show_value(false).trailing_fill(true));
        slider.widget_info(|| eframe::egui::WidgetInfo::slider(true, scrubbed, "Position"));
        if slider.changed() {
            self.pause_at(scrubbed.round(), end);
        }
        ui.horizontal_wrapped(|ui| {
            self.buttons(ui, searches, end);
            ui.label("by");
            for (stride, name) in [
                (Stride::Line, "line"),
                (Stride::State, "state"),
                (Stride::Layer, "layer"),
            ] {
                ui.selectable_value(&mut self.stride, stride, name);
            }
            ui.add_space(16.0);
            ui.spacing_mut().slider_width = 130.0;
            ui.add(
                Slider::new(&mut self.speed, 0.2..=1e6)
                    .logarithmic(true)
                    .max_decimals(1)
                    .text("states a second"),
            );
        });
    }

    fn buttons<S: Clone>(&mut self, ui: &mut Ui, searches: &[Watched<S>], end: f64) {
        let mut button = |name: &str, key: Key| {
            let clicked = ui
                .add(Button::new(name).min_size(vec2(58.0, 0.0)))
                .on_hover_text(format!("Key: {}", key.name()))
                .clicked();
            let is_pressed = clicked || style::pressed(ui, key);
            if is_pressed {
                ui.request_repaint();
            }
            is_pressed
        };
        if button(if self.is_playing { "Pause" } else { "Play" }, Key::Space) {
            if self.keeps_to_end {
                self.replay()
            } else {
                self.is_playing ^= true
            }
        }
        for (name, key, position) in [("Start", Key::Home, 0.0), ("End", Key::End, end)] {
            if button(name, key) {
                self.pause_at(position, end);
            }
        }
        for (name, key, forward) in [
            ("Back", Key::ArrowLeft, false),
            ("Step", Key::ArrowRight, true),
        ] {
            // Lines and layers are those of the first search that has not ended by then.
            let goes_on = |watched: &&Watched<S>| {
                watched.trace.end() > self.position
                    || !forward && watched.trace.end() == self.position
            };
            if let (true, Some(leader)) = (button(name, key), searches.iter().find(goes_on)) {
                self.pause_at(leader.trace.moved(self.position, self.stride, forward), end);
            }
        }
    }
}
