//! Where the cells of a maze or a board lie in a scene.

use crate::Point;

/// Square cells in rows and columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The top-left corner of the first cell.
    pub corner: Point,
    /// The side of a cell.
    pub cell: f32,
    /// The columns and the rows.
    pub counts: [u32; 2],
}

impl Layout {
    /// The largest cells, up to `max_cell`, that fit in the middle of `room` with `margin` around them.
    pub fn fit(rows: u32, cols: u32, room: Point, margin: f32, max_cell: f32) -> Self {
        let fitting = |room: f32, count: u32| (room - 2.0 * margin).max(1.0) / count as f32;
        let cell = fitting(room[0], cols)
            .min(fitting(room[1], rows))
            .min(max_cell);
        // Whole pixels make all cells look alike, but would waste too much room on small ones.
        let layout = Self {
            corner: [0.0; 2],
            cell: if cell >= 3.0 { cell.floor() } else { cell },
            counts: [cols, rows],
        };
        Self {
            corner: [0, 1].map(|axis| ((room[axis] - layout.size()[axis]) / 2.0).floor()),
            ..layout
        }
    }

    /// The width and the height of all the cells.
    pub fn size(&self) -> Point {
        self.counts.map(|count| (count as f32 * self.cell).max(1.0))
    }

    /// The middle of a cell.
    pub fn centre(&self, row: u32, col: u32) -> Point {
        [
            self.corner[0] + (col as f32 + 0.5) * self.cell,
            self.corner[1] + (row as f32 + 0.5) * self.cell,
        ]
    }

    /// The row and the column at `point`.
    pub fn cell_at(&self, point: Point) -> Option<(u32, u32)> {
        let along = |axis: usize| {
            let index = ((point[axis] - self.corner[axis]) / self.cell).floor();
            (0.0..self.counts[axis] as f32)
                .contains(&index)
                .then_some(index as u32)
        };
        along(1).zip(along(0))
    }
}
