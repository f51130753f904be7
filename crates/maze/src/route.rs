//! What a maze search finds.

use std::cmp::Ordering;

use breadth::{Outcome, Stop};

use crate::{Cell, Direction, Moves};

/// The answer to one question about a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A way from a start to a goal.
    Found(Route),
    /// A proof that there is none.
    Unreachable,
    /// The search gave up or paused.
    Stopped(Stop),
}

impl Answer {
    pub(crate) fn of<C>(outcome: Outcome<Cell, Direction, C>) -> Self {
        match outcome {
            Outcome::Found(path) => Self::Found(Route {
                start: path.states()[0],
                steps: path.actions().to_vec(),
                proven_shortest: path.is_proven_shortest(),
            }),
            Outcome::Unreachable => Self::Unreachable,
            Outcome::Stopped(stop) => Self::Stopped(stop),
        }
    }
}

/// A way through a maze, at one byte a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) start: Cell,
    pub(crate) steps: Vec<Direction>,
    pub(crate) proven_shortest: bool,
}

impl Route {
    pub(crate) fn shortest_from(start: Cell) -> Self {
        Self {
            start,
            steps: Vec::new(),
            proven_shortest: true,
        }
    }

    /// The first cell.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Cell {
        self.steps
            .iter()
            .fold(self.start, |cell, &step| cell.toward(step))
    }

    /// The steps from the first cell to the last.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The cells, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(self.start), move |cell| {
            steps.next().map(|&step| cell.toward(step))
        })
    }

    /// How long it is.
    pub fn length(&self) -> Length {
        let diagonal = self.steps.iter().filter(|step| step.is_diagonal()).count() as u32;
        Length {
            straight: self.steps.len() as u32 - diagonal,
            diagonal,
        }
    }

    /// Whether no cheaper route exists.
    pub fn is_proven_shortest(&self) -> bool {
        self.proven_shortest
    }
}

/// The exact length of a route: so many straight steps and so many diagonal ones. It is ordered by cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Length {
    pub(crate) straight: u32,
    pub(crate) diagonal: u32,
}

impl Length {
    /// Whole-number costs of the two kinds of step. Their ratio is a convergent of √2 whose denominator is more than
    /// the steps of any route, so sums of them compare exactly as the true costs do.
    pub(crate) const STRAIGHT: u64 = 543_339_720;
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
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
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
