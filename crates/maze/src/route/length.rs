//! Lengths that compare exactly, although a diagonal step costs √2.

use std::cmp::Ordering;

use crate::{Cell, Moves};

/// The exact length of a route: so many straight steps and so many diagonal ones. It is ordered by
/// cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Length {
    pub(crate) straight: u32,
    pub(crate) diagonal: u32,
}

impl Length {
    /// The cost of a straight step in the whole-number units that searches add up.
    ///
    /// Sums of floats depend on their order, so two routes of the same length would not tie. Whole
    /// numbers do, but their ratio can only be near √2. Whether `s` more straight steps cost less
    /// than `d` more diagonal ones depends on whether `s / d` is below √2, so the ratio gives a
    /// wrong answer only if such a fraction lies between it and √2. `DIAGONAL / STRAIGHT` is a
    /// convergent of the continued fraction of √2, which means that no fraction with a smaller
    /// denominator does. And `d` is smaller, since a grid has at most 2²⁸ cells.
    pub(crate) const STRAIGHT: u64 = 543_339_720;
    /// The cost of a diagonal step in the same units.
    pub(crate) const DIAGONAL: u64 = 768_398_401;

    pub(crate) fn of_straight(straight: u32) -> Self {
        Self {
            straight,
            diagonal: 0,
        }
    }

    /// The length from `from` to `to` if there were no walls.
    #[inline]
    pub(crate) fn unobstructed(from: Cell, to: Cell, moves: Moves) -> Self {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        match moves {
            Moves::Four => Self::of_straight(rows.saturating_add(cols)),
            Moves::Eight => Self {
                straight: rows.abs_diff(cols),
                diagonal: rows.min(cols),
            },
        }
    }

    /// The number of steps.
    pub fn steps(self) -> u32 {
        self.straight + self.diagonal
    }

    /// The steps, with a diagonal one counted as √2.
    pub fn cost(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * std::f64::consts::SQRT_2
    }

    /// The cost in steps that so many units stand for.
    pub(crate) fn cost_of_units(units: u64) -> f64 {
        // The whole steps are split off first, since the units may not fit a float exactly.
        let whole_steps = units / Self::STRAIGHT;
        let rest = units % Self::STRAIGHT;
        whole_steps as f64 + rest as f64 / Self::STRAIGHT as f64
    }

    /// The cost in the units of [`STRAIGHT`](Self::STRAIGHT).
    #[inline]
    pub(crate) fn units(self) -> u64 {
        u64::from(self.straight) * Self::STRAIGHT + u64::from(self.diagonal) * Self::DIAGONAL
    }
}

impl Ord for Length {
    fn cmp(&self, other: &Self) -> Ordering {
        self.units().cmp(&other.units())
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
