//! The ways to get from one cell to another.

use crate::{Cell, Direction, Grid, Moves};

/// The moves that are allowed. Every move can be taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Movement {
    /// Up, right, down and left.
    #[default]
    Four,
    /// Diagonals too, which cost √2 times as much and never cut a corner.
    Eight,
    /// Diagonals too, which cost no more and may cut corners, even between two walls.
    ///
    /// A king does not pass through thin walls: a diagonal needs one of the two ways round its
    /// corner to be free of them.
    King,
    /// The eight jumps of a knight. Only the cell landed on must be open, so a knight jumps over
    /// thin walls too.
    Knight,
}

impl From<Moves> for Movement {
    fn from(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Four,
            Moves::Eight => Self::Eight,
        }
    }
}

impl Movement {
    /// The same as [`Moves`], if it is one of those.
    pub(crate) fn as_moves(self) -> Option<Moves> {
        match self {
            Self::Four => Some(Moves::Four),
            Self::Eight => Some(Moves::Eight),
            Self::King | Self::Knight => None,
        }
    }

    /// Its moves, in the order in which searches try them.
    #[inline]
    pub(crate) const fn moves(self) -> &'static [Move] {
        match self {
            Self::Four => STEPS.split_at(4).0,
            Self::Eight | Self::King => &STEPS,
            Self::Knight => &JUMPS,
        }
    }

    /// The number of steps that each of its moves is made of.
    #[inline]
    pub(crate) fn steps_per_move(self) -> usize {
        if self == Self::Knight { 2 } else { 1 }
    }

    /// Whether the move that begins with `step` costs √2 times the cell that it enters.
    #[inline]
    pub(crate) fn costs_root_two(self, step: Direction) -> bool {
        self == Self::Eight && step.is_diagonal()
    }

    /// Where `a_move`, which is one of its moves, leads from `cell`, if it is allowed there.
    #[inline]
    pub(crate) fn apply(self, grid: &Grid, cell: Cell, a_move: Move) -> Option<Cell> {
        let next = a_move.from(cell);
        let is_allowed = match self {
            Self::Four | Self::Eight => return grid.step(cell, a_move.first),
            Self::King => grid.is_open(next) && !is_fenced_for_king(grid, cell, a_move.first),
            Self::Knight => grid.is_open(next),
        };
        is_allowed.then_some(next)
    }
}

#[inline]
fn is_fenced_for_king(grid: &Grid, cell: Cell, direction: Direction) -> bool {
    if !direction.is_diagonal() {
        return grid.is_fenced(cell, direction);
    }
    let is_way_fenced =
        |first, second| grid.is_fenced(cell, first) || grid.is_fenced(cell.toward(first), second);
    let [one, other] = direction.parts();
    is_way_fenced(one, other) && is_way_fenced(other, one)
}

/// One step, or a knight's jump: a straight step and then a diagonal one that leads further away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub first: Direction,
    second: Option<Direction>,
}

impl Move {
    pub const fn step(first: Direction) -> Self {
        Self {
            first,
            second: None,
        }
    }

    const fn jump(first: Direction, second: Direction) -> Self {
        Self {
            first,
            second: Some(second),
        }
    }

    /// Its one or two steps.
    #[inline]
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Direction> {
        std::iter::once(self.first).chain(self.second)
    }

    /// The change in row and in column.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        let (down, right) = self.first.offset();
        let (more_down, more_right) = self.second.map_or((0, 0), Direction::offset);
        (down + more_down, right + more_right)
    }

    /// Where it leads from `cell`, whatever is there.
    #[inline]
    pub fn from(self, cell: Cell) -> Cell {
        self.steps().fold(cell, Cell::toward)
    }

    /// The cell from which it leads to `cell`.
    pub fn before(self, cell: Cell) -> Cell {
        self.steps()
            .map(Direction::opposite)
            .fold(cell, Cell::toward)
    }
}

const STEPS: [Move; 8] = [
    Move::step(Direction::Up),
    Move::step(Direction::Right),
    Move::step(Direction::Down),
    Move::step(Direction::Left),
    Move::step(Direction::UpRight),
    Move::step(Direction::DownRight),
    Move::step(Direction::DownLeft),
    Move::step(Direction::UpLeft),
];

const JUMPS: [Move; 8] = [
    Move::jump(Direction::Up, Direction::UpRight),
    Move::jump(Direction::Right, Direction::UpRight),
    Move::jump(Direction::Right, Direction::DownRight),
    Move::jump(Direction::Down, Direction::DownRight),
    Move::jump(Direction::Down, Direction::DownLeft),
    Move::jump(Direction::Left, Direction::DownLeft),
    Move::jump(Direction::Left, Direction::UpLeft),
    Move::jump(Direction::Up, Direction::UpLeft),
];
