//! Drawing the maze, with what is kept from frame to frame because a large one takes long.

use std::rc::Rc;

use breadth_draw::{
    CellLayout, Framing, Map, MazeLook, Measure, Point, Scene, Shading, Theme, draw_rulers,
};
use breadth_maze::Cell;
use breadth_record::{Algorithm, FrontierKind};
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, Vec2};

use super::model::Draft;
use crate::search::Pane;
use crate::widgets::style;

/// The cursor can be seen on cells that are smaller than this.
const LEAST_CURSOR_SIDE: f32 = 8.0;

/// What a look depends on, beside the maze.
#[derive(Clone, Copy, PartialEq)]
struct LookKey {
    size: Point,
    layout: CellLayout,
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
    scenes: [Option<(SceneKey, Rc<Scene>)>; 2],
}

impl MazePainter {
    /// Where the cells lie in a pane, once the maze has been drawn.
    #[cfg(test)]
    pub fn layout(&self) -> Option<CellLayout> {
        self.look.as_ref().map(|(key, _)| key.layout)
    }

    /// The maze has changed.
    pub fn clear(&mut self) {
        self.look = None;
    }

    pub fn draw(
        &mut self,
        ui: &Ui,
        draft: &Draft,
        pane: &mut Pane<Cell>,
        layout: CellLayout,
        framing: &Framing,
    ) {
        let size = pane.size();
        let theme = style::theme(ui);
        let key = LookKey {
            size,
            layout,
            theme,
        };
        let look = cached(&mut self.look, key, || {
            // The scenes were made from the old look.
            self.scenes = Default::default();
            MazeLook::new(&Map::from(draft.terrain.as_ref()), size, layout, theme)
        });

        let recording = pane.recording;
        let key = SceneKey {
            algorithm: recording.algorithm,
            position: pane.position,
            expanded: recording.stats.expanded,
            has_ended: recording.ending.is_some(),
        };
        let scene = cached(&mut self.scenes[pane.index], key, || {
            let measure = match recording.algorithm.frontier_kind() {
                FrontierKind::PriorityQueue => Measure::Cost,
                FrontierKind::Queue | FrontierKind::Stack => Measure::Depth,
            };
            let shading = Shading::Search(recording.trace.at(pane.position), measure);
            let route = recording.path_at(pane.position).iter().copied();
            let mut scene = look.scene(&shading, route, draft.ends());
            draw_rulers(&mut scene, layout, framing, &theme);
            Rc::new(scene)
        });
        pane.paint(ui, Rc::clone(scene));
    }
}

/// A frame round the cell that the keys work on, in two colours so that it shows on any ground.
pub fn draw_cursor(ui: &Ui, room: Rect, layout: CellLayout, cursor: Cell) {
    let centre = room.min + Vec2::from(layout.centre(cursor.row, cursor.col));
    let square = Rect::from_center_size(centre, Vec2::splat(layout.cell.max(LEAST_CURSOR_SIDE)));
    let theme = style::theme(ui);
    for (colour, kind) in [
        (theme.ink, StrokeKind::Inside),
        (theme.background, StrokeKind::Outside),
    ] {
        let stroke = Stroke::new(2.5, style::colour(colour));
        ui.painter_at(room).rect_stroke(square, 2.0, stroke, kind);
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
