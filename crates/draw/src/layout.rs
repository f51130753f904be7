//! Where the cells of a maze or a board lie in a scene.

use std::ops::Range;

use breadth_maze::Cell;

use crate::camera::Placement;
use crate::scene::{Colour, Point, Scene};

/// Whole pixels make all cells look alike, but would waste too much room on cells below this size.
const MIN_WHOLE_CELL: f32 = 3.0;

/// The cells in some of the rows and some of the columns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Block {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
}

impl Block {
    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let cells_in = |row| self.cols.clone().map(move |col| Cell::new(row, col));
        self.rows.clone().flat_map(cells_in)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }
}

/// Square cells in rows and columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLayout {
    /// The top-left corner of the first cell.
    pub corner: Point,
    /// The side of a cell.
    pub cell: f32,
    /// The number of rows.
    pub rows: u32,
    /// The number of columns.
    pub cols: u32,
}

impl CellLayout {
    /// The largest cells, up to `max_cell`, that fit in the middle of `room` with `margin` around
    /// them.
    pub fn fit(rows: u32, cols: u32, room: Point, margin: f32, max_cell: f32) -> Self {
        let fitting = |room: f32, count: u32| (room - 2.0 * margin).max(1.0) / count as f32;
        let widest = fitting(room[0], cols);
        let tallest = fitting(room[1], rows);
        let mut cell = widest.min(tallest).min(max_cell);
        if cell >= MIN_WHOLE_CELL {
            cell = cell.floor();
        }

        let mut layout = Self {
            corner: [0.0; 2],
            cell,
            rows,
            cols,
        };
        let [width, height] = layout.size();
        let spare = [room[0] - width, room[1] - height];
        layout.corner = spare.map(|spare| (spare / 2.0).floor());
        layout
    }

    /// The cells of a maze that a camera has placed.
    pub fn placed(rows: u32, cols: u32, placement: &Placement) -> Self {
        Self {
            corner: placement.corner.map(|at| at.round() as f32),
            cell: (placement.size[0] / f64::from(cols)) as f32,
            rows,
            cols,
        }
    }

    /// The width and the height of all the cells.
    pub fn size(&self) -> Point {
        [self.cols, self.rows].map(|count| (count as f32 * self.cell).max(1.0))
    }

    /// All the cells.
    pub(crate) fn whole(&self) -> Block {
        Block {
            rows: 0..self.rows,
            cols: 0..self.cols,
        }
    }

    /// The cells in a scene of `size`, and `margin` more on each side.
    ///
    /// Cells that share a pixel stay together, or the picture would shimmer as it is panned.
    pub(crate) fn visible(&self, size: Point, margin: u32) -> Block {
        let stride = self.cells_per_pixel();
        let along = |axis: usize, count: u32| {
            let first = (-self.corner[axis] / self.cell) as u32;
            let first = first.saturating_sub(margin) / stride * stride;
            let end = ((size[axis] - self.corner[axis]) / self.cell).ceil() as u32;
            let end = (end.min(count) + margin).next_multiple_of(stride);
            first.min(count)..end.min(count)
        };
        Block {
            rows: along(1, self.rows),
            cols: along(0, self.cols),
        }
    }

    /// The cells of `block` as a layout of their own, in the same place.
    pub(crate) fn part(&self, block: &Block) -> Self {
        Self {
            corner: [
                self.corner[0] + block.cols.start as f32 * self.cell,
                self.corner[1] + block.rows.start as f32 * self.cell,
            ],
            cell: self.cell,
            rows: block.rows.len() as u32,
            cols: block.cols.len() as u32,
        }
    }

    /// The cells along the side of a pixel, rounded up.
    pub(crate) fn cells_per_pixel(&self) -> u32 {
        (1.0 / self.cell).ceil() as u32
    }

    /// The middle of a cell.
    pub fn centre(&self, row: u32, col: u32) -> Point {
        [
            self.corner[0] + (col as f32 + 0.5) * self.cell,
            self.corner[1] + (row as f32 + 0.5) * self.cell,
        ]
    }

    /// The middle of the cell with this number, counted row by row.
    pub(crate) fn centre_of_index(&self, index: usize) -> Point {
        let index = index as u32;
        self.centre(index / self.cols, index % self.cols)
    }

    /// The row and the column at `point`.
    pub fn cell_at(&self, [x, y]: Point) -> Option<(u32, u32)> {
        let row = ((y - self.corner[1]) / self.cell).floor();
        let col = ((x - self.corner[0]) / self.cell).floor();
        let is_among = |index: f32, count: u32| (0.0..count as f32).contains(&index);
        if is_among(row, self.rows) && is_among(col, self.cols) {
            Some((row as u32, col as u32))
        } else {
            None
        }
    }

    /// Draws a rectangle that reaches `margin` beyond the cells on every side.
    pub(crate) fn draw_frame(&self, scene: &mut Scene, margin: f32, radius: f32, colour: Colour) {
        let corner = self.corner.map(|at| at - margin);
        let size = self.size().map(|side| side + 2.0 * margin);
        scene.rect(corner, size, radius, colour);
    }
}
