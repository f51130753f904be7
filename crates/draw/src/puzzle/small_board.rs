//! A board as a node of a search tree.

use breadth_puzzle::Board;

use crate::layout::CellLayout;
use crate::scene::{Align, Colour, Point, Scene};
use crate::theme::Theme;

/// How far the rim reaches beyond the cells.
pub(super) const RIM: f32 = 3.0;

/// A board in one colour, with a hole for its blank.
pub(super) struct SmallBoard<'a> {
    pub board: &'a Board,
    pub centre: Point,
    /// The side of a cell.
    pub cell: f32,
    pub rim: Colour,
    pub fill: Colour,
    pub has_numbers: bool,
}

impl SmallBoard<'_> {
    pub fn draw(&self, scene: &mut Scene, theme: &Theme) {
        let layout = self.layout();
        layout.draw_frame(scene, RIM, 4.0, self.rim);
        layout.draw_frame(scene, 1.0, 2.0, self.fill);
        let blank = layout.centre_of_index(self.board.blank());
        scene.dot(blank, (self.cell - 1.0).max(2.0), 0.0, theme.open);
        if !self.has_numbers {
            return;
        }
        for cell in layout.visible(scene.size, 0).cells() {
            let index = (cell.row * layout.cols + cell.col) as usize;
            if index != self.board.blank() {
                let tile = self.board.tiles()[index];
                let size = self.cell * number_in_cells(tile.into());
                let centre = layout.centre(cell.row, cell.col);
                scene.text(centre, size, Align::Centre, theme.ink, tile.to_string());
            }
        }
    }

    fn layout(&self) -> CellLayout {
        let rows = self.board.size().rows() as u32;
        let cols = self.board.size().cols() as u32;
        let [x, y] = self.centre;
        let left = x - cols as f32 * self.cell / 2.0;
        let top = y - rows as f32 * self.cell / 2.0;
        CellLayout {
            corner: [left.round(), top.round()],
            cell: self.cell,
            rows,
            cols,
        }
    }
}

/// The size of a tile's number, as a share of its cell.
pub(super) fn number_in_cells(tile: usize) -> f32 {
    match tile {
        ..10 => 0.85,
        10..100 => 0.68,
        100..1000 => 0.46,
        _ => 0.35,
    }
}
