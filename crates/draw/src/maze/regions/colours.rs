//! Colouring regions as a map's countries are coloured.

use std::collections::BTreeMap;

use breadth_maze::Regions;

use super::sample::{MAX_DISTINCT_REGIONS, Sample};
use crate::layout::CellLayout;
use crate::scene::Colour;

/// Okabe and Ito's hues, light enough for dark numbers, and a violet.
const PALETTE: [Colour; 7] = [
    Colour::hex(0x7cc4ee),
    Colour::hex(0xf0b43c),
    Colour::hex(0x4dbb9d),
    Colour::hex(0xe8a6c8),
    Colour::hex(0xf5ee86),
    Colour::hex(0xe8834e),
    Colour::hex(0x9a8fe0),
];

/// For a region and an earlier one that it faces across walls, the least distance between them.
type Gaps = BTreeMap<(u32, u32), usize>;

pub struct RegionColours {
    /// Indices into the palette, by the regions' numbers. It is empty if those are too many.
    chosen: Vec<usize>,
}

impl RegionColours {
    /// A greedy colouring: each region in turn takes a colour that none of its neighbours has yet,
    /// or else the one that is farthest away.
    pub fn new(regions: &Regions, layout: CellLayout) -> Self {
        let mut chosen: Vec<usize> = Vec::new();
        if regions.count() > MAX_DISTINCT_REGIONS {
            return Self { chosen };
        }
        let gaps = gaps(Sample::new(regions, layout));
        for region in 0..regions.count() as u32 {
            let mut nearest = [usize::MAX; PALETTE.len()];
            for (&(_, earlier), &gap) in gaps.range((region, 0)..(region, region)) {
                let colour = chosen[earlier as usize];
                nearest[colour] = nearest[colour].min(gap);
            }
            // Between equals the last one wins, and that is a different one for each region.
            let in_turn = (0..PALETTE.len()).rev();
            let in_turn = in_turn.map(|turn| (region as usize + turn) % PALETTE.len());
            chosen.push(in_turn.max_by_key(|&colour| nearest[colour]).unwrap_or(0));
        }
        Self { chosen }
    }

    pub fn of(&self, region: u32) -> Colour {
        let region = region as usize;
        PALETTE[self.chosen.get(region).unwrap_or(&region) % PALETTE.len()]
    }
}

/// Looks left from each open cell, and up its own column and the two beside it, to the first open
/// cell there.
fn gaps(sample: Sample) -> Gaps {
    let mut gaps = Gaps::new();
    // For each column, the region and the row of its latest open cell.
    let mut latest_in_column: Vec<Option<(u32, usize)>> = vec![None; sample.width];
    for y in 0..sample.height {
        let row: Vec<(usize, u32)> = (0..sample.width)
            .filter_map(|x| Some((x, sample.region_at(x, y)?)))
            .collect();
        for pair in row.windows(2) {
            let [(left_x, left), (x, region)] = [pair[0], pair[1]];
            note_gap(&mut gaps, left, region, x - left_x);
        }
        for &(x, region) in &row {
            let columns = x.saturating_sub(1)..sample.width.min(x + 2);
            for &(above, above_y) in latest_in_column[columns].iter().flatten() {
                note_gap(&mut gaps, above, region, y - above_y);
            }
        }
        for (x, region) in row {
            latest_in_column[x] = Some((region, y));
        }
    }
    gaps
}

fn note_gap(gaps: &mut Gaps, one: u32, other: u32, gap: usize) {
    if one != other {
        let least = gaps.entry((one.max(other), one.min(other))).or_insert(gap);
        *least = gap.min(*least);
    }
}

#[cfg(test)]
mod tests {
    use breadth_maze::{Cell, Direction, Grid, Limits, Movement};

    use super::*;

    #[test]
    fn regions_that_meet_at_a_corner_or_across_a_wall_differ() {
        // With 7 regions in a row, going round the palette would give each column one colour.
        for cols in 10..20 {
            let chessboard = Grid::from_fn(9, cols, |cell| (cell.row + cell.col) % 2 == 0).unwrap();
            let regions = Regions::new(&chessboard, Movement::Four, Limits::new()).unwrap();
            let colours =
                RegionColours::new(&regions, CellLayout::fit(9, cols, [400.0; 2], 0.0, 9.0));
            let colour_at = |cell: Cell| regions.of(cell).map(|region| colours.of(region));
            for cell in chessboard.cells().filter(|&cell| chessboard.is_open(cell)) {
                for direction in Direction::ALL {
                    let mut neighbour = cell.toward(direction);
                    if !direction.is_diagonal() {
                        neighbour = neighbour.toward(direction);
                    }
                    assert_ne!(colour_at(cell), colour_at(neighbour), "{cell} of {cols}");
                }
            }
        }
    }
}
