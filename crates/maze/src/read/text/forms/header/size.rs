//! Which of the numbers above a grid are its size.

use breadth_text::offset_in;

use super::numbers::{MAX_LINES_OF_NUMBERS, numbers_in};
use crate::Maze;
use crate::read::text::source::{Source, filled_lines};

/// Two positions.
pub const NUMBERS_FOR_ENDS: usize = 4;

/// A way to find the size among the numbers above a grid.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: u64,
    pub cols: u64,
    pub is_width_first: bool,
    /// How many other numbers stand before it and after it.
    pub before: usize,
    pub after: usize,
}

/// The likeliest first.
pub fn sizes_among(numbers: &[u64]) -> Vec<Size> {
    let mut sizes = Vec::new();
    // Only a count of one case may come before the size.
    let most_before = usize::from(numbers.first() == Some(&1));
    for before in 0..=most_before {
        if let [rows, cols, rest @ ..] = &numbers[before..] {
            let size = Size {
                rows: *rows,
                cols: *cols,
                is_width_first: false,
                before,
                after: rest.len(),
            };
            sizes.push(size);
            sizes.push(size.width_first());
        }
    }
    // Positions come in pairs, so an odd number out may be the side of a square.
    if numbers.len() % 2 == 1 {
        sizes.push(Size {
            rows: numbers[0],
            cols: numbers[0],
            is_width_first: false,
            before: 0,
            after: numbers.len() - 1,
        });
    }
    sizes
}

/// As many lines from the start of `text` as `size` has rows, if only numbers follow them. The size
/// comes back with those counted in.
pub fn rows_and_numbers<'a>(
    source: Source,
    text: &'a str,
    mut size: Size,
) -> Option<(&'a str, Size)> {
    if size.is_width_first {
        return None;
    }
    let rows = usize::try_from(size.rows).ok()?;
    let last_row = filled_lines(text).nth(rows.checked_sub(1)?)?;
    for (count, line) in filled_lines(source.below(last_row)).enumerate() {
        if count >= MAX_LINES_OF_NUMBERS {
            return None;
        }
        size.after += numbers_in(line)?.len();
    }
    let end = offset_in(text, last_row) + last_row.len();
    Some((&text[..end], size))
}

impl Size {
    fn width_first(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
            is_width_first: true,
            ..self
        }
    }

    /// `maze` with notes on the numbers that were not its size, which stand from line `line` on.
    pub fn noted(&self, mut maze: Maze, line: usize) -> Maze {
        if self.is_width_first {
            maze.notes.push(format!(
                "the header on line {line} gives the columns first, and then the rows"
            ));
        }
        if self.before + self.after > 0 {
            maze.notes.push(format!(
                "of the numbers around the grid, from line {line}, only its size was used"
            ));
        }
        maze.may_list_ends = self.after >= NUMBERS_FOR_ENDS;
        maze
    }
}
