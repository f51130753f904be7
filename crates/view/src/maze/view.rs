//! The maze mode's state and controls.

use std::collections::VecDeque;
use std::rc::Rc;

use breadth::Limits;
use breadth_maze::{Cell, Kind, Moves};
use breadth_record::Recording;
use eframe::egui::{Button, DragValue, Key, Modifiers, Pos2, Response, Sense, Ui};

use super::draft::{Draft, Tool};
use super::painter::MazePainter;
use crate::search::{self, SearchView};
use crate::widgets;

const PANEL_WIDTH: f32 = 250.0;
/// The rows and the columns of the maze that the window opens on.
const FIRST_SIZE: [u32; 2] = [15, 31];
/// Its search plays at so many expansions a second.
const FIRST_SPEED: f64 = 24.0;
const MAX_SIDE: u32 = 2001;
const MAX_UNDO: usize = 50;
/// Enough for every cell of 1000×1000, also where A* finds some twice.
const MAX_RECORDED_CELLS: usize = 1_500_000;
const MAX_SEARCH_BYTES: usize = 512 << 20;
/// A new maze plays for about this long, if its search expands the usual share of its cells.
const SECONDS_TO_WATCH: f64 = 12.0;
const USUAL_SHARE_EXPANDED: f64 = 0.6;
/// The markers are larger than small cells, so they can be picked up from so many pixels away.
const MARKER_REACH: f32 = 6.0;

const KINDS: [(Option<Kind>, &str); 5] = [
    (Some(Kind::Perfect), "Perfect"),
    (Some(Kind::Braid), "Braid"),
    (Some(Kind::Random), "Random"),
    (Some(Kind::Rooms), "Rooms"),
    (None, "Empty"),
];
const MOVES: [(Moves, &str); 2] = [(Moves::Four, "4 moves"), (Moves::Eight, "8 moves")];
const HOW_TO_DRAW: &str = "Drag on open cells to build walls, on walls to erase them, and on S or \
    G to move it. Drop or paste a maze to open it.";
const HOW_TO_READ: &str = "A cell shows its steps from the start, and an arrow to its parent.";

pub struct MazeView {
    pub draft: Draft,
    pub painter: MazePainter,
    search: SearchView<Cell>,
    /// What Undo brings back, the latest first.
    history: VecDeque<Draft>,
    /// The tool of the drag under way, and the cell that it has reached.
    drag: Option<(Tool, Cell)>,
    moves: Moves,
    /// The rows and the columns of the next maze that is generated.
    size: [u32; 2],
    seed: u64,
    /// Where the maze came from.
    about: String,
}

impl MazeView {
    pub fn new(seed: u64) -> Self {
        let [rows, cols] = FIRST_SIZE;
        Self {
            draft: Draft::generate(rows, cols, Some(Kind::Braid), seed),
            painter: MazePainter::default(),
            search: SearchView::new(FIRST_SPEED),
            history: VecDeque::new(),
            drag: None,
            moves: Moves::Four,
            size: FIRST_SIZE,
            seed,
            about: String::new(),
        }
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        let (draft, about) = Draft::read(bytes)?;
        self.replace(draft, about);
        Ok(())
    }

    fn generate(&mut self, kind: Option<Kind>, kind_name: &str) {
        self.seed = self.seed.wrapping_add(1);
        let about = match kind {
            Some(_) => format!("{kind_name} maze of seed {}.", self.seed),
            None => String::new(),
        };
        let [rows, cols] = self.size;
        self.replace(Draft::generate(rows, cols, kind, self.seed), about);
    }

    fn replace(&mut self, draft: Draft, about: String) {
        self.save_to_history();
        let cells = f64::from(draft.grid.rows()) * f64::from(draft.grid.cols());
        let speed = cells * USUAL_SHARE_EXPANDED / SECONDS_TO_WATCH;
        self.search.playback.speed = speed.clamp(4.0, 1e6).round();
        self.search.playback.replay();
        self.draft = draft;
        self.about = about;
        self.changed();
    }

    /// Nothing before the maze that is open can be undone to.
    pub fn clear_history(&mut self) {
        self.history.clear();
    }

    fn save_to_history(&mut self) {
        self.history.truncate(MAX_UNDO - 1);
        self.history.push_front(self.draft.clone());
    }

    fn undo(&mut self) {
        if let Some(draft) = self.history.pop_front() {
            self.draft = draft;
            self.about.clear();
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.painter.clear();
        self.search.restart();
    }

    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui) -> String {
        widgets::side_panel(ui, "maze controls", PANEL_WIDTH, |ui| self.controls(ui));

        let draft = &self.draft;
        let moves = self.moves;
        let start = |algorithm| {
            let grid = Rc::clone(&draft.grid);
            let ends = draft.ends();
            let limits = Limits::new().memory(MAX_SEARCH_BYTES);
            Recording::maze(grid, ends, moves, algorithm, limits, MAX_RECORDED_CELLS)
        };
        let mut touched_pane = None;
        self.search.show(ui, start, Cell::to_string, |ui, pane| {
            let id = ui.scope_id().with("maze");
            let response = ui.interact(pane.room, id, Sense::CLICK | Sense::DRAG);
            widgets::label_as_image(&response, "The maze");
            self.painter.draw(ui, draft, &pane);
            if response.is_pointer_button_down_on() || response.clicked() {
                touched_pane = Some(response);
            }
        });

        // A drag restarts the searches, so the title is taken first.
        let title = self.search.status();
        match touched_pane {
            Some(response) => self.follow_pointer(ui, &response),
            None => self.drag = None,
        }
        title
    }

    fn follow_pointer(&mut self, ui: &Ui, pane: &Response) {
        let Some(layout) = self.painter.layout() else {
            return;
        };
        let cell_at = |at: Pos2| {
            let (row, col) = layout.cell_at((at - pane.rect.min).into())?;
            Some(Cell::new(row, col))
        };
        let Some(cell) = pane.interact_pointer_pos().and_then(cell_at) else {
            return;
        };
        let (tool, from) = match self.drag {
            Some(under_way) => under_way,
            None => {
                self.save_to_history();
                // The pointer may have moved on since the button went down.
                let pressed_at = ui.input(|input| input.pointer.press_origin());
                let first = pressed_at.and_then(cell_at).unwrap_or(cell);
                let reach = (MARKER_REACH / layout.cell) as u32;
                (self.draft.tool_at(first, reach), first)
            }
        };
        self.drag = Some((tool, cell));
        if self.draft.drag(tool, from, cell) {
            self.changed();
            ui.request_repaint();
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        widgets::section(ui, "Draw");
        self.drawing_controls(ui);

        widgets::section(ui, "Generate");
        self.generating_controls(ui);

        widgets::section(ui, "Search");
        if widgets::choice(ui, &mut self.moves, MOVES) {
            self.search.set_costs_differ(self.moves == Moves::Eight);
            self.changed();
        }
        self.search.controls(ui);

        widgets::section(ui, "Key");
        search::legend(ui);
        widgets::help(ui, HOW_TO_READ);
    }

    fn drawing_controls(&mut self, ui: &mut Ui) {
        widgets::help(ui, HOW_TO_DRAW);
        let undo = ui.add_enabled(!self.history.is_empty(), Button::new("Undo"));
        if undo.clicked() || ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z)) {
            self.undo();
        }
        if !self.about.is_empty() {
            widgets::help(ui, &self.about);
        }
    }

    fn generating_controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (count, name) in self.size.iter_mut().zip(["rows", "columns"]) {
                let field = ui.add(DragValue::new(count).range(2..=MAX_SIDE));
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
}
