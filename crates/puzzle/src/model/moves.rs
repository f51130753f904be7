//! The four moves.

/// The way that the blank goes. The tile that slides goes the [opposite](Self::opposite) way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Move {
    Up,
    Left,
    Right,
    Down,
}

impl Move {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The move that takes this one back.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        // The moves are listed so that opposites mirror each other.
        Self::ALL[3 - self as usize]
    }

    /// `U`, `L`, `R` or `D`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Down => 'D',
        }
    }
}
