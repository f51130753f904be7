//! A set of pixels, at one bit each, so that a whole word of them is combined or moved at once.

use std::ops::Range;

use crate::bits::{Bits, low_bits};
use crate::{Cell, Grid};

/// A rectangle from its first to its last pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub first: Cell,
    pub last: Cell,
}

impl Bounds {
    pub fn of(cell: Cell) -> Self {
        Self {
            first: cell,
            last: cell,
        }
    }

    pub fn height(self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub fn width(self) -> u32 {
        self.last.col - self.first.col + 1
    }

    pub fn longer_side(self) -> u32 {
        self.height().max(self.width())
    }

    pub fn area(self) -> u64 {
        u64::from(self.height()) * u64::from(self.width())
    }

    pub fn rows(self) -> Range<u32> {
        self.first.row..self.last.row + 1
    }

    pub fn cols(self) -> Range<u32> {
        self.first.col..self.last.col + 1
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows()
            .flat_map(move |row| self.cols().map(move |col| Cell::new(row, col)))
    }

    pub fn middle(self) -> Cell {
        Cell::new(
            self.first.row.midpoint(self.last.row),
            self.first.col.midpoint(self.last.col),
        )
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row) && self.cols().contains(&cell.col)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.first) && self.contains(other.last)
    }

    /// The pixels between the two, along the axis on which they are farther apart.
    pub fn gap_to(self, other: Self) -> u32 {
        let gap =
            |a: Range<u32>, b: Range<u32>| a.start.max(b.start).saturating_sub(a.end.min(b.end));
        gap(self.rows(), other.rows()).max(gap(self.cols(), other.cols()))
    }

    /// The pixels that both have.
    pub fn overlap(self, other: Self) -> u64 {
        let shared = |a: Range<u32>, b: Range<u32>| {
            u64::from(a.end.min(b.end).saturating_sub(a.start.max(b.start)))
        };
        shared(self.rows(), other.rows()) * shared(self.cols(), other.cols())
    }

    pub fn joined(self, other: Self) -> Self {
        let first = Cell::new(
            self.first.row.min(other.first.row),
            self.first.col.min(other.first.col),
        );
        let last = Cell::new(
            self.last.row.max(other.last.row),
            self.last.col.max(other.last.col),
        );
        Self { first, last }
    }

    /// Larger by `margin` on every side, but no larger than `limit`.
    pub fn grown(self, margin: u32, limit: Self) -> Self {
        let first_row = self.first.row.saturating_sub(margin).max(limit.first.row);
        let first_col = self.first.col.saturating_sub(margin).max(limit.first.col);
        let last_row = self.last.row.saturating_add(margin).min(limit.last.row);
        let last_col = self.last.col.saturating_add(margin).min(limit.last.col);
        Self {
            first: Cell::new(first_row, first_col),
            last: Cell::new(last_row, last_col),
        }
    }
}

/// The shape by which a mask is dilated.
#[derive(Clone, Copy, Debug)]
pub enum Probe {
    Square,
    /// As near to a disc as four directions get.
    Octagon,
}

/// Each row begins a new word, and the bits beyond its end are zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    rows: u32,
    cols: u32,
    words_per_row: usize,
    words: Vec<u64>,
}

impl Mask {
    pub fn empty(rows: u32, cols: u32) -> Self {
        let words_per_row = (cols as usize).div_ceil(64);
        Self {
            rows,
            cols,
            words_per_row,
            words: vec![0; rows as usize * words_per_row],
        }
    }

    /// `has` gets each pixel's index, counted row by row.
    pub fn from_fn(rows: u32, cols: u32, has: impl Fn(usize) -> bool) -> Self {
        let mut mask = Self::empty(rows, cols);
        let cols = cols as usize;
        for (row, words) in mask.words.chunks_mut(mask.words_per_row).enumerate() {
            for (word, first) in words.iter_mut().zip((0..).step_by(64)) {
                for col in first..cols.min(first + 64) {
                    *word |= u64::from(has(row * cols + col)) << (col - first);
                }
            }
        }
        mask
    }

    /// An empty mask of the same size.
    pub fn cleared(&self) -> Self {
        Self::empty(self.rows, self.cols)
    }

    /// The whole picture.
    pub fn frame(&self) -> Bounds {
        Bounds {
            first: Cell::default(),
            last: Cell::new(self.rows - 1, self.cols - 1),
        }
    }

    fn row(&self, row: u32) -> &[u64] {
        &self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    fn row_mut(&mut self, row: u32) -> &mut [u64] {
        &mut self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    /// It is false outside the picture.
    pub fn has(&self, cell: Cell) -> bool {
        let is_inside = cell.row < self.rows && cell.col < self.cols;
        is_inside && self.row(cell.row)[cell.col as usize / 64] >> (cell.col % 64) & 1 == 1
    }

    pub fn set_run(&mut self, row: u32, cols: Range<u32>, value: bool) {
        let words = self.row_mut(row);
        let mut col = cols.start as usize;
        while col < cols.end as usize {
            let count = (64 - col % 64).min(cols.end as usize - col);
            let bits = low_bits(count) << (col % 64);
            let word = &mut words[col / 64];
            *word = if value { *word | bits } else { *word & !bits };
            col += count;
        }
    }

    pub fn set(&mut self, cell: Cell, value: bool) {
        self.set_run(cell.row, cell.col..cell.col + 1, value);
    }

    pub fn set_within(&mut self, bounds: Bounds, value: bool) {
        bounds
            .rows()
            .for_each(|row| self.set_run(row, bounds.cols(), value));
    }

    pub fn count(&self) -> u64 {
        self.words
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum()
    }

    pub fn count_within(&self, bounds: Bounds) -> u64 {
        bounds.cells().filter(|&cell| self.has(cell)).count() as u64
    }

    /// The stretches of a row that are in the set, from left to right.
    pub fn runs(&self, row: u32) -> impl Iterator<Item = Range<u32>> {
        let words = self.row(row);
        // The first column from `from` on whose bit differs from those of `passed`.
        let next_change = move |from: u32, passed: u64| {
            let mut index = from as usize / 64;
            let mut changes = (words.get(index)? ^ passed) & !low_bits(from as usize % 64);
            while changes == 0 {
                index += 1;
                changes = words.get(index)? ^ passed;
            }
            Some(index as u32 * 64 + changes.trailing_zeros())
        };
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = next_change(end, 0)?;
            end = next_change(start, u64::MAX).unwrap_or(self.cols);
            Some(start..end)
        })
    }

    /// The smallest rectangle round the set, unless that is empty.
    pub fn bounds(&self) -> Option<Bounds> {
        let of_row = |row: u32| {
            let words = self.row(row);
            let first = words.iter().position(|&word| word != 0)?;
            let last = words.iter().rposition(|&word| word != 0)?;
            Some(Bounds {
                first: Cell::new(row, first as u32 * 64 + words[first].trailing_zeros()),
                last: Cell::new(row, last as u32 * 64 + words[last].ilog2()),
            })
        };
        (0..self.rows).filter_map(of_row).reduce(Bounds::joined)
    }

    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        self.words
            .iter_mut()
            .zip(&other.words)
            .for_each(|(word, &other)| *word = combine(*word, other));
        self
    }

    pub fn with(self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    pub fn within(self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    pub fn without(self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    pub fn inverted(mut self) -> Self {
        self.words.iter_mut().for_each(|word| *word = !*word);
        self.clear_beyond_rows();
        self
    }

    fn clear_beyond_rows(&mut self) {
        let last_word = low_bits((self.cols as usize - 1) % 64 + 1);
        self.words
            .chunks_mut(self.words_per_row)
            .for_each(|row| row[self.words_per_row - 1] &= last_word);
    }

    /// The set moved down and right, on a picture of `rows` and `cols`.
    pub fn placed(&self, (down, right): (i64, i64), rows: u32, cols: u32) -> Self {
        let mut moved = Self::empty(rows, cols);
        let whole_words = (-right).div_euclid(64);
        let bits = (-right).rem_euclid(64);
        for row in 0..rows {
            let source = u32::try_from(i64::from(row) - down)
                .ok()
                .filter(|&source| source < self.rows);
            let Some(source) = source.map(|source| self.row(source)) else {
                continue;
            };
            let word_at = |index: i64| {
                usize::try_from(index)
                    .ok()
                    .and_then(|index| source.get(index))
                    .map_or(0, |&it| it)
            };
            for (word, index) in moved.row_mut(row).iter_mut().zip(whole_words..) {
                let pair = u128::from(word_at(index + 1)) << 64 | u128::from(word_at(index));
                *word = (pair >> bits) as u64;
            }
        }
        moved.clear_beyond_rows();
        moved
    }

    pub fn moved(&self, down: i64, right: i64) -> Self {
        self.placed((down, right), self.rows, self.cols)
    }

    /// The pixels of the set that have a side on one that is not, or on the picture's edge.
    pub fn edge(&self) -> Self {
        self.clone().without(&self.core(1))
    }

    /// The pixels that have another one `depth` away on each of their four sides.
    pub fn core(&self, depth: i64) -> Self {
        let sides = [(0, depth), (0, -depth), (depth, 0), (-depth, 0)];
        sides.into_iter().fold(self.clone(), |core, (down, right)| {
            core.within(&self.moved(down, right))
        })
    }

    /// Every pixel that `probe` covers when its middle is on the set. An octagon is exact only
    /// `radius` or more from the picture's edge.
    ///
    /// A square is a horizontal line dragged along a vertical one, and an octagon is a square
    /// dragged along both diagonals. So dilating by two or four lines is enough.
    pub fn dilated(self, probe: Probe, radius: u32) -> Self {
        let diagonal = match probe {
            Probe::Square => 0,
            Probe::Octagon => radius * 29 / 100,
        };
        let straight = radius - 2 * diagonal;
        let lines = [
            ((0, 1), straight),
            ((1, 0), straight),
            ((1, 1), diagonal),
            ((1, -1), diagonal),
        ];
        lines.into_iter().fold(self, |mask, (direction, reach)| {
            mask.dragged(direction, reach)
        })
    }

    /// Dilates by a line that reaches so far both ways. Each pass doubles what is covered, so a
    /// line of a thousand pixels takes ten.
    fn dragged(mut self, (down, right): (i64, i64), reach: u32) -> Self {
        let mut covered = 0;
        while covered < i64::from(reach) {
            let step = (covered + 1).min(i64::from(reach) - covered);
            let forth = self.moved(down * step, right * step);
            let back = self.moved(-down * step, -right * step);
            self = self.with(&forth).with(&back);
            covered += step;
        }
        self
    }

    /// A grid whose open cells are the set.
    pub fn to_grid(&self) -> Grid {
        let mut open = Bits::new();
        for row in 0..self.rows {
            for (&word, first) in self.row(row).iter().zip((0..).step_by(64)) {
                open.append(word, (self.cols as usize - first).min(64));
            }
        }
        Grid::from_bits(self.cols as usize, open)
    }
}
