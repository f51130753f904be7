//! The steps from one cell to the next.

/// The direction of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    // The methods below compute with the variants' numbers, which go clockwise twice:
    //
    //   7 0 4
    //   3 · 1
    //   6 2 5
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
    /// All eight: the straight ones clockwise from `Up`, and then the diagonals clockwise from
    /// `UpRight`.
    pub const ALL: [Self; 8] = [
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
        const OFFSETS: [(i32, i32); 8] = [
            (-1, 0),
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 1),
            (1, 1),
            (1, -1),
            (-1, -1),
        ];
        OFFSETS[self as usize]
    }

    /// The step back.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Self {
        // The numbers of opposite directions differ only in the bit of value 2.
        Self::ALL[self as usize ^ 2]
    }

    /// Whether it changes both the row and the column.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as usize >= Self::STRAIGHT.len()
    }

    /// The two straight steps that make up a diagonal one.
    #[inline]
    pub(crate) fn parts(self) -> [Self; 2] {
        // Diagonal 4 + n lies between straight direction n and the next one clockwise.
        let first = self as usize % 4;
        let second = (first + 1) % 4;
        [Self::ALL[first], Self::ALL[second]]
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
        let count = match self {
            Self::Four => 4,
            Self::Eight => 8,
        };
        &Direction::ALL[..count]
    }
}
