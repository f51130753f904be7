//! The Brick tab's state, and the game that it shows.

use breadth_brick::{Action, Network};
use breadth_draw::brick_scene;
use eframe::egui::{Context, Event, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::banner;
use super::live_game::{LiveGame, Phase};
use super::settings::{Control, Settings};
use super::taps::taps;
use crate::address::{Query, values};
use crate::preferences::Best;
use crate::snapshot::Snapshot;
use crate::tab::{Shared, Tab};
use crate::widgets::layout::{self, Part};
use crate::widgets::{self, Canvas, fitted, style};

/// Taps so soon after a crash were meant for the game that is over.
const SECONDS_BEFORE_RESTART: f64 = 0.6;

pub struct BrickView {
    pub live: LiveGame,
    pub settings: Settings,
    pub(super) seed: u64,
    pub(super) display_speed: f64,
    /// Who gets control when it is handed over.
    last_pilot: Control,
    /// The time of the frame before, if the game was being played then.
    played_at: Option<f64>,
    /// When the game last moved on, which after a crash is the time of the crash.
    advanced_at: f64,
    canvas: Canvas,
}

impl BrickView {
    pub fn new(seed: u64, network: Option<Network>) -> Self {
        let settings = Settings {
            network,
            ..Settings::default()
        };
        Self {
            live: LiveGame::new(&settings, seed),
            settings,
            seed,
            display_speed: 1.0,
            last_pilot: Control::Bfs,
            played_at: None,
            advanced_at: 0.0,
            canvas: Canvas::default(),
        }
    }

    fn pause(&mut self) {
        if self.live.phase == Phase::Playing && self.live.game.frame_count() > 0 {
            self.live.phase = Phase::Paused;
        }
        self.played_at = None;
    }

    pub(super) fn restart(&mut self) {
        self.live = LiveGame::new(&self.settings, self.seed);
    }

    pub(super) fn is_piloted(&self) -> bool {
        self.settings.control != Control::Keys
    }

    pub(super) fn give_control(&mut self, control: Control) {
        if self.is_piloted() {
            self.last_pilot = self.settings.control;
        }
        self.settings.control = control;
        self.live.hand_over(&self.settings);
    }

    /// From the person to the pilot, or back.
    pub(super) fn hand_over(&mut self) {
        self.give_control(match self.settings.control {
            Control::Keys => self.last_pilot,
            _ => Control::Keys,
        });
    }

    pub(super) fn play_or_pause(&mut self) {
        match self.live.phase {
            Phase::Over => self.restart(),
            Phase::Playing => self.live.phase = Phase::Paused,
            _ => self.live.phase = Phase::Playing,
        }
    }

    pub(super) fn next_level(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        self.restart();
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

    fn show_game(&mut self, ui: &mut Ui, best: &mut Best) {
        let stage = ui.max_rect();
        let response = ui.interact(stage, ui.scope_id().with("game"), Sense::CLICK);
        widgets::label_as_image(&response, "The game");

        let room = room_for_game(stage, ui.content_rect());
        let now = widgets::now(ui);
        for action in taps(ui, stage, room.center().x) {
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

        let best = if self.live.was_piloted {
            &mut best.with_pilot
        } else {
            &mut best.by_hand
        };
        *best = self.live.game.score().max(*best);

        let scene = brick_scene(&self.live.game.screen(), &self.live.thought, &[]);
        // The sides are walls, and a light theme is as pale as the game.
        let frame = fitted(room, scene.size);
        self.canvas.paint(ui, room, scene);
        let outline = Stroke::new(2.0, style::colour(style::theme(ui).wall));
        ui.painter()
            .rect_stroke(frame, 0.0, outline, StrokeKind::Outside);
        banner::show(ui, stage, room.center().x, &self.live, *best);
    }
}

impl Tab for BrickView {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.follow_keys(ui);
        layout::panels(ui, |ui, part| match part {
            Part::Controls => self.controls(ui, shared),
            Part::Bar => self.bar(ui),
        });
        let best = shared.preferences.best(self.settings.physics);
        layout::stage(ui, |ui| self.show_game(ui, best));
    }

    fn title(&self) -> String {
        let state = match self.live.phase {
            Phase::Ready => "Ready",
            Phase::Playing => "Playing",
            Phase::Paused => "Paused",
            Phase::GaveUp => "Too many states",
            Phase::Over => "Game over",
        };
        let who = self.settings.control.name();
        format!("Brick, {state}, {who}, score {}", self.live.game.score())
    }

    fn open(&mut self, _: &Context, bytes: &[u8]) -> Result<Option<String>, String> {
        let network = Network::read(bytes)
            .map_err(|error| format!("Brick opens weights for the DQN pilot, but {error}"))?;
        self.settings.network = Some(network);
        self.give_control(Control::Dqn);
        Ok(None)
    }

    fn write_address(&self, query: &mut Query) {
        if self.seed != 0 {
            query.add("seed", self.seed);
        }
        self.settings.write_address(query);
    }

    fn read_address(&mut self, query: &mut Query) {
        self.seed = query.take("seed", values::whole_number).unwrap_or_default();
        self.settings.read_address(query);
        self.restart();
    }

    fn picture(&self) -> Option<Snapshot> {
        self.canvas.picture().map(Snapshot::from)
    }

    fn leave(&mut self) {
        self.pause();
    }
}

/// The part of the stage that is centred on the screen, so that the game's halves are the screen's.
/// Where a drawer leaves too little of that, it is the whole stage.
fn room_for_game(stage: Rect, screen: Rect) -> Rect {
    let middle = screen.center().x;
    let width = 2.0 * (middle - stage.left()).min(stage.right() - middle);
    if width < stage.width() / 3.0 {
        return stage;
    }
    Rect::from_center_size(
        [middle, stage.center().y].into(),
        vec2(width, stage.height()),
    )
}
