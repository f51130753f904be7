//! Changing the maze with the pointer or the keys, and taking changes back.

use breadth_draw::{CellLayout, Framing, Point};
use breadth_maze::Cell;
use eframe::egui::{Key, Response};

use super::model::{Brush, Draft, GridPoint, Tool};
use crate::history::History;
use crate::widgets::{Gesture, Viewport, keys, shift};

/// The markers are larger than small cells, so they can be picked up from so many pixels away.
const MARKER_REACH: f32 = 6.0;
/// The cursor keeps so many pixels from the edges of a maze that is zoomed in.
const CURSOR_MARGIN: f32 = 40.0;
const KEYS: [Key; 7] = [
    Key::ArrowUp,
    Key::ArrowRight,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::Enter,
    Key::S,
    Key::G,
];

/// What was done on a pane in one frame, and where the maze lay in it.
pub struct Input {
    pub response: Response,
    pub gestures: Vec<Gesture>,
    pub layout: CellLayout,
    pub framing: Framing,
}

pub struct Editor {
    pub draft: Draft,
    pub history: History<Draft>,
    pub brush: Brush,
    /// The cell that the keys work on.
    pub cursor: Cell,
    /// The tool of the stroke under way, and the maze before it.
    stroke: Option<(Tool, Draft)>,
    /// The tool that Shift and the arrows go on with.
    key_tool: Option<Tool>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            cursor: draft.ends[0][0],
            draft,
            history: History::default(),
            brush: Brush::Wall,
            stroke: None,
            key_tool: None,
        }
    }

    /// The maze was replaced, so what was begun on the old one ends.
    pub fn let_go(&mut self) {
        self.stroke = None;
        self.key_tool = None;
        if !self.draft.grid().contains(self.cursor) {
            self.cursor = self.draft.ends[0][0];
        }
    }

    /// Lets Undo go back to `before`, if that is another maze.
    pub fn record(&mut self, before: Draft) {
        if self.draft != before {
            let bytes = before.bytes();
            self.history.record_sized(before, bytes);
        }
    }

    /// Says whether the maze changed.
    pub fn follow(&mut self, input: &Input, viewport: &mut Viewport) -> bool {
        let mut has_changed = false;
        for &gesture in &input.gestures {
            if let (Brush::Pan, Gesture::Drag(from, to)) = (self.brush, gesture) {
                viewport.camera.pan(shift(from, to).into(), &input.framing);
            }
            has_changed |= self.follow_gesture(gesture, input);
        }

        let presses = keys::presses_on(&input.response, &KEYS);
        for &(key, with_shift) in &presses {
            has_changed |= self.follow_key(key, with_shift);
        }
        if !presses.is_empty() || input.response.gained_focus() {
            let grid = self.draft.grid();
            let middle = |index: u32, count: u32| (f64::from(index) + 0.5) / f64::from(count);
            let spot = [
                middle(self.cursor.col, grid.cols()),
                middle(self.cursor.row, grid.rows()),
            ];
            viewport.camera.reveal(spot, CURSOR_MARGIN, &input.framing);
            keys::announce(&input.response.ctx, &self.draft.describe(self.cursor));
            input.response.ctx.request_repaint();
        }
        has_changed
    }

    fn follow_gesture(&mut self, gesture: Gesture, input: &Input) -> bool {
        match gesture {
            Gesture::Press(at) => {
                let layout = input.layout;
                let cell = layout.cell_at(at).map(|(row, col)| Cell::new(row, col));
                let reach = (MARKER_REACH / layout.cell) as u32;
                let tool = self.draft.tool_at(self.brush, cell, reach);
                self.stroke = tool.map(|tool| (tool, self.draft.clone()));
                self.drag(at, at, input)
            }
            Gesture::Drag(from, to) => self.drag(from, to, input),
            Gesture::Release => match self.stroke.take() {
                Some((_, before)) => self.finish_change(before),
                None => false,
            },
            Gesture::Cancel => match self.stroke.take() {
                Some((_, before)) => std::mem::replace(&mut self.draft, before) != self.draft,
                None => false,
            },
        }
    }

    fn drag(&mut self, from: Point, to: Point, input: &Input) -> bool {
        let Some((tool, _)) = self.stroke else {
            return false;
        };
        // A maze that is zoomed in goes on under the rulers and the panels, out of sight.
        let Some(in_sight) = clipped([from, to], &input.framing) else {
            return false;
        };
        let CellLayout { corner, cell, .. } = input.layout;
        let in_grid =
            |[x, y]: Point| -> GridPoint { [(y - corner[1]) / cell, (x - corner[0]) / cell] };
        let [from, to] = in_sight.map(in_grid);
        self.draft.drag(tool, from, to)
    }

    /// Makes the change since `before` one that can be undone. Says whether it tidied the maze.
    fn finish_change(&mut self, before: Draft) -> bool {
        let has_tidied = self.draft.drop_plain_costs();
        self.record(before);
        has_tidied
    }

    fn follow_key(&mut self, key: Key, with_shift: bool) -> bool {
        let tool = match key {
            Key::S => Some(Tool::MoveEnd { side: 0, index: 0 }),
            Key::G => Some(Tool::MoveEnd { side: 1, index: 0 }),
            Key::Enter => {
                self.key_tool = self.tool_at_cursor();
                self.key_tool
            }
            arrow => {
                self.move_cursor(arrow);
                self.key_tool = match with_shift {
                    true => self.key_tool.or_else(|| self.tool_at_cursor()),
                    false => None,
                };
                self.key_tool
            }
        };
        let before = self.draft.clone();
        let has_changed = tool.is_some_and(|tool| self.draft.apply(tool, self.cursor));
        if has_changed {
            self.finish_change(before);
        }
        has_changed
    }

    fn tool_at_cursor(&self) -> Option<Tool> {
        self.draft.tool_at(self.brush, Some(self.cursor), 0)
    }

    fn move_cursor(&mut self, arrow: Key) {
        let Cell { row, col } = self.cursor;
        let next = match arrow {
            Key::ArrowUp => Cell::new(row.saturating_sub(1), col),
            Key::ArrowDown => Cell::new(row + 1, col),
            Key::ArrowLeft => Cell::new(row, col.saturating_sub(1)),
            _ => Cell::new(row, col + 1),
        };
        if self.draft.grid().contains(next) {
            self.cursor = next;
        }
    }
}

/// The part of a line that lies in the framing's room, by the method of Liang and Barsky.
fn clipped([from, to]: [Point; 2], framing: &Framing) -> Option<[Point; 2]> {
    // The part begins and ends at these shares of the line.
    let mut enters: f32 = 0.0;
    let mut leaves: f32 = 1.0;
    for axis in [0, 1] {
        let least = framing.corner[axis];
        let most = least + framing.room[axis];
        let length = to[axis] - from[axis];
        if length != 0.0 {
            let [one, other] = [least, most].map(|edge| (edge - from[axis]) / length);
            enters = enters.max(one.min(other));
            leaves = leaves.min(one.max(other));
        } else if !(least..=most).contains(&from[axis]) {
            return None;
        }
    }
    let at = |share: f32| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
    (enters <= leaves).then(|| [at(enters), at(leaves)])
}
