//! The Brick mode's state and controls.

use breadth_brick::{Action, Network, Physics};
use breadth_draw::brick_scene;
use eframe::egui::{Checkbox, Event, Key, Sense, Slider, SliderClamping, Ui};

use super::live_game::{LiveGame, Phase};
use super::settings::{Control, Settings};
use super::taps::taps;
use crate::widgets::{self, Canvas};

const PANEL_WIDTH: f32 = 270.0;
/// Taps so soon after a crash were meant for the game that is over.
const SECONDS_BEFORE_RESTART: f64 = 0.6;
const PHYSICS: [(Physics, &str); 2] =
    [(Physics::Classic, "Classic"), (Physics::Boosted, "Boosted")];
const HOW_TO_PLAY: &str = "[ ] or ← → tap. Space pauses, R restarts, N is the next level, and H \
    hands control to the pilot and back.";
const HOW_TO_READ: &str = "In a search, grey is explored, red is a crash, the blue line is the \
    goal, and the black line is the plan.";

pub struct BrickView {
    pub live: LiveGame,
    pub settings: Settings,
    pub best_by_hand: u32,
    pub best_with_pilot: u32,
    seed: u64,
    /// Who gets control when it is handed over.
    last_pilot: Control,
    display_speed: f64,
    /// The time of the frame before, if the game was being played then.
    played_at: Option<f64>,
    /// When the game last moved on, which after a crash is the time of the crash.
    advanced_at: f64,
    canvas: Canvas,
}

impl BrickView {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            live: LiveGame::new(&settings, seed),
            settings,
            best_by_hand: 0,
            best_with_pilot: 0,
            seed,
            last_pilot: Control::Bfs,
            display_speed: 1.0,
            played_at: None,
            advanced_at: 0.0,
            canvas: Canvas::default(),
        }
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        let network = Network::read(bytes)
            .map_err(|error| format!("Brick opens weights for the DQN pilot, but {error}"))?;
        self.settings.network = Some(network);
        self.give_control(Control::Dqn);
        Ok(())
    }

    pub fn pause(&mut self) {
        if self.live.phase == Phase::Playing && self.live.game.frame_count() > 0 {
            self.live.phase = Phase::Paused;
        }
        self.played_at = None;
    }

    fn restart(&mut self) {
        self.live = LiveGame::new(&self.settings, self.seed);
    }

    fn is_piloted(&self) -> bool {
        self.settings.control != Control::Keys
    }

    fn give_control(&mut self, control: Control) {
        if self.is_piloted() {
            self.last_pilot = self.settings.control;
        }
        self.settings.control = control;
        self.live.hand_over(&self.settings);
    }

    fn tap(&mut self, action: Action, now: f64) {
        if self.live.phase == Phase::Over {
            if now - self.advanced_at > SECONDS_BEFORE_RESTART {
                self.restart();
            }
            return;
        }
        if self.is_piloted() {
            self.give_control(Control::Keys);
        }
        self.live.tap(action);
    }

    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui) -> String {
        widgets::side_panel(ui, "brick controls", PANEL_WIDTH, |ui| self.controls(ui));
        widgets::stage(ui, |ui| self.show_game(ui));

        let banner = self.banner();
        let state = match banner.first() {
            _ if self.live.phase == Phase::Ready => "Ready",
            Some(heading) => heading,
            None => "Playing",
        };
        let who = self.settings.control.name();
        format!("Brick, {state}, {who}, score {}", self.live.game.score())
    }

    fn show_game(&mut self, ui: &mut Ui) {
        let room = ui.max_rect();
        let response = ui.interact(room, ui.scope_id().with("game"), Sense::CLICK);
        widgets::label_as_image(&response, "The game");

        let now = widgets::now(ui);
        for action in taps(ui, room) {
            self.tap(action, now);
        }
        let lost_focus = ui.input(|input| input.events.contains(&Event::WindowFocused(false)));
        if lost_focus && !self.is_piloted() {
            self.pause();
        }
        if self.live.phase == Phase::Playing {
            let seconds = now - self.played_at.unwrap_or(now);
            self.live.advance(seconds, self.display_speed);
            self.advanced_at = now;
            ui.request_repaint();
        }
        self.played_at = (self.live.phase == Phase::Playing).then_some(now);
        self.update_best();

        let scene = brick_scene(&self.live.game.screen(), &self.live.thought, &self.banner());
        self.canvas.paint(ui, room, &scene);
    }

    fn update_best(&mut self) {
        let score = self.live.game.score();
        if self.live.was_piloted {
            self.best_with_pilot = self.best_with_pilot.max(score);
        } else {
            self.best_by_hand = self.best_by_hand.max(score);
        }
    }

    /// The lines that stand across the game while it does not run.
    fn banner(&self) -> Vec<String> {
        let game = &self.live.game;
        if let Some(crash) = game.crash() {
            let best = if self.live.was_piloted {
                self.best_with_pilot
            } else {
                self.best_by_hand
            };
            return vec![
                "Game over".into(),
                format!("Crashed into the {crash}"),
                format!("Score {}, best {best}", game.score()),
                "Tap or Space to restart".into(),
            ];
        }
        let lines: &[&str] = match self.live.phase {
            Phase::Ready => &[
                "Brick",
                "Tap with [ and ], with ← and →,",
                "or on either half of the screen.",
                "Climb through the gates.",
            ],
            Phase::Paused => &["Paused", "Space goes on; a tap takes control"],
            Phase::GaveUp => &[
                "Too many states",
                "A million were not enough for a plan.",
                "Prune again, or search taps only.",
            ],
            Phase::Playing | Phase::Over => &[],
        };
        lines.iter().map(|&line| line.into()).collect()
    }

    fn controls(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Game");
        ui.label(format!("Level {}", self.seed));
        ui.label(format!(
            "Best: {} by hand, {} with a pilot",
            self.best_by_hand, self.best_with_pilot
        ));
        ui.horizontal_wrapped(|ui| self.game_buttons(ui));
        if widgets::choice(ui, &mut self.settings.physics, PHYSICS) {
            self.restart();
        }

        widgets::section(ui, "Who plays");
        self.control_choice(ui);
        self.pilot_controls(ui);
        if let Some(warning) = self.settings.warning() {
            ui.label(format!("Note: {warning}."));
        }

        widgets::section(ui, "Key");
        widgets::help(ui, HOW_TO_PLAY);
        widgets::help(ui, HOW_TO_READ);
    }

    fn game_buttons(&mut self, ui: &mut Ui) {
        let mut button = |name: &str, key| ui.button(name).clicked() || widgets::pressed(ui, key);
        let play_or_pause = match self.live.phase {
            Phase::Playing => "Pause",
            _ => "Play",
        };
        if button(play_or_pause, Key::Space) {
            match self.live.phase {
                Phase::Over => self.restart(),
                Phase::Playing => self.live.phase = Phase::Paused,
                _ => self.live.phase = Phase::Playing,
            }
        }
        if button("Restart", Key::R) {
            self.restart();
        }
        if button("Next level", Key::N) {
            self.seed = self.seed.wrapping_add(1);
            self.restart();
        }
    }

    fn control_choice(&mut self, ui: &mut Ui) {
        let mut control = self.settings.control;
        let options = Control::ALL.map(|control| (control, control.name()));
        widgets::choice(ui, &mut control, options);
        if widgets::pressed(ui, Key::H) {
            control = match control {
                Control::Keys => self.last_pilot,
                _ => Control::Keys,
            };
        }
        if control != self.settings.control {
            self.give_control(control);
        }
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
            ui.add(tap_gap),
            ui.add_enabled(searches, exact),
            ui.add_enabled(searches, no_idle),
        ];
        let speed = Slider::new(&mut self.display_speed, 0.1..=8.0)
            .logarithmic(true)
            .max_decimals(1)
            .text("search speed");
        ui.add_enabled(settings.displays && searches, speed);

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
