//! The maze mode.

mod easel;
mod sheet;

use std::collections::VecDeque;
use std::rc::Rc;

use breadth::Limits;
use breadth_draw::{Textbook, Watched};
use breadth_maze::{Algorithm, Cell, Kind, Moves};
use eframe::egui::{
    Button, DragValue, Key, Modifiers, Panel, Pos2, Response, Role, ScrollArea, Sense, Ui,
    WidgetInfo,
};

use crate::style;
use crate::watch::{self, Watch};
use easel::Easel;
pub use sheet::Sheet;
use sheet::Tool;

const MAX_SIDE: u32 = 2001;
const MAX_UNDO: usize = 50;
/// Enough for every cell of 1000×1000, also where A* finds some twice.
const MAX_RECORDED_CELLS: usize = 1_500_000;
const MAX_SEARCH_BYTES: usize = 512 << 20;
/// A new maze plays for about this long.
const SECONDS_TO_WATCH: f64 = 12.0;
const KINDS: [(Option<Kind>, &str); 5] = [
    (Some(Kind::Perfect), "Perfect"),
    (Some(Kind::Braid), "Braid"),
    (Some(Kind::Random), "Random"),
    (Some(Kind::Rooms), "Rooms"),
    (None, "Empty"),
];

pub struct MazeView {
    pub sheet: Sheet,
    pub watch: Watch<Cell>,
    earlier: VecDeque<Sheet>,
    /// The tool of the drag under way, and the cell that it has reached.
    drag: Option<(Tool, Cell)>,
    moves: Moves,
    size: [u32; 2],
    seed: u64,
    about: String,
    pub easel: Easel,
}

impl MazeView {
    pub fn new(seed: u64) -> Self {
        let size = [15, 31];
        let (sheet, watch) = (
            Sheet::generate(size[0], size[1], Some(Kind::Braid), seed),
            Watch::new(24.0),
        );
        let (earlier, about, easel) = (VecDeque::new(), String::new(), Easel::default());
        Self {
            sheet,
            watch,
            earlier,
            drag: None,
            moves: Moves::Four,
            size,
            seed,
            about,
            easel,
        }
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        let (sheet, about) = Sheet::read(bytes)?;
        self.replace(sheet, about);
        Ok(())
    }

    fn replace(&mut self, sheet: Sheet, about: String) {
        self.remember();
        let cells = f64::from(sheet.grid.rows()) * f64::from(sheet.grid.cols());
        self.watch.playback.speed = (cells * 0.6 / SECONDS_TO_WATCH).clamp(4.0, 1e6).round();
        (self.sheet, self.about) = (sheet, about);
        self.watch.playback.replay();
        self.changed();
    }

    /// Nothing before the maze that is open can be undone to.
    pub fn forget(&mut self) {
        self.earlier.clear();
    }

    fn remember(&mut self) {
        self.earlier.truncate(MAX_UNDO - 1);
        self.earlier.push_front(self.sheet.clone());
    }

    fn changed(&mut self) {
        self.easel.clear();
        self.watch.restart();
    }

    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui) -> String {
        Panel::left("maze controls")
            .exact_size(250.0)
            .resizable(false)
            .show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| self.controls(ui))
            });
        let (sheet, moves, mut touched) = (&self.sheet, self.moves, None);
        let start = |textbook| {
            let algorithm = match textbook {
                Textbook::Bidirectional => Algorithm::Bidirectional,
                Textbook::Dfs => Algorithm::Dfs,
                Textbook::AStar => Algorithm::AStar,
                _ => Algorithm::Bfs,
            };
            let limits = Limits::new().memory(MAX_SEARCH_BYTES);
            Watched::maze(
                Rc::clone(&sheet.grid),
                sheet.ends(),
                (moves, algorithm),
                limits,
                MAX_RECORDED_CELLS,
            )
        };
        self.watch.show(ui, start, Cell::to_string, |ui, lane| {
            let response = ui.interact(
                lane.room,
                ui.scope_id().with("maze"),
                Sense::CLICK | Sense::DRAG,
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The maze"));
            self.easel.draw(ui, sheet, &lane);
            if response.is_pointer_button_down_on() || response.clicked() {
                touched = Some(response);
            }
        });
        let status = self.watch.status();
        match touched {
            Some(response) => self.follow_pointer(ui, &response),
            None => self.drag = None,
        }
        status
    }

    fn follow_pointer(&mut self, ui: &Ui, response: &Response) {
        let Some(layout) = self.easel.layout() else {
            return;
        };
        let cell_at = |at: Pos2| {
            layout
                .cell_at((at - response.rect.min).into())
                .map(|(row, col)| Cell::new(row, col))
        };
        let Some(cell) = response.interact_pointer_pos().and_then(cell_at) else {
            return;
        };
        let (tool, from) = self.drag.unwrap_or_else(|| {
            let first = ui
                .input(|input| input.pointer.press_origin())
                .and_then(cell_at)
                .unwrap_or(cell);
            self.remember();
            // The markers are larger than small cells.
            (self.sheet.tool_at(first, (6.0 / layout.cell) as u32), first)
        });
        self.drag = Some((tool, cell));
        if self.sheet.drag(tool, from, cell) {
            self.changed();
            ui.request_repaint();
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        style::section(ui, "Draw");
        style::help(
            ui,
            "Drag on open cells to build walls, on walls to erase them, and on S or G to move it. Drop or paste a maze to open it.",
        );
        let undo = ui
            .add_enabled(!self.earlier.is_empty(), Button::new("Undo"))
            .clicked();
        let undo = undo || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        if let Some(sheet) = self.earlier.pop_front_if(|_| undo) {
            (self.sheet, self.about) = (sheet, String::new());
            self.changed();
        }
        if !self.about.is_empty() {
            style::help(ui, &self.about);
        }

        style::section(ui, "Generate");
        ui.horizontal(|ui| {
            for (count, name) in self.size.iter_mut().zip(["rows", "columns"]) {
                let field = ui.add(DragValue::new(count).range(2..=MAX_SIDE));
                field.labelled_by(ui.label(name).id);
            }
        });
        ui.horizontal_wrapped(|ui| {
            for (kind, name) in KINDS {
                if ui.button(name).clicked() {
                    self.seed = self.seed.wrapping_add(1);
                    let about = kind.map_or(String::new(), |_| {
                        format!("{name} maze of seed {}.", self.seed)
                    });
                    self.replace(
                        Sheet::generate(self.size[0], self.size[1], kind, self.seed),
                        about,
                    );
                }
            }
        });

        style::section(ui, "Search");
        if style::choice(
            ui,
            &mut self.moves,
            [(Moves::Four, "4 moves"), (Moves::Eight, "8 moves")],
        ) {
            self.watch.set_costs_differ(self.moves == Moves::Eight);
            self.changed();
        }
        self.watch.controls(ui);
        style::section(ui, "Key");
        watch::legend(ui);
        style::help(
            ui,
            "A cell shows its steps from the start, and an arrow to its parent.",
        );
    }
}
