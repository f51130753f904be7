//! The Maze tab's controls.

use breadth_draw::ground_colour;
use breadth_maze::{Kind, Movement};
use eframe::egui::{DragValue, Ui};

use super::address::MOVES;
use super::model::{Brush, KINDS, MAX_SIDE, Recipe, TERRAINS};
use super::view::MazeView;
use crate::search;
use crate::tab::Shared;
use crate::widgets::{self, style};

const BRUSHES: [(Brush, &str); 5] = [
    (Brush::Wall, "Wall"),
    (Brush::Erase, "Erase"),
    (Brush::End(0), "Put S"),
    (Brush::End(1), "Put G"),
    (Brush::Pan, "Pan"),
];
const HOW_TO_READ: &str = "A cell shows its steps from the start, or with Dijkstra and A* its \
    cost, and an arrow to its parent.";
const HOW_TO_USE_KEYS: &str = "Without a pointer, press P for the maze. The arrows move, Enter draws, \
    Shift with an arrow draws on, and S and G put the ends.";

impl MazeView {
    pub(super) fn controls(&mut self, ui: &mut Ui, shared: &Shared) {
        ui.label(widgets::large("Draw"));
        self.drawing_controls(ui);

        widgets::section(ui, "Search");
        self.movement_choice(ui);
        self.search.controls(ui);

        widgets::section(ui, "New maze");
        self.generating_controls(ui);
        widgets::help(ui, &shared.how_to_open("a maze"));

        widgets::section(ui, "Key");
        self.legend(ui);
        widgets::help(ui, HOW_TO_READ);
        widgets::help(ui, HOW_TO_USE_KEYS);
        // It comes and goes, so it stands where it can move nothing.
        if !self.about.is_empty() {
            widgets::section(ui, "This maze");
            widgets::help(ui, &self.about);
        }
    }

    fn drawing_controls(&mut self, ui: &mut Ui) {
        let brush = &mut self.editor.brush;
        ui.horizontal_wrapped(|ui| {
            for (option, name) in BRUSHES {
                widgets::option(ui, brush, option, name);
            }
            for (cost, name) in TERRAINS {
                widgets::option(ui, brush, Brush::Terrain(cost), &format!("{name} {cost}"));
            }
        });
        let help = match *brush {
            Brush::Wall => {
                "Drag to build walls, or from a wall to erase them. Drag S or G to move it."
            }
            Brush::Erase => "Drag to erase walls and terrain.",
            Brush::Terrain(_) => {
                "A step onto terrain costs its number. BFS takes no notice of that."
            }
            Brush::End(_) => "Press on an open cell.",
            Brush::Pan => "Drag to move a maze that is zoomed in. Pinch or scroll to zoom.",
        };
        widgets::help_in_two_lines(ui, help);
        ui.horizontal(|ui| {
            if self.editor.history.buttons(ui, &mut self.editor.draft) {
                self.replaced(String::new());
            }
        });
    }

    fn movement_choice(&mut self, ui: &mut Ui) {
        let before = self.movement;
        ui.horizontal_wrapped(|ui| {
            ui.label("Moves");
            for (movement, name) in MOVES {
                widgets::option(ui, &mut self.movement, movement, name);
            }
        });
        if self.movement != before {
            self.changed();
        }
        let help = match self.movement {
            Movement::Eight => "Diagonals too, which cost √2 and cut no corner.",
            Movement::King => "Diagonals too, which cost no more and may cut corners.",
            Movement::Knight => "The eight jumps of a knight, also over walls.",
            _ => "Up, right, down and left.",
        };
        widgets::help_in_two_lines(ui, help);
    }

    fn generating_controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (count, name) in self.size.iter_mut().zip(["rows", "columns"]) {
                let field = ui.add(
                    DragValue::new(count)
                        .range(2..=MAX_SIDE)
                        .update_while_editing(false),
                );
                field.labelled_by(ui.label(name).id);
            }
        });
        ui.horizontal_wrapped(|ui| {
            for (kind, name) in KINDS {
                if ui.button(name).clicked() {
                    self.generate(kind, name);
                }
            }
        });
    }

    fn generate(&mut self, kind: Option<Kind>, kind_name: &str) {
        self.seed = self.seed.wrapping_add(1);
        let about = match kind {
            Some(_) => format!("{kind_name} maze of seed {}.", self.seed),
            None => String::new(),
        };
        let recipe = Recipe {
            kind,
            size: self.size,
            seed: self.seed,
        };
        self.replace(recipe.generate(), about);
    }

    fn legend(&self, ui: &mut Ui) {
        search::legend(ui, self.search.algorithms());
        let terrain = &self.editor.draft.terrain;
        if terrain.costs().is_some() {
            let theme = style::theme(ui);
            let [(cheapest, _), .., (dearest, _)] = TERRAINS;
            let shades = [cheapest, dearest].map(|cost| ground_colour(cost, terrain, &theme));
            search::legend_entry(ui, shades, "Terrain, cheap to costly");
        }
    }
}
