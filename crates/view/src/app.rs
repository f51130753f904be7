//! The frame of the window: the modes, errors, and where opened files go.

use eframe::egui::{Align, Context, Label, Layout, Panel, RichText, Theme, Ui};

use crate::brick::BrickView;
use crate::inbox::Inbox;
use crate::launch::{Launch, Mode};
use crate::maze::MazeView;
use crate::platform;
use crate::puzzle::PuzzleView;
use crate::widgets::{self, style};

pub struct App {
    pub mode: Mode,
    pub maze: MazeView,
    pub puzzle: PuzzleView,
    pub brick: BrickView,
    pub error: Option<String>,
    inbox: Inbox,
    title: String,
}

impl App {
    pub fn new(context: &Context, launch: Launch) -> Self {
        style::install(context);
        let mut app = Self {
            mode: launch.mode,
            maze: MazeView::new(launch.seed),
            puzzle: PuzzleView::new(launch.seed),
            brick: BrickView::new(launch.brick, launch.seed),
            error: launch.error,
            inbox: Inbox::new(),
            title: String::new(),
        };
        if let Some(bytes) = launch.input {
            if let Err(error) = app.open(&bytes) {
                app.error = Some(error);
            }
            // Undo must not bring back the example, which was never shown.
            app.maze.clear_history();
        }
        app
    }

    /// After an error everything is as it was.
    fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        match self.mode {
            Mode::Maze => self.maze.open(bytes),
            Mode::Puzzle => self.puzzle.open(bytes),
            Mode::Brick => self.brick.open(bytes),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(delivery) = self.inbox.take(ui.ctx()) {
            let opened = delivery.and_then(|bytes| self.open(&bytes));
            self.error = opened.err();
        }
        let top_panel = Panel::top("modes").frame(widgets::bar_frame(ui));
        top_panel.show(ui, |ui| self.top_bar(ui));
        if self.error.is_some() {
            Panel::top("error").show(ui, |ui| self.error_bar(ui));
        }
        let title = match self.mode {
            Mode::Maze => self.maze.show(ui),
            Mode::Puzzle => self.puzzle.show(ui, &mut self.error),
            Mode::Brick => self.brick.show(ui),
        };
        if title != self.title {
            platform::set_title(ui.ctx(), &format!("Breadth: {title}"));
            self.title = title;
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading("Breadth");
            ui.add_space(16.0);
            for mode in Mode::ALL {
                let label = widgets::large(mode.name());
                if ui.selectable_value(&mut self.mode, mode, label).changed() {
                    self.brick.pause();
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                theme_button(ui);
                self.open_button(ui);
            });
        });
    }

    fn open_button(&self, ui: &mut Ui) {
        let what = match self.mode {
            Mode::Maze => "A maze as text or a picture",
            Mode::Puzzle => "A board",
            Mode::Brick => "Weights for the DQN pilot",
        };
        let tip = format!("{what}. You can also drop a file here, or paste.");
        if ui.button("Open…").on_hover_text(tip).clicked() {
            self.inbox.ask(ui.ctx());
        }
    }

    fn error_bar(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            if ui.button("Dismiss").clicked() {
                self.error = None;
            }
            let message = self.error.as_deref().unwrap_or_default();
            let colour = ui.visuals().error_fg_color;
            // An error may point at a column of the input, which takes a fixed-width font.
            let text = RichText::new(message).monospace().color(colour);
            ui.add(Label::new(text).wrap());
        });
        ui.add_space(4.0);
    }
}

/// Switches to the other theme.
fn theme_button(ui: &mut Ui) {
    if ui.visuals().dark_mode {
        if ui.button("Light").clicked() {
            ui.set_theme(Theme::Light);
        }
    } else if ui.button("Dark").clicked() {
        ui.set_theme(Theme::Dark);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
