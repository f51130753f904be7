//! The frame of the window: the modes, errors, and where opened files go.

use eframe::egui::{self, Align, Context, Frame, Layout, Panel, RichText, Ui};

use crate::brick::BrickView;
use crate::inbox::Inbox;
use crate::launch::{Launch, Mode};
use crate::maze::MazeView;
use crate::puzzle::PuzzleView;
use crate::{platform, style};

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
    pub fn new(
        context: &Context,
        Launch {
            mode,
            input,
            seed,
            brick,
            error,
        }: Launch,
    ) -> Self {
        style::install(context);
        let (maze, puzzle, brick) = (
            MazeView::new(seed),
            PuzzleView::new(seed),
            BrickView::new(brick, seed),
        );
        let mut app = Self {
            mode,
            maze,
            puzzle,
            brick,
            error,
            inbox: Inbox::new(),
            title: String::new(),
        };
        if let Some(bytes) = input {
            app.error = app.open(&bytes).err().or(app.error);
            app.maze.forget();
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
            self.error = delivery.and_then(|bytes| self.open(&bytes)).err();
        }
        Panel::top("modes")
            .frame(Frame::side_top_panel(ui.style()).inner_margin(8))
            .show(ui, |ui| self.top_bar(ui));
        if self.error.is_some() {
            Panel::top("error").show(ui, |ui| self.error_bar(ui));
        }
        let status = match self.mode {
            Mode::Maze => self.maze.show(ui),
            Mode::Puzzle => self.puzzle.show(ui, &mut self.error),
            Mode::Brick => self.brick.show(ui),
        };
        if status != self.title {
            platform::set_title(ui.ctx(), &format!("Breadth: {status}"));
            self.title = status;
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.heading("Breadth");
            ui.add_space(16.0);
            for (mode, name) in [
                (Mode::Maze, "Maze"),
                (Mode::Puzzle, "Puzzle"),
                (Mode::Brick, "Brick"),
            ] {
                if ui
                    .selectable_value(&mut self.mode, mode, RichText::new(name).size(16.0))
                    .changed()
                {
                    self.brick.pause();
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let (other, name) = if ui.visuals().dark_mode {
                    (egui::Theme::Light, "Light")
                } else {
                    (egui::Theme::Dark, "Dark")
                };
                if ui.button(name).clicked() {
                    ui.set_theme(other);
                }
                let what = [
                    "A maze as text or a picture",
                    "A board",
                    "Weights for the DQN pilot",
                ][self.mode as usize];
                if ui
                    .button("Open…")
                    .on_hover_text(format!("{what}. You can also drop a file here, or paste."))
                    .clicked()
                {
                    self.inbox.ask(ui.ctx());
                }
            });
        });
    }

    fn error_bar(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            self.error.take_if(|_| ui.button("Dismiss").clicked());
            let text = RichText::new(self.error.as_deref().unwrap_or_default()).monospace();
            ui.add(egui::Label::new(text.color(ui.visuals().error_fg_color)).wrap());
        });
        ui.add_space(4.0);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
