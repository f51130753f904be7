//! A board's cells, row by row.

use breadth_text::{TextError, cells, is_blank};

use super::error::Result;
use crate::Size;

/// The largest board, and a size line.
const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 2;
const ROW_MARKS: [char; 8] = ['/', ';', '[', ']', '(', ')', '{', '}'];
const BARS: [char; 4] = ['|', '│', '┃', '║'];

pub struct Layout<'a> {
    /// An empty cell between two separators is an empty slice at its place.
    pub rows: Vec<Vec<&'a str>>,
    /// Whether `/`, `;` or brackets say where rows end, rather than just the lines.
    pub has_row_marks: bool,
    /// Whether it is a list of lists, in which even a single row is meant as one.
    pub is_nested: bool,
    count: usize,
}

/// Whether `line` only rules off the rows of a drawn board: `+---+---+`.
pub fn is_ruling(line: &str) -> bool {
    let is_stroke = |sign: char| "+-=".contains(sign) || ('─'..='╿').contains(&sign);
    line.matches(is_stroke).count() >= 3
        && line
            .chars()
            .all(|sign| is_stroke(sign) || " |".contains(sign))
}

impl<'a> Layout<'a> {
    pub fn of(text: &str, lines: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut layout = Self {
            rows: vec![Vec::new()],
            has_row_marks: false,
            is_nested: false,
            count: 0,
        };
        let mut open = Vec::new();
        for line in lines.into_iter().filter(|line| !is_ruling(line)) {
            // Semicolons part rows where they stand beside another separator, and else they part cells.
            let parts: Vec<&str> = line
                .split(';')
                .filter(|part| !is_blank(part))
                .take(2)
                .collect();
            let parts_rows = parts.len() == 2 && cells(parts[0]).nth(1).is_some();
            let is_mark = |sign: char| ROW_MARKS.contains(&sign) && (sign != ';' || parts_rows);
            // `#N/A` is one cell.
            let is_mark = |sign: char| is_mark(sign) && (sign != '/' || !line.contains('#'));
            for piece in line.split_inclusive(is_mark) {
                let content = piece.trim_end_matches(is_mark);
                layout.push_cells(text, content)?;
                let mark = &piece[content.len()..];
                match mark {
                    "" => continue,
                    "[" | "(" | "{" if open.len() == 2 => {
                        return Err(TextError::at(text, mark, "the list is nested too deep"));
                    }
                    "[" | "(" | "{" => open.push(mark),
                    "]" | ")" | "}" if open.pop().is_none() => {
                        return Err(TextError::at(text, mark, "this bracket closes nothing"));
                    }
                    _ => {}
                }
                layout.has_row_marks = true;
                layout.is_nested |= open.len() == 2;
                layout.end_row();
            }
            if open.is_empty() {
                layout.end_row();
            }
        }
        layout.rows.retain(|row| !row.is_empty());
        match open.pop() {
            Some(bracket) => Err(TextError::at(text, bracket, "this bracket is never closed")),
            None => Ok(layout),
        }
    }

    fn end_row(&mut self) {
        if self.rows.last().is_some_and(|row| !row.is_empty()) {
            self.rows.push(Vec::new());
        }
    }

    fn push_cells(&mut self, text: &str, content: &'a str) -> Result<()> {
        for cell in content.split(BARS).flat_map(cells) {
            match cell {
                Err(separator) => self.push(text, &separator[..0])?,
                Ok(cell) if has_dashes_between_tiles(cell) => {
                    cell.split('-').try_for_each(|tile| self.push(text, tile))?
                }
                Ok(cell) => self.push(text, cell)?,
            }
        }
        Ok(())
    }

    fn push(&mut self, text: &str, cell: &'a str) -> Result<()> {
        self.count += 1;
        if self.count > MAX_CELLS {
            return Err(TextError::at(
                text,
                cell,
                "too many tiles: the limit is a board of 100×100",
            ));
        }
        if let Some(row) = self.rows.last_mut() {
            row.push(cell);
        }
        Ok(())
    }
}

/// `4-1-3`, but not `-1`, nor `1-3` and `23415-768`, in which the dash is the blank.
fn has_dashes_between_tiles(cell: &str) -> bool {
    cell.matches('-').count() >= 2 && !cell.split('-').any(str::is_empty)
}
