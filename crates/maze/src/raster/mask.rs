//! A set of pixels, at one bit each, so that a whole word of them is combined or moved at once.

use std::ops::Range;

use super::bounds::Bounds;
use crate::bits::{Bits, low_bits, window_across};
use crate::labelling::{Run, runs_in};
use crate::{Cell, Grid};

/// Column `col` is bit `col % 64` of its row's word `col / 64`. Each row begins a new word, and the
/// bits beyond its end are zero.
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
        Bounds::whole(self.rows, self.cols)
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
        if !is_inside {
            return false;
        }
        let word = self.row(cell.row)[cell.col as usize / 64];
        (word >> (cell.col % 64)) & 1 == 1
    }

    /// Sets or clears a stretch of a row, a word at a time.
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
        for row in bounds.rows() {
            self.set_run(row, bounds.cols(), value);
        }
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
    pub fn runs(&self, row: u32) -> impl Iterator<Item = Run> {
        runs_in(self.row(row).iter().copied())
    }

    /// The smallest rectangle round the set, unless that is empty.
    pub fn bounds(&self) -> Option<Bounds> {
        let of_row = |row: u32| {
            let words = self.row(row);
            let first = words.iter().position(|&word| word != 0)?;
            let last = words.iter().rposition(|&word| word != 0)?;
            let first_col = first as u32 * 64 + words[first].trailing_zeros();
            let last_col = last as u32 * 64 + words[last].ilog2();
            Some(Bounds::new(
                Cell::new(row, first_col),
                Cell::new(row, last_col),
            ))
        };
        (0..self.rows).filter_map(of_row).reduce(Bounds::joined)
    }

    fn combined(mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = combine(*word, other);
        }
        self
    }

    /// The union.
    pub fn with(self, other: &Self) -> Self {
        self.combined(other, |own, other| own | other)
    }

    /// The intersection.
    pub fn within(self, other: &Self) -> Self {
        self.combined(other, |own, other| own & other)
    }

    /// The difference.
    pub fn without(self, other: &Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    pub fn inverted(mut self) -> Self {
        for word in &mut self.words {
            *word = !*word;
        }
        self.clear_beyond_rows();
        self
    }

    fn clear_beyond_rows(&mut self) {
        let cols_in_last_word = (self.cols as usize - 1) % 64 + 1;
        for row in self.words.chunks_mut(self.words_per_row) {
            row[self.words_per_row - 1] &= low_bits(cols_in_last_word);
        }
    }

    /// The set moved down and right, on a picture of `rows` and `cols`.
    pub fn placed(&self, down: i64, right: i64, rows: u32, cols: u32) -> Self {
        let mut moved = Self::empty(rows, cols);
        // Column 0 comes from column `-right`, which is this bit of this word. Each word of the
        // result is then a window across two words of the source.
        let first_word = (-right).div_euclid(64);
        let first_bit = (-right).rem_euclid(64) as usize;
        for row in 0..rows {
            let source_row = i64::from(row) - down;
            if !(0..i64::from(self.rows)).contains(&source_row) {
                continue;
            }
            let source = self.row(source_row as u32);
            let word_at = |index: i64| match usize::try_from(index) {
                Ok(index) if index < source.len() => source[index],
                _ => 0,
            };
            for (word, index) in moved.row_mut(row).iter_mut().zip(first_word..) {
                *word = window_across(word_at(index), word_at(index + 1), first_bit);
            }
        }
        moved.clear_beyond_rows();
        moved
    }

    pub fn moved(&self, down: i64, right: i64) -> Self {
        self.placed(down, right, self.rows, self.cols)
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
