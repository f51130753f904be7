//! How large a node is drawn, and how much of it is shown.
//!
//! A *pitch* is the distance from one column to the next, and from one row to the next.

use breadth_puzzle::Board;

use crate::puzzle::small_board::number_in_cells;
use crate::scene::Point;

/// The size of the smallest text.
pub(super) const TEXT_SIZE: f32 = 11.0;
/// The room under a board for its cost and its estimate.
pub(super) const CAPTION_HEIGHT: f32 = 14.0;
const CAPTION_WIDTH: f32 = 40.0;
const USUAL_CELL: f32 = 22.0;
/// The room between the cells of two boards, across and down: the least, and at the greatest zoom.
const MIN_GAP: Point = [9.0, 14.0];
const WIDE_GAP: Point = [18.0, 40.0];
/// A board with a shorter longest side is a dot.
const MIN_BOARD_SIDE: f32 = 15.0;

/// How boards are drawn at one zoom.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    /// The side of a cell.
    pub cell: f32,
    /// The width and the height of all the cells.
    pub size: Point,
    pub has_numbers: bool,
    pub has_captions: bool,
}

impl Detail {
    /// The height of a board with its caption.
    pub fn height(&self) -> f32 {
        let caption = if self.has_captions {
            CAPTION_HEIGHT
        } else {
            0.0
        };
        self.size[1] + caption
    }
}

/// What the boards of one search need.
pub(super) struct Sizes {
    /// The columns and the rows of a board.
    cells: Point,
    /// The side of the smallest cell whose number is legible.
    legible_cell: f32,
    has_estimates: bool,
}

impl Sizes {
    pub fn new(board: Option<&Board>, has_estimates: bool) -> Self {
        let size = board.map(Board::size);
        let [cols, rows] = size.map_or([1; 2], |size| [size.cols(), size.rows()]);
        Self {
            cells: [cols as f32, rows as f32],
            legible_cell: (TEXT_SIZE / number_in_cells(cols * rows - 1)).ceil(),
            has_estimates,
        }
    }

    fn greatest_cell(&self) -> f32 {
        USUAL_CELL.max(self.legible_cell)
    }

    /// The pitch at which everything is shown with room to spare.
    pub fn greatest_pitch(&self) -> Point {
        [0, 1].map(|axis| self.cells[axis] * self.greatest_cell() + WIDE_GAP[axis])
    }

    /// How boards are drawn at `pitch`, or `None` if there is only room for dots.
    pub fn detail_at(&self, [across, down]: Point) -> Option<Detail> {
        let [cols, rows] = self.cells;
        let has_captions =
            self.has_estimates && across >= CAPTION_WIDTH && down >= CAPTION_WIDTH + CAPTION_HEIGHT;
        let caption = if has_captions { CAPTION_HEIGHT } else { 0.0 };
        let widest = (across - MIN_GAP[0]) / cols;
        let tallest = (down - MIN_GAP[1] - caption) / rows;
        let cell = widest.min(tallest).min(self.greatest_cell()).floor();
        let detail = Detail {
            cell,
            size: [cols * cell, rows * cell],
            has_numbers: cell >= self.legible_cell,
            has_captions,
        };
        (cell * cols.max(rows) >= MIN_BOARD_SIDE).then_some(detail)
    }
}
