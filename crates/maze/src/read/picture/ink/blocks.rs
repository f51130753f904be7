//! A picture at a lower resolution, and grey morphology on that.

/// Walls are narrower than this part of the longer side, and shadows wider.
const WIDEST_WALL: usize = 17;
const MIN_RADIUS: usize = 4;

/// A picture with one value for each square block of pixels.
#[derive(Clone)]
pub struct Blocks {
    pub values: Vec<u8>,
    pub width: usize,
}

impl Blocks {
    /// `combine` makes one value of the pixels of a block: it is the maximum or the minimum.
    pub fn of(
        shades: &[u8],
        cols: usize,
        block_side: usize,
        combine: impl Fn(u8, u8) -> u8 + Copy,
    ) -> Self {
        let mut values = Vec::new();
        for band in shades.chunks(cols * block_side) {
            let mut line = band[..cols].to_vec();
            for row in band.chunks(cols).skip(1) {
                combine_into(&mut line, row, combine);
            }
            for part in line.chunks(block_side) {
                values.push(part.iter().copied().fold(part[0], combine));
            }
        }
        Self {
            values,
            width: cols.div_ceil(block_side),
        }
    }

    /// Without the dark parts that are as narrow as a wall.
    pub fn closed(&self) -> Self {
        self.filtered(u8::max).filtered(u8::min)
    }

    /// Without the light parts that are as narrow as a wall.
    pub fn opened(&self) -> Self {
        self.filtered(u8::min).filtered(u8::max)
    }

    /// Each value combined with all in a square round it that is wider than any wall. Each pass
    /// doubles the square.
    fn filtered(&self, combine: impl Fn(u8, u8) -> u8 + Copy) -> Self {
        let height = self.values.len() / self.width;
        let widest_wall = self.width.max(height) / WIDEST_WALL;
        let radius = (widest_wall / 2).max(MIN_RADIUS);
        let mut filtered = self.clone();
        let mut covered = 0;
        while covered < radius {
            let distance = (covered + 1).min(radius - covered);
            filtered = filtered.spread(distance, combine);
            covered += distance;
        }
        filtered
    }

    /// Each value combined with the eight that are `distance` away: first along the rows, and then
    /// along the columns.
    fn spread(&self, distance: usize, combine: impl Fn(u8, u8) -> u8 + Copy) -> Self {
        let both_ways = |target: &mut [u8], source: &[u8], shift: usize| {
            let shift = shift.min(source.len());
            combine_into(target, &source[shift..], combine);
            combine_into(&mut target[shift..], source, combine);
        };
        let mut across = self.values.clone();
        let source_rows = self.values.chunks(self.width);
        for (target, source) in across.chunks_mut(self.width).zip(source_rows) {
            both_ways(target, source, distance);
        }
        let mut values = across.clone();
        both_ways(&mut values, &across, distance * self.width);
        Self {
            values,
            width: self.width,
        }
    }
}

#[inline]
fn combine_into(target: &mut [u8], source: &[u8], combine: impl Fn(u8, u8) -> u8) {
    for (own, &other) in target.iter_mut().zip(source) {
        *own = combine(*own, other);
    }
}
