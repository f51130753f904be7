//! The regions as far as they can be seen.

use breadth_maze::{Cell, Regions};

use crate::layout::CellLayout;

/// More regions than this are specks, which get neither numbers nor chosen colours.
pub const MAX_DISTINCT_REGIONS: usize = 20_000;

/// Every cell, or where cells are smaller than pixels, one for each pixel. So the work and the
/// memory are bounded by the size of the picture.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    regions: &'a Regions,
    /// The cells from one sample to the next.
    pub stride: u32,
    pub width: usize,
    pub height: usize,
}

impl<'a> Sample<'a> {
    pub fn new(regions: &'a Regions, layout: CellLayout) -> Self {
        let stride = layout.cells_per_pixel();
        Self {
            regions,
            stride,
            width: layout.cols.div_ceil(stride) as usize,
            height: layout.rows.div_ceil(stride) as usize,
        }
    }

    pub fn region_at(&self, x: usize, y: usize) -> Option<u32> {
        let cell = Cell::new(y as u32 * self.stride, x as u32 * self.stride);
        self.regions.of(cell)
    }
}
