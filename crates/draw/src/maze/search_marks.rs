//! What is drawn on the cells of a search: arrows to parents, depths or costs, and rings around the
//! cells that it is working on.

use std::collections::HashMap;

use breadth_maze::Cell;
use breadth_record::{Moment, Node};

use super::cell_numbers::{fitting_size, short_number};
use crate::layout::{Block, CellLayout};
use crate::scene::{Align, Colour, Point, Scene};

/// Smaller cells have no room for these.
pub(super) const MIN_CELL_FOR_ARROWS: f32 = 11.0;
pub(super) const MIN_CELL_FOR_NUMBERS: f32 = 24.0;
const MIN_RING_SIDE: f32 = 8.0;
const RING_WIDTH_IN_CELLS: f32 = 0.12;
const MIN_RING_WIDTH: f32 = 2.0;
const MAX_RING_WIDTH: f32 = 3.5;
const JUMP_OPACITY: u8 = 60;

/// The head of an arrow, measured in steps from a cell to its parent.
struct Arrowhead {
    /// How far the tip is from the cell's middle.
    tip: f32,
    /// How far each wing reaches back from the tip, and out to the side.
    wing: f32,
}

const IN_THE_MIDDLE: Arrowhead = Arrowhead {
    tip: 0.12,
    wing: 0.2,
};
/// This one leaves the middle to the number.
const ON_THE_EDGE: Arrowhead = Arrowhead {
    tip: 0.56,
    wing: 0.11,
};

/// What the number and the shade of a cell in a search stand for.
#[derive(Clone, Copy)]
pub enum Measure {
    /// The moves from the start.
    Depth,
    /// Their cost, which only a search with a priority queue adds up.
    Cost,
}

impl Measure {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Depth => "steps so far",
            Self::Cost => "cost so far",
        }
    }

    pub(super) fn at(self, node: &Node<Cell>) -> f32 {
        match self {
            Self::Depth => node.depth as f32,
            Self::Cost => node.cost,
        }
    }

    /// The greatest in the whole search.
    pub(super) fn greatest(self, moment: &Moment<Cell>) -> f32 {
        match self {
            Self::Depth => moment.deepest() as f32,
            Self::Cost => moment.dearest(),
        }
    }
}

/// How a search is marked on one maze.
pub(super) struct SearchMarks {
    pub layout: CellLayout,
    pub visible: Block,
    pub ink: Colour,
    pub measure: Measure,
    pub has_jumps: bool,
}

impl SearchMarks {
    pub fn draw(&self, scene: &mut Scene, moment: &Moment<Cell>) {
        if self.layout.cell >= MIN_CELL_FOR_ARROWS {
            self.draw_nodes(scene, moment);
        }
        // Beside the path, a ring could be taken for thin walls that it crosses.
        if moment.is_last() {
            return;
        }
        let width = (self.layout.cell * RING_WIDTH_IN_CELLS).clamp(MIN_RING_WIDTH, MAX_RING_WIDTH);
        if let Some(current) = moment.current() {
            scene.line(ring(self.layout, current.state), width, self.ink);
        }
        if let Some(&neighbour) = moment.examined() {
            scene.line(ring(self.layout, neighbour), width / 2.0, self.ink);
        }
    }

    fn draw_nodes(&self, scene: &mut Scene, moment: &Moment<Cell>) {
        let centre_of = |cell: Cell| self.layout.centre(cell.row, cell.col);
        let nodes = moment.nodes();
        let is_shown =
            |node: &&Node<Cell>| self.visible.contains(node.state) && !moment.is_replaced(node);
        let shown: Vec<&Node<Cell>> = nodes.iter().filter(is_shown).collect();
        for node in &shown {
            if let Some(parent) = node.parent() {
                self.draw_arrow(scene, centre_of(node.state), centre_of(nodes[parent].state));
            }
        }
        if self.has_numbers() {
            self.draw_numbers(scene, &shown);
        }
    }

    /// The cell at which two sides meet has a node of each. It shows the later, whose colour it
    /// has.
    fn draw_numbers(&self, scene: &mut Scene, nodes: &[&Node<Cell>]) {
        let cells = nodes.iter().map(|node| node.state);
        let latest: HashMap<Cell, usize> = cells.zip(0..).collect();
        for (index, node) in nodes.iter().enumerate() {
            if latest[&node.state] == index {
                let centre = self.layout.centre(node.state.row, node.state.col);
                self.draw_number(scene, centre, self.measure.at(node));
            }
        }
    }

    pub fn has_numbers(&self) -> bool {
        self.layout.cell >= MIN_CELL_FOR_NUMBERS
    }

    fn draw_arrow(&self, scene: &mut Scene, [x, y]: Point, [to_x, to_y]: Point) {
        let colour = self.ink.faded(170);
        let arrowhead = if self.has_numbers() {
            ON_THE_EDGE
        } else {
            IN_THE_MIDDLE
        };
        if !self.has_jumps {
            scene.line(arrowhead.points([x, y], [to_x, to_y]), 1.3, colour);
            return;
        }
        // A head alone would seem to point at a neighbour, so a line goes on to the parent. It
        // keeps clear of the numbers at both ends.
        let cells_long = (to_x - x).hypot(to_y - y) / self.layout.cell;
        let along = |cells: f32| {
            let part = cells / cells_long;
            [x + (to_x - x) * part, y + (to_y - y) * part]
        };
        let clear = if self.has_numbers() { 0.3 } else { 0.0 };
        let shaft = [along(clear), along(cells_long - clear)];
        scene.line(shaft, 1.0, self.ink.faded(JUMP_OPACITY));
        scene.line(arrowhead.points([x, y], along(1.0)), 1.3, colour);
    }

    fn draw_number(&self, scene: &mut Scene, centre: Point, number: f32) {
        let cell = self.layout.cell;
        let text = short_number(number.into());
        let share_of_cell = if text.len() > 2 { 0.32 } else { 0.4 };
        if let Some(size) = fitting_size(&text, cell * share_of_cell, cell) {
            scene.text(centre, size, Align::Centre, self.ink, text);
        }
    }
}

impl Arrowhead {
    /// One wing, the tip and the other wing, pointing from one cell's middle to another's.
    fn points(&self, [x, y]: Point, [to_x, to_y]: Point) -> [Point; 3] {
        let [dx, dy] = [to_x - x, to_y - y];
        // [dx, dy] is the step, and [-dy, dx] is at right angles to it.
        let point =
            |along: f32, across: f32| [x + dx * along - dy * across, y + dy * along + dx * across];
        [
            point(self.tip - self.wing, self.wing),
            point(self.tip, 0.0),
            point(self.tip - self.wing, -self.wing),
        ]
    }
}

/// A closed line around a cell.
fn ring(layout: CellLayout, cell: Cell) -> [Point; 5] {
    let [x, y] = layout.centre(cell.row, cell.col);
    let half = layout.cell.max(MIN_RING_SIDE) / 2.0;
    [
        [x - half, y - half],
        [x + half, y - half],
        [x + half, y + half],
        [x - half, y + half],
        [x - half, y - half],
    ]
}
