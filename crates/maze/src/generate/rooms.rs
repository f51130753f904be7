//! Rooms joined by doors, made by recursive division: a wall with doors splits a room in two, and
//! each part is split in turn.
//!
//! Walls stand on odd rows and columns, and doors on even ones, so no later wall blocks a door.
//! Sizes are therefore counted in even lines:
//!
//! ```text
//! 0 1 2 3 4 5 6 7 8 9 10
//! . . . . . # . . . . .     3 even columns, a wall, and 3 more
//! ```

use breadth_random::Random;

use crate::{Cell, Grid, SizeError};

/// A wall leaves at least so many even lines on each of its sides.
const MIN_EVEN_LINES: u32 = 3;
/// A wall gets one door, and another for each so many even lines that it crosses.
const EVEN_LINES_PER_DOOR: u32 = 8;

pub fn generate(rows: u32, cols: u32, random: &mut Random) -> Result<Grid, SizeError> {
    let mut grid = Grid::from_fn(rows, cols, |_| true)?;
    divide(
        &mut grid,
        Span::new(0, rows - 1),
        Span::new(0, cols - 1),
        random,
    );
    Ok(grid)
}

/// The rows of a room, or its columns. The first is even.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    last: u32,
}

impl Span {
    fn new(first: u32, last: u32) -> Self {
        Self { first, last }
    }

    fn even_lines(self) -> u32 {
        (self.last - self.first) / 2 + 1
    }

    /// A random odd line for a wall, unless the span is too short to be split.
    fn random_wall(self, random: &mut Random) -> Option<u32> {
        if self.even_lines() <= 2 * MIN_EVEN_LINES {
            return None;
        }
        // Keeping to the middle half bounds the depth of the recursion.
        let margin = MIN_EVEN_LINES.max(self.even_lines() / 4);
        let choices = self.even_lines() - 2 * margin + 1;
        let even_lines_before = margin + random.below(choices as usize) as u32;
        Some(self.first + 2 * even_lines_before - 1)
    }

    /// The parts before and after `wall`.
    fn split(self, wall: u32) -> [Self; 2] {
        [
            Self::new(self.first, wall - 1),
            Self::new(wall + 1, self.last),
        ]
    }
}

/// Splits a room across its longer side, and then its parts.
fn divide(grid: &mut Grid, rows: Span, cols: Span, random: &mut Random) {
    if cols.even_lines() > rows.even_lines() {
        let Some(col) = cols.random_wall(random) else {
            return;
        };
        build_wall(grid, rows, |row| Cell::new(row, col), random);
        for part in cols.split(col) {
            divide(grid, rows, part, random);
        }
    } else {
        let Some(row) = rows.random_wall(random) else {
            return;
        };
        build_wall(grid, cols, |col| Cell::new(row, col), random);
        for part in rows.split(row) {
            divide(grid, part, cols, random);
        }
    }
}

/// Builds a wall with doors along `span`. `cell_at` gives the wall's cell on each line of that.
fn build_wall(grid: &mut Grid, span: Span, cell_at: impl Fn(u32) -> Cell, random: &mut Random) {
    for line in span.first..=span.last {
        grid.set_open(cell_at(line), false);
    }
    let doors = 1 + span.even_lines() / EVEN_LINES_PER_DOOR;
    for _ in 0..doors {
        let even_line = random.below(span.even_lines() as usize) as u32;
        grid.set_open(cell_at(span.first + 2 * even_line), true);
    }
}
