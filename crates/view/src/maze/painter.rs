//! Drawing the maze, with what is kept from frame to frame because a large one takes long.

use breadth_draw::{CellLayout, Map, MazeLook, Measure, Point, Scene, Shading, Theme};
use breadth_maze::Cell;
use breadth_record::Algorithm;
use eframe::egui::Ui;

use super::draft::Draft;
use crate::search::Pane;
use crate::widgets::{Canvas, style};

const MARGIN: f32 = 6.0;
const MAX_CELL: f32 = 64.0;

/// What a look depends on, beside the maze.
#[derive(Clone, Copy, PartialEq)]
struct LookKey {
    size: Point,
    theme: Theme,
}

/// What a scene depends on, beside the look.
#[derive(Clone, Copy, PartialEq)]
struct SceneKey {
    algorithm: Algorithm,
    position: f64,
    expanded: u64,
    has_ended: bool,
}

#[derive(Default)]
pub struct MazePainter {
    look: Option<(LookKey, MazeLook)>,
    /// One for each pane.
    scenes: [Option<(SceneKey, Scene)>; 2],
    canvases: [Canvas; 2],
}

impl MazePainter {
    /// Where the cells lie in a pane, once the maze has been drawn.
    pub fn layout(&self) -> Option<CellLayout> {
        self.look.as_ref().map(|(_, look)| look.layout)
    }

    /// The maze has changed.
    pub fn clear(&mut self) {
        self.look = None;
    }

    pub fn draw(&mut self, ui: &Ui, draft: &Draft, pane: &Pane<Cell>) {
        let size = Point::from(pane.room.size().round());
        let theme = style::theme(ui);
        let look = cached(&mut self.look, LookKey { size, theme }, || {
            // The scenes were made from the old look.
            self.scenes = Default::default();
            let grid = draft.grid.as_ref();
            let layout = CellLayout::fit(grid.rows(), grid.cols(), size, MARGIN, MAX_CELL);
            MazeLook::new(&Map::from(grid), size, layout, theme)
        });

        let recording = pane.recording;
        let key = SceneKey {
            algorithm: recording.algorithm,
            position: pane.position,
            expanded: recording.stats.expanded,
            has_ended: recording.ending.is_some(),
        };
        let scene = cached(&mut self.scenes[pane.index], key, || {
            let shading = Shading::Search(recording.trace.at(pane.position), Measure::Depth);
            let route = recording.path_at(pane.position).iter().copied();
            look.scene(&shading, route, draft.ends())
        });
        self.canvases[pane.index].paint(ui, pane.room, scene);
    }
}

/// The value in `slot`, which is made anew unless it was made for `key`.
fn cached<K: PartialEq, V>(slot: &mut Option<(K, V)>, key: K, make: impl FnOnce() -> V) -> &V {
    if slot.as_ref().is_some_and(|(made_for, _)| *made_for != key) {
        *slot = None;
    }
    let (_, value) = slot.get_or_insert_with(|| (key, make()));
    value
}
