//! The Maze tab's state, and what it shows in each frame.

use std::cell::OnceCell;
use std::rc::Rc;

use breadth::Limits;
use breadth_draw::{CellLayout, maze_framing};
use breadth_maze::{Cell, Movement};
use breadth_record::{Algorithm, Recording};
use eframe::egui::{Context, Ui};

use super::editor::{Editor, Input};
use super::model::{Draft, Opened, Recipe};
use super::painter::{MazePainter, draw_cursor};
use crate::address::Query;
use crate::history::History;
use crate::jobs::Task;
use crate::platform::Job;
use crate::search::SearchView;
use crate::snapshot::Snapshot;
use crate::tab::{Shared, Tab, Text};
use crate::widgets;
use crate::widgets::layout::{self, Part};

const ALGORITHMS: &[Algorithm] = &[
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::Dfs,
    Algorithm::Dijkstra,
    Algorithm::AStar,
];
/// Enough for every cell of 1000×1000, also where A* finds some twice.
const MAX_RECORDED_CELLS: usize = 1_500_000;
const MAX_SEARCH_BYTES: usize = 512 << 20;
/// A new maze plays for about this long, if its search expands the usual share of its cells.
const SECONDS_TO_WATCH: f64 = 12.0;
const USUAL_SHARE_EXPANDED: f64 = 0.6;

pub struct MazeView {
    pub editor: Editor,
    pub painter: MazePainter,
    pub(super) search: SearchView<Cell>,
    pub(super) movement: Movement,
    /// The size of the next maze that is generated, and the seed of the last.
    pub(super) size: [u32; 2],
    pub(super) seed: u64,
    /// Where the maze came from.
    pub(super) about: String,
    /// The maze for the address, once that has asked for it.
    pub(super) packed: OnceCell<String>,
    /// A file that is being read.
    reading: Option<Job>,
    /// Until then, Undo must not bring back a maze that is replaced.
    was_shown: bool,
}

impl MazeView {
    pub fn new(seed: u64) -> Self {
        let recipe = Recipe {
            seed,
            ..Recipe::EXAMPLE
        };
        let draft = recipe.generate();
        let defaults = [Algorithm::Bfs, Algorithm::AStar];
        Self {
            search: SearchView::new(ALGORITHMS, defaults, speed_for(&draft)),
            editor: Editor::new(draft),
            painter: MazePainter::default(),
            movement: Movement::Four,
            size: recipe.size,
            seed,
            about: String::new(),
            packed: OnceCell::new(),
            reading: None,
            was_shown: false,
        }
    }

    /// Shows another maze, and plays its search.
    pub(super) fn replace(&mut self, draft: Draft, about: String) {
        self.search.playback.speed = speed_for(&draft);
        self.search.start_over();
        let before = std::mem::replace(&mut self.editor.draft, draft);
        if self.was_shown {
            self.editor.record(before);
        }
        self.reading = None;
        self.replaced(about);
    }

    /// The editor has another maze.
    pub(super) fn replaced(&mut self, about: String) {
        self.about = about;
        self.editor.let_go();
        self.changed();
    }

    /// The maze or the moves have changed.
    pub(super) fn changed(&mut self) {
        self.editor.draft.set_movement(self.movement);
        self.painter.clear();
        self.packed.take();
        self.search.restart();
    }

    fn wait_for_file(&mut self, ui: &Ui, shared: &mut Shared) {
        let Some(job) = &mut self.reading else {
            return;
        };
        let opened = match job.poll() {
            Ok(Some(reply)) => Opened::from_reply(&reply),
            Ok(None) => {
                if widgets::wait_or_cancel(ui, "Reading the maze…") {
                    self.reading = None;
                }
                return;
            }
            Err(error) => Err(format!("The maze could not be read: {error}")),
        };
        self.reading = None;
        match opened {
            Ok(Opened { draft, about }) => {
                shared.notices.note(&about);
                self.replace(draft, about);
            }
            Err(error) => shared.notices.error(error),
        }
    }

    /// Returns what was done on each pane.
    fn show_searches(&mut self, ui: &mut Ui) -> Vec<Input> {
        let draft = &self.editor.draft;
        let start = |algorithm| {
            let terrain = Rc::clone(&draft.terrain);
            let limits = Limits::new().memory(MAX_SEARCH_BYTES);
            Recording::maze(terrain, draft.ends(), algorithm, limits, MAX_RECORDED_CELLS)
        };
        let rows = draft.grid().rows();
        let cols = draft.grid().cols();
        let mut inputs = Vec::new();
        self.search
            .show(ui, start, Cell::to_string, |ui, mut pane| {
                let framing = maze_framing(rows, cols, pane.size());
                let surface = pane.viewport.editable(ui, pane.room, "The maze", &framing);
                let layout = CellLayout::placed(rows, cols, &surface.placement);
                self.painter.draw(ui, draft, &mut pane, layout, &framing);
                if surface.response.has_focus() {
                    draw_cursor(ui, pane.room, layout, self.editor.cursor);
                }
                inputs.push(Input {
                    response: surface.response,
                    gestures: surface.gestures,
                    layout,
                    framing,
                });
            });
        inputs
    }
}

impl Tab for MazeView {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.wait_for_file(ui, shared);
        self.was_shown |= self.reading.is_none();
        if self.editor.history.follow_keys(ui, &mut self.editor.draft) {
            self.replaced(String::new());
        }
        layout::panels(ui, |ui, part| match part {
            Part::Controls => self.controls(ui, shared),
            Part::Bar => self.search.bar(ui),
        });
        for input in self.show_searches(ui) {
            if self.editor.follow(&input, &mut self.search.viewport) {
                self.changed();
                ui.request_repaint();
            }
        }
    }

    fn title(&self) -> String {
        match self.reading {
            Some(_) => "Reading the maze".into(),
            None => self.search.status(),
        }
    }

    fn open(&mut self, context: &Context, bytes: &[u8]) -> Result<Option<String>, String> {
        self.reading = Some(Job::start(context, Task::ReadMaze.request(bytes)));
        Ok(None)
    }

    fn write_address(&self, query: &mut Query) {
        self.write_maze(query);
        self.search.write_address(query);
    }

    fn read_address(&mut self, query: &mut Query) {
        self.read_maze(query);
        self.search.read_address(query);
    }

    fn as_text(&self) -> Option<Text> {
        Some(self.editor.draft.as_text())
    }

    fn forget_history(&mut self) {
        self.editor.history = History::default();
    }

    fn picture(&self) -> Option<Snapshot> {
        self.search.picture()
    }
}

/// In expansions a second.
fn speed_for(draft: &Draft) -> f64 {
    let speed = draft.cell_count() as f64 * USUAL_SHARE_EXPANDED / SECONDS_TO_WATCH;
    speed.clamp(4.0, 1e6).round()
}
