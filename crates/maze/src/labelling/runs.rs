//! Finding the runs of a row, and those of two rows that touch.

use std::ops::Range;

/// The columns of an unbroken stretch of set bits.
pub type Run = Range<u32>;

/// Which bits are connected.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Touching {
    Sides,
    /// Walls are connected so, since a route cannot pass between two that share a corner.
    SidesAndCorners,
}

/// The runs of a row from left to right. The row comes in `words`, each with its first column as
/// the lowest bit.
#[inline]
pub fn runs_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = Run> {
    // An empty word ends a run that reaches the end of the last one.
    let mut edges = edges_in(words.chain([0]));
    std::iter::from_fn(move || Some(edges.next()?..edges.next()?))
}

/// The columns whose bit differs from the one before. They are by turns the start of a run and its
/// end.
#[inline]
fn edges_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = u32> {
    let mut words = words.enumerate();
    let mut first_col = 0;
    let mut last_bit = 0;
    // Those of the current word that have not been given yet.
    let mut edges: u64 = 0;
    std::iter::from_fn(move || {
        while edges == 0 {
            let (index, word) = words.next()?;
            let bits_before = (word << 1) | last_bit;
            edges = word ^ bits_before;
            last_bit = word >> 63;
            first_col = index as u32 * 64;
        }
        let col = first_col + edges.trailing_zeros();
        // This clears the lowest set bit.
        edges &= edges - 1;
        Some(col)
    })
}

/// Every pair of a run in the row `above` and one in the row `below` that touch, as indices into
/// `runs`.
#[inline]
pub fn touching_pairs(
    runs: &[Run],
    mut above: Range<usize>,
    mut below: Range<usize>,
    touching: Touching,
) -> impl Iterator<Item = (usize, usize)> {
    // Runs that meet only at a corner are one column short of overlapping.
    let slack = u32::from(touching == Touching::SidesAndCorners);
    std::iter::from_fn(move || {
        while !above.is_empty() && !below.is_empty() {
            let pair = (above.start, below.start);
            let upper = &runs[above.start];
            let lower = &runs[below.start];
            // A run that ends no later than the other can touch nothing to the right of that.
            above.start += usize::from(upper.end <= lower.end);
            below.start += usize::from(lower.end <= upper.end);
            if upper.start.max(lower.start) < upper.end.min(lower.end) + slack {
                return Some(pair);
            }
        }
        None
    })
}
