//! Lengths that compare exactly, although a diagonal step costs √2.

use std::cmp::Ordering;

use crate::terrain::TerrainView;
use crate::{Cell, Direction, Moves};

/// The exact length of a route: its number of moves, and its cost. It is ordered by cost, and then
/// by the number of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Length {
    moves: u32,
    /// The cost is `straight` + `diagonal` × √2. Each is below `COST_BOUND`.
    pub(crate) straight: u64,
    pub(crate) diagonal: u64,
}

impl Length {
    /// The cost of a straight step in the whole-number units that searches add up.
    ///
    /// Sums of floats depend on their order, so two routes of the same length would not tie. Whole
    /// numbers do, but their ratio can only be near √2. Whether `s` more straight steps cost less
    /// than `d` more diagonal ones depends on whether `s / d` is below √2, so the ratio gives a
    /// wrong answer only if such a fraction lies between it and √2. `DIAGONAL / STRAIGHT` is a
    /// convergent of the continued fraction of √2, which means that no fraction with a smaller
    /// denominator does. And `d` is smaller for every route below
    /// [`EXACT_COST`](Self::EXACT_COST).
    pub(crate) const STRAIGHT: u64 = 543_339_720;
    /// The cost of a diagonal step in the same units.
    pub(crate) const DIAGONAL: u64 = 768_398_401;
    /// Costs below this compare exactly in those units. No route without costs reaches it, since a
    /// grid has at most 2²⁸ cells.
    pub(crate) const EXACT_COST: u64 = 500_000_000;
    /// No whole cost reaches this: a route enters fewer than 2²⁸ cells, each for less than 2³².
    pub(crate) const COST_BOUND: u64 = 1 << 60;

    /// So many straight steps and so many diagonal ones, where there are no costs.
    #[inline]
    pub(crate) fn new(straight: u32, diagonal: u32) -> Self {
        Self {
            moves: straight + diagonal,
            straight: straight.into(),
            diagonal: diagonal.into(),
        }
    }

    #[inline]
    pub(crate) fn of_straight(straight: u32) -> Self {
        Self::new(straight, 0)
    }

    /// The length without costs that has so many [`units`](Self::units).
    ///
    /// Modulo `STRAIGHT` the straight steps vanish, and `DIAGONAL` times the diagonal ones is left.
    /// `DIAGONAL`² − 2 × `STRAIGHT`² = 1, as for every other convergent of √2. So multiplying by
    /// `DIAGONAL` once more leaves just their number.
    pub(crate) fn of_units(units: u64) -> Self {
        let diagonal = units % Self::STRAIGHT * Self::DIAGONAL % Self::STRAIGHT;
        let straight = (units - diagonal * Self::DIAGONAL) / Self::STRAIGHT;
        Self::new(straight as u32, diagonal as u32)
    }

    /// The move that begins with the step `first` and ends in `cell`.
    #[inline]
    pub(crate) fn of_move(terrain: TerrainView<'_>, first: Direction, cell: Cell) -> Self {
        let cost = terrain.cost(cell);
        let times_root_two = terrain.movement.costs_root_two(first);
        let (straight, diagonal) = if times_root_two { (0, cost) } else { (cost, 0) };
        Self {
            moves: 1,
            straight: straight.into(),
            diagonal: diagonal.into(),
        }
    }

    /// The length of one route followed by another.
    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves + other.moves,
            straight: self.straight + other.straight,
            diagonal: self.diagonal + other.diagonal,
        }
    }

    /// The length from `from` to `to` if there were no walls.
    #[inline]
    pub(crate) fn unobstructed(from: Cell, to: Cell, moves: Moves) -> Self {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        match moves {
            Moves::Four => Self::of_straight(rows.saturating_add(cols)),
            Moves::Eight => Self::new(rows.abs_diff(cols), rows.min(cols)),
        }
    }

    /// The number of moves. A knight's jump is one.
    pub fn steps(self) -> u32 {
        self.moves
    }

    /// The sum of what the cells entered cost, with a diagonal of eight moves counted √2 times.
    /// Without costs, each cell costs 1.
    pub fn cost(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * std::f64::consts::SQRT_2
    }

    /// The exact cost, if it is a whole number: that is, if there is no √2 in it.
    pub fn whole_cost(self) -> Option<u64> {
        (self.diagonal == 0).then_some(self.straight)
    }

    /// The cost in the units of [`STRAIGHT`](Self::STRAIGHT), for a length without costs.
    #[inline]
    pub(crate) fn units(self) -> u64 {
        self.straight * Self::STRAIGHT + self.diagonal * Self::DIAGONAL
    }
}

impl Ord for Length {
    fn cmp(&self, other: &Self) -> Ordering {
        // a + b√2 < c + d√2 means a - c < (d - b)√2. Squaring both sides gets rid of the root, and
        // keeps their order if each keeps its sign.
        let signed_square = |number: i128| number * number.abs();
        let more_straight = i128::from(self.straight) - i128::from(other.straight);
        let less_diagonal = i128::from(other.diagonal) - i128::from(self.diagonal);
        let by_cost = signed_square(more_straight).cmp(&(2 * signed_square(less_diagonal)));
        by_cost.then(self.moves.cmp(&other.moves))
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
