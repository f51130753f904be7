//! The app's own bar: the tabs, and the commands that all of them have.

use eframe::egui::{Align, Button, Layout, Panel, Ui, vec2};

use super::App;
use crate::launch::Mode;
use crate::preferences::ThemeName;
use crate::widgets::{self, Shape, layout};

const RAIL_WIDTH: f32 = 84.0;
/// What the commands take when they stand in a row.
const COMMANDS_WIDTH: f32 = 490.0;

impl App {
    pub(super) fn show_bar(&mut self, ui: &mut Ui) {
        let frame = layout::bar_frame(ui);
        match Shape::of(ui) {
            Shape::Wide => {
                let bar = Panel::top("wide bar").frame(frame);
                bar.show(ui, |ui| ui.horizontal(|ui| self.wide_bar(ui)));
            }
            Shape::Tall => {
                let bar = Panel::top("tall bar").frame(frame);
                bar.show(ui, |ui| ui.horizontal(|ui| self.tall_bar(ui)));
            }
            // Height is scarce, so the bar stands on the left.
            Shape::Low => {
                let rail = Panel::left("rail").exact_size(RAIL_WIDTH).resizable(false);
                rail.frame(frame).show(ui, |ui| {
                    ui.vertical_centered_justified(|ui| {
                        self.tabs(ui, 0.0);
                        self.menu(ui);
                    });
                });
            }
        }
    }

    fn wide_bar(&mut self, ui: &mut Ui) {
        ui.heading("Breadth");
        ui.add_space(12.0);
        self.tabs(ui, 0.0);
        if ui.available_width() < COMMANDS_WIDTH {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.menu(ui));
        } else {
            layout::right_aligned(ui, "commands", |ui| self.commands(ui));
        }
    }

    fn tall_bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().button_padding.x = 2.0;
        let width = layout::equal_width(ui, Mode::ALL.len() + 1);
        self.tabs(ui, width);
        ui.vertical_centered_justified(|ui| self.menu(ui));
    }

    fn tabs(&mut self, ui: &mut Ui, width: f32) {
        for mode in Mode::ALL {
            let button = Button::selectable(mode == self.mode, widgets::large(mode.name()));
            if ui.add(widgets::centred(button, vec2(width, 0.0))).clicked() {
                self.switch_to(mode);
            }
        }
    }

    fn menu(&mut self, ui: &mut Ui) {
        ui.menu_button("Menu", |ui| self.commands(ui));
    }

    fn commands(&mut self, ui: &mut Ui) {
        if ui
            .button("Open…")
            .on_hover_text(self.mode.opens())
            .clicked()
        {
            self.host.choose_file();
        }
        if ui.button("Copy link").clicked() {
            self.copy_link();
        }
        let has_text = self.mode != Mode::Brick;
        if ui
            .add_enabled(has_text, Button::new("Copy as text"))
            .clicked()
        {
            self.copy_as_text();
        }
        if ui.button("Save picture").clicked() {
            self.save_picture();
        }
        let (other_theme, name) = if ui.visuals().dark_mode {
            (ThemeName::Light, "Light")
        } else {
            (ThemeName::Dark, "Dark")
        };
        if ui.button(name).clicked() {
            self.set_theme(ui, other_theme);
        }
    }
}
