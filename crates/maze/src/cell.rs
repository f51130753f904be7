//! Places and steps on a grid.

use std::fmt;

/// A place on a grid, from 0 at the top left. It is shown as `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Grows downward.
    pub row: u32,
    /// Grows to the right.
    pub col: u32,
}

impl Cell {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The neighbour in `direction`. Above row 0 or left of column 0 it wraps around, to a cell outside every grid.
    #[inline]
    #[must_use]
    pub fn toward(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(
            self.row.wrapping_add_signed(down),
            self.col.wrapping_add_signed(right),
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The way of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

impl Direction {
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];
    const ALL: [Self; 8] = [
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
        Self::UpLeft,
    ];

    /// The change in row and in column.
    #[inline]
    pub fn offset(self) -> (i32, i32) {
        [
            (-1, 0),
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 1),
            (1, 1),
            (1, -1),
            (-1, -1),
        ][self as usize]
    }

    /// The step back.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Whether it changes both the row and the column.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// The two straight steps that make up a diagonal one.
    #[inline]
    pub(crate) fn parts(self) -> [Self; 2] {
        [
            Self::ALL[self as usize % 4],
            Self::ALL[(self as usize + 1) % 4],
        ]
    }

    /// The step from `from` that brings both the row and the column nearer to those of `to`.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        let offset = (to.row.cmp(&from.row) as i32, to.col.cmp(&from.col) as i32);
        Self::ALL
            .into_iter()
            .find(|direction| direction.offset() == offset)
    }
}

/// The steps that are allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, right, down and left, each at a cost of 1.
    #[default]
    Four,
    /// Diagonals too, at a cost of √2. A diagonal never cuts a corner.
    Eight,
}

impl Moves {
    #[inline]
    pub(crate) fn directions(self) -> &'static [Direction] {
        &Direction::ALL[..if self == Self::Four { 4 } else { 8 }]
    }
}
