//! How large a node is drawn, and how much of it is shown.
//!
//! A *pitch* is the distance from one column to the next, and from one row to the next.

use breadth_puzzle::Board;

use crate::puzzle::small_board::number_in_cells;
use crate::scene::Point;

/// The size of captions and labels.
pub(super) const TEXT_SIZE: f32 = 11.0;
/// The size of the smallest number on a tile.
const MIN_NUMBER_SIZE: f32 = 9.0;
/// The room for a node's cost and estimate.
pub(super) const CAPTION: Point = [40.0, 13.0];
const USUAL_CELL: f32 = 22.0;
/// The room between the cells of two boards, across and down: the least, and at the greatest zoom.
const MIN_GAP: Point = [9.0, 12.0];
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
}

/// Where a node's cost and estimate are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Captions {
    Nowhere,
    Below,
    /// At its right, since the rows are too close.
    Beside,
}

impl Captions {
    /// The room that they add to a node.
    pub fn room(self) -> Point {
        match self {
            Self::Nowhere => [0.0; 2],
            Self::Below => [0.0, CAPTION[1]],
            Self::Beside => [CAPTION[0], 0.0],
        }
    }
}

/// What the boards of one search need.
pub(super) struct Sizes {
    /// The columns and the rows of a board.
    cells: Point,
    /// The side of the smallest cell whose number is legible.
    legible_cell: f32,
    greatest_cell: f32,
    has_estimates: bool,
}

impl Sizes {
    pub fn new(board: Option<&Board>, has_estimates: bool) -> Self {
        let size = board.map(Board::size);
        let [cols, rows] = size.map_or([1; 2], |size| [size.cols(), size.rows()]);
        let number_share = number_in_cells(cols * rows - 1);
        Self {
            cells: [cols as f32, rows as f32],
            legible_cell: (MIN_NUMBER_SIZE / number_share).ceil(),
            greatest_cell: (TEXT_SIZE / number_share).ceil().max(USUAL_CELL),
            has_estimates,
        }
    }

    /// The pitch at which everything is shown with room to spare.
    pub fn greatest_pitch(&self) -> Point {
        [0, 1].map(|axis| self.cells[axis] * self.greatest_cell + WIDE_GAP[axis])
    }

    /// Captions go where they leave the boards larger.
    pub fn captions_at(&self, pitch: Point) -> Captions {
        let [across, down] = pitch;
        let fits_below = across >= CAPTION[0] && self.detail_at(pitch, Captions::Below).is_some();
        let fits_beside = across >= CAPTION[0] + WIDE_GAP[0] && down >= TEXT_SIZE;
        let cell_with = |captions| self.cell_at(pitch, captions);
        if !self.has_estimates {
            Captions::Nowhere
        } else if fits_below && cell_with(Captions::Below) >= cell_with(Captions::Beside) {
            Captions::Below
        } else if fits_beside {
            Captions::Beside
        } else {
            Captions::Nowhere
        }
    }

    /// How boards are drawn at `pitch`, or `None` if there is only room for dots.
    pub fn detail_at(&self, pitch: Point, captions: Captions) -> Option<Detail> {
        let [cols, rows] = self.cells;
        let cell = self.cell_at(pitch, captions);
        let detail = Detail {
            cell,
            size: [cols * cell, rows * cell],
            has_numbers: cell >= self.legible_cell,
        };
        (cell * cols.max(rows) >= MIN_BOARD_SIDE).then_some(detail)
    }

    fn cell_at(&self, pitch: Point, captions: Captions) -> f32 {
        let room = |axis: usize| pitch[axis] - MIN_GAP[axis] - captions.room()[axis];
        let [widest, tallest] = [0, 1].map(|axis| room(axis) / self.cells[axis]);
        widest.min(tallest).min(self.greatest_cell).floor()
    }
}
