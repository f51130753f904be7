//! Where the cells of a maze or a board lie in a scene.

use breadth_maze::Cell;

use crate::scene::{Colour, Point, Scene};

/// Whole pixels make all cells look alike, but would waste too much room on cells below this size.
const MIN_WHOLE_CELL: f32 = 3.0;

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

    /// The width and the height of all the cells.
    pub fn size(&self) -> Point {
        [self.cols, self.rows].map(|count| (count as f32 * self.cell).max(1.0))
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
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
