//! The Brick tab's controls, and the keys that go with them.

use eframe::egui::{Button, Checkbox, Key, Slider, SliderClamping, Ui, vec2};

use super::live_game::Phase;
use super::settings::{CONTROLS, Control, PHYSICS};
use super::view::BrickView;
use crate::tab::Shared;
use crate::widgets::layout::{self, Page};
use crate::widgets::{self, Shape, keys};

const BUTTON_WIDTH: f32 = 100.0;
const HOW_TO_PLAY: &str = "[ ] or ← → tap, and so does a press on either half of the screen. \
    Space pauses, R restarts, N is the next level, and H hands control to the pilot and back.";
const HOW_TO_READ: &str = "In a search, grey is explored, red is a crash, the blue line is the \
    goal, and the black line is the plan.";

impl BrickView {
    pub(super) fn follow_keys(&mut self, ui: &Ui) {
        if keys::pressed(ui, Key::Space) {
            self.play_or_pause();
        }
        if keys::pressed(ui, Key::R) {
            self.restart();
        }
        if keys::pressed(ui, Key::N) {
            self.next_level();
        }
        if keys::pressed(ui, Key::H) {
            self.hand_over();
        }
    }

    pub(super) fn bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 2.0;
        let width = layout::equal_width(ui, 4).min(BUTTON_WIDTH);
        let is_playing = self.live.phase == Phase::Playing;
        ui.horizontal(|ui| {
            let mut button = |name: &str, key: Key| {
                let response = ui.add(widgets::centred(Button::new(name), vec2(width, 0.0)));
                response
                    .on_hover_text(format!("Key: {}", key.name()))
                    .clicked()
            };
            if button(if is_playing { "Pause" } else { "Play" }, Key::Space) {
                self.play_or_pause();
            }
            if button("Restart", Key::R) {
                self.restart();
            }
            if button("Next level", Key::N) {
                self.next_level();
            }
            if Shape::of(ui) != Shape::Wide {
                layout::right_aligned(ui, "drawer", |ui| {
                    layout::drawer_button(ui, Page::Controls, width);
                });
            }
        });
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &mut Shared) {
        ui.label(widgets::large("Who plays"));
        let mut control = self.settings.control;
        if widgets::choice(ui, &mut control, CONTROLS) {
            self.give_control(control);
        }
        self.pilot_controls(ui);

        widgets::section(ui, &format!("Level {}", self.seed));
        if widgets::choice(ui, &mut self.settings.physics, PHYSICS) {
            self.restart();
        }
        let best = shared.preferences.best(self.settings.physics);
        ui.label(format!(
            "Best: {} by hand, {} with a pilot",
            best.by_hand, best.with_pilot
        ));
        // It comes and goes, so no control stands below it.
        if let Some(warning) = self.settings.warning() {
            ui.label(format!("Note: {warning}."));
        }

        widgets::section(ui, "Key");
        widgets::help(ui, HOW_TO_PLAY);
        widgets::help(ui, HOW_TO_READ);
    }

    fn pilot_controls(&mut self, ui: &mut Ui) {
        let settings = &mut self.settings;
        let searches = settings.control != Control::Dqn;
        ui.spacing_mut().slider_width = 80.0;
        // The command line may give a larger gap, which stays until the slider is moved.
        let tap_gap = Slider::new(&mut settings.tap_gap, 0..=6)
            .clamping(SliderClamping::Edits)
            .text("tap gap");
        let exact = Checkbox::new(&mut settings.exact, "Exact: prune nothing");
        let no_idle = Checkbox::new(&mut settings.no_idle, "Search taps only");
        let responses = [
            ui.checkbox(&mut settings.displays, "Show what the pilot thinks"),
            widgets::slider(ui, tap_gap),
            ui.add_enabled(searches, exact),
            ui.add_enabled(searches, no_idle),
        ];
        let speed = Slider::new(&mut self.display_speed, 0.1..=8.0)
            .logarithmic(true)
            .max_decimals(1)
            .text("search speed");
        ui.add_enabled_ui(settings.displays && searches, |ui| {
            widgets::slider(ui, speed)
        });

        let has_changed = responses.iter().any(|response| response.changed());
        if has_changed && self.is_piloted() {
            self.renew_pilot();
        }
    }

    /// Replaces the pilot by one with the new settings. A paused game stays paused.
    fn renew_pilot(&mut self) {
        let was_paused = self.live.phase == Phase::Paused;
        self.live.hand_over(&self.settings);
        if was_paused {
            self.live.phase = Phase::Paused;
        }
    }
}
