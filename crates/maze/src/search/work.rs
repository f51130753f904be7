//! A measure of effort by which searches of different kinds can be compared.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul};

/// About a nanosecond on a desktop processor.
///
/// It is counted and not timed, so that the same queries lead to the same choices, and so to the
/// same routes, on every machine and in every run. Sums saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(u64);

impl Work {
    pub const ZERO: Self = Self(0);

    /// A cell in a pass that builds tables, 64 cells at a time.
    pub const CELL_PASSED: Self = Self(1);
    /// A cell that the queue expands.
    pub const CELL_EXPANDED: Self = Self(6);
    /// A cell that the flat search expands.
    pub const CELL_BY_COST: Self = Self(25);
    /// A layer of the queue.
    pub const LAYER: Self = Self(20);
    /// A tile that is flooded.
    pub const TILE: Self = Self(40);
    /// A jump point that is generated.
    pub const JUMP_POINT: Self = Self(75);
    /// A cell of a sweep, with its two jumps.
    pub const CELL_SWEPT: Self = Self(10);
    /// An edge of a neighbour of a node that is contracted.
    pub const EDGE_CONTRACTED: Self = Self(3);

    pub const fn of_milliseconds(milliseconds: u64) -> Self {
        Self(milliseconds * 1_000_000)
    }

    pub fn of_nanoseconds(nanoseconds: f64) -> Self {
        Self(nanoseconds as u64)
    }

    pub fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Add for Work {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Work {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<usize> for Work {
    type Output = Self;

    #[inline]
    fn mul(self, times: usize) -> Self {
        Self(self.0.saturating_mul(times as u64))
    }
}

impl Div<u64> for Work {
    type Output = Self;

    fn div(self, parts: u64) -> Self {
        Self(self.0 / parts)
    }
}

impl Sum for Work {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::ZERO, Add::add)
    }
}
