//! The Brick mode.

mod session;

use breadth_brick::{Action, Network, Physics};
use breadth_draw::brick_scene;
use eframe::egui::{
    CentralPanel, Checkbox, Event, Frame, Key, Panel, PointerButton, Rect, ScrollArea, Sense,
    Slider,
};
use eframe::egui::{Role, TouchPhase, Ui, WidgetInfo};

use crate::canvas::Canvas;
use crate::style;
pub use session::{Control, Phase, Session, Settings};

/// Taps so soon after a crash were meant for the game that is over.
const SECONDS_BEFORE_RESTART: f64 = 0.6;

pub struct BrickView {
    pub session: Session,
    pub settings: Settings,
    /// The best scores of the keys alone, and with a pilot.
    pub best: [u32; 2],
    seed: u64,
    /// Who gets control when it is handed over.
    last_pilot: Control,
    display_speed: f64,
    /// When the game was last seen being played.
    played_at: Option<f64>,
    ended_at: f64,
    canvas: Canvas,
}

impl BrickView {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let (session, canvas) = (Session::new(&settings, seed), Canvas::default());
        Self {
            session,
            settings,
            best: [0; 2],
            seed,
            last_pilot: Control::Bfs,
            display_speed: 1.0,
            played_at: None,
            ended_at: 0.0,
            canvas,
        }
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.settings.network = Some(
            Network::read(bytes)
                .map_err(|error| format!("Brick opens weights for the DQN pilot, but {error}"))?,
        );
        self.give_control(Control::Dqn);
        Ok(())
    }

    pub fn pause(&mut self) {
        if self.session.phase == Phase::Playing && self.session.game.frame_count() > 0 {
            self.session.phase = Phase::Paused;
        }
        self.played_at = None;
    }

    fn restart(&mut self) {
        self.session = Session::new(&self.settings, self.seed);
    }

    fn give_control(&mut self, control: Control) {
        if self.settings.control != Control::Keys {
            self.last_pilot = self.settings.control;
        }
        self.settings.control = control;
        self.session.hand_over(&self.settings);
    }

    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui) -> String {
        Panel::left("brick controls")
            .exact_size(270.0)
            .resizable(false)
            .show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| self.controls(ui))
            });
        let frame =
            Frame::central_panel(ui.style()).fill(style::colour(style::theme(ui).background));
        CentralPanel::default().frame(frame).show(ui, |ui| {
            let (room, now) = (ui.max_rect(), ui.input(|input| input.time));
            ui.interact(room, ui.scope_id().with("game"), Sense::CLICK)
                .widget_info(|| WidgetInfo::labeled(Role::Image, true, "The game"));
            taps(ui, room)
                .into_iter()
                .for_each(|action| self.tap(action, now));
            if self.settings.control == Control::Keys
                && ui.input(|input| input.events.contains(&Event::WindowFocused(false)))
            {
                self.pause();
            }
            if self.session.phase == Phase::Playing {
                self.session
                    .advance(now - self.played_at.unwrap_or(now), self.display_speed);
                self.ended_at = now;
                ui.request_repaint();
            }
            self.played_at = (self.session.phase == Phase::Playing).then_some(now);
            let best = &mut self.best[usize::from(self.session.was_piloted)];
            *best = self.session.game.score().max(*best);
            self.canvas.paint(
                ui,
                room,
                &brick_scene(
                    &self.session.game.screen(),
                    &self.session.thought,
                    &self.banner(),
                ),
            );
        });
        let state = self
            .banner()
            .into_iter()
            .next()
            .filter(|_| self.session.phase != Phase::Ready);
        let state = state.unwrap_or_else(|| {
            if self.session.phase == Phase::Ready {
                "Ready"
            } else {
                "Playing"
            }
            .into()
        });
        format!(
            "Brick, {state}, {}, score {}",
            self.settings.control.name(),
            self.session.game.score()
        )
    }

    fn tap(&mut self, action: Action, now: f64) {
        if self.session.phase == Phase::Over {
            if now - self.ended_at > SECONDS_BEFORE_RESTART {
                self.restart();
            }
            return;
        } else if self.settings.control != Control::Keys {
            self.give_control(Control::Keys);
        }
        self.session.tap(action);
    }

    fn banner(&self) -> Vec<String> {
        let (game, best) = (
            &self.session.game,
            self.best[usize::from(self.session.was_piloted)],
        );
        let lines: &[&str] = match (self.session.phase, game.crash()) {
            (_, Some(crash)) => &[
                "Game over",
                &format!("Crashed into the {crash}"),
                &format!("Score {}, best {best}", game.score()),
                "Tap or Space to restart",
            ],
            (Phase::Ready, _) => &[
                "Brick",
                "Tap with [ and ], with ← and →,",
                "or on either half of the screen.",
                "Climb through the gates.",
            ],
            (Phase::Paused, _) => &["Paused", "Space goes on; a tap takes control"],
            (Phase::GaveUp, _) => &[
                "Too many states",
                "A million were not enough for a plan.",
                "Prune again, or search taps only.",
            ],
            _ => &[],
        };
        lines.iter().map(|&line| line.into()).collect()
    }

    fn controls(&mut self, ui: &mut Ui) {
        style::section(ui, "Game");
        ui.label(format!("Level {}", self.seed));
        ui.label(format!(
            "Best: {} by hand, {} with a pilot",
            self.best[0], self.best[1]
        ));
        ui.horizontal_wrapped(|ui| {
            let mut button = |name: &str, key| ui.button(name).clicked() || style::pressed(ui, key);
            match (
                button(
                    if self.session.phase == Phase::Playing {
                        "Pause"
                    } else {
                        "Play"
                    },
                    Key::Space,
                ),
                self.session.phase,
            ) {
                (false, _) => {}
                (true, Phase::Over) => self.restart(),
                (true, Phase::Playing) => self.session.phase = Phase::Paused,
                (true, _) => self.session.phase = Phase::Playing,
            }
            let (again, next) = (button("Restart", Key::R), button("Next level", Key::N));
            self.seed = self.seed.wrapping_add(next.into());
            if again || next {
                self.restart();
            }
        });
        if style::choice(
            ui,
            &mut self.settings.physics,
            [(Physics::Classic, "Classic"), (Physics::Boosted, "Boosted")],
        ) {
            self.restart();
        }

        style::section(ui, "Who plays");
        let mut control = self.settings.control;
        style::choice(
            ui,
            &mut control,
            Control::ALL.map(|control| (control, control.name())),
        );
        if style::pressed(ui, Key::H) {
            control = if control == Control::Keys {
                self.last_pilot
            } else {
                Control::Keys
            };
        }
        if control != self.settings.control {
            self.give_control(control);
        }
        self.pilot_controls(ui);

        style::section(ui, "Key");
        style::help(
            ui,
            "[ ] or ← → tap. Space pauses, R restarts, N is the next level, and H hands control to the pilot and back.",
        );
        style::help(
            ui,
            "In a search, grey is explored, red is a crash, the blue line is the goal, and the black line is the plan.",
        );
    }

    fn pilot_controls(&mut self, ui: &mut Ui) {
        let Settings {
            control,
            displays,
            tap_gap,
            exact,
            no_idle,
            ..
        } = &mut self.settings;
        let searches = *control != Control::Dqn;
        ui.spacing_mut().slider_width = 80.0;
        let changes = [
            ui.checkbox(displays, "Show what the pilot thinks"),
            ui.add(
                Slider::new(tap_gap, 0..=6)
                    .clamping(eframe::egui::SliderClamping::Edits)
                    .text("tap gap"),
            ),
            ui.add_enabled(searches, Checkbox::new(exact, "Exact: prune nothing")),
            ui.add_enabled(searches, Checkbox::new(no_idle, "Search taps only")),
        ];
        ui.add_enabled(
            *displays && searches,
            Slider::new(&mut self.display_speed, 0.1..=8.0)
                .logarithmic(true)
                .max_decimals(1)
                .text("search speed"),
        );
        if changes.iter().any(|response| response.changed())
            && self.settings.control != Control::Keys
        {
            let was_paused = self.session.phase == Phase::Paused;
            self.session.hand_over(&self.settings);
            if was_paused {
                self.session.phase = Phase::Paused;
            }
        }
    }
}

/// This frame's taps in order: keys, and presses in either half of `room`. A key that is held does not repeat.
fn taps(ui: &Ui, room: Rect) -> Vec<Action> {
    let is_typing = ui.text_edit_focused();
    ui.input(|input| {
        // The first finger also arrives as the pointer.
        let has_touch = input
            .events
            .iter()
            .any(|event| matches!(event, Event::Touch { .. }));
        let half = |at: eframe::egui::Pos2| {
            room.contains(at).then_some(if at.x < room.center().x {
                Action::Left
            } else {
                Action::Right
            })
        };
        let tap = |event: &Event| match *event {
            Event::Key {
                key,
                physical_key,
                pressed: true,
                repeat: false,
                ..
            } if !is_typing => [Some(key), physical_key]
                .into_iter()
                .find_map(|key| match key? {
                    Key::OpenBracket | Key::ArrowLeft => Some(Action::Left),
                    Key::CloseBracket | Key::ArrowRight => Some(Action::Right),
                    _ => None,
                }),
            Event::Touch {
                pos,
                phase: TouchPhase::Start,
                ..
            } => half(pos),
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                ..
            } if !has_touch => half(pos),
            _ => None,
        };
        input.events.iter().filter_map(tap).collect()
    })
}
