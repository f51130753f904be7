//! What is drawn on the cells of a search: arrows to parents, depths, and rings around the cells
//! that it is working on.

use breadth::Fate;
use breadth_maze::Cell;
use breadth_record::Moment;

use crate::layout::CellLayout;
use crate::scene::{Align, Colour, Point, Scene};

/// Smaller cells have no room for these.
pub(super) const MIN_CELL_FOR_ARROWS: f32 = 11.0;
pub(super) const MIN_CELL_FOR_NUMBERS: f32 = 24.0;
const MIN_RING_SIDE: f32 = 6.0;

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

pub(super) fn draw_search_marks(
    scene: &mut Scene,
    moment: &Moment<Cell>,
    layout: CellLayout,
    ink: Colour,
) {
    if layout.cell >= MIN_CELL_FOR_ARROWS {
        draw_nodes(scene, moment, layout, ink);
    }
    if let Some(current) = moment.current() {
        scene.line(ring(layout, current.state), 2.5, ink);
    }
    // The successor being looked at. Before the first expansion, the latest event is a start's.
    if let Some((fate, &successor)) = moment.latest()
        && fate != Fate::Expanded
        && moment.expanded() > 0
    {
        scene.line(ring(layout, successor), 1.0, ink);
    }
}

fn draw_nodes(scene: &mut Scene, moment: &Moment<Cell>, layout: CellLayout, ink: Colour) {
    let centre_of = |cell: Cell| layout.centre(cell.row, cell.col);
    let has_numbers = layout.cell >= MIN_CELL_FOR_NUMBERS;
    let arrowhead = if has_numbers {
        ON_THE_EDGE
    } else {
        IN_THE_MIDDLE
    };
    let nodes = moment.nodes();
    for node in nodes.iter().filter(|node| !moment.is_replaced(node)) {
        let centre = centre_of(node.state);
        if let Some(parent) = node.parent() {
            let points = arrowhead.points(centre, centre_of(nodes[parent].state));
            scene.line(points, 1.3, ink.faded(170));
        }
        if has_numbers {
            let depth = node.depth.to_string();
            let share_of_cell = if depth.len() > 2 { 0.32 } else { 0.4 };
            let size = layout.cell * share_of_cell;
            scene.text(centre, size, Align::Centre, ink, depth);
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
