//! Splitting a board's text into rows of cells.

use breadth_text::{TextError, cells, is_blank};

use crate::model::Size;
use crate::read::error::Result;

/// The largest board, and a size line.
const MAX_CELLS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 2;
const BRACKETS: [char; 6] = ['[', ']', '(', ')', '{', '}'];
/// A list of lists.
const MAX_NESTING: usize = 2;
/// What stands between the cells of a drawn board.
const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A board's cells as they are written, each a slice of the text.
pub struct CellRows<'a> {
    /// An empty cell between two separators is an empty slice at its place.
    pub rows: Vec<Vec<&'a str>>,
    /// Whether `/`, `;` or brackets say where rows end, rather than just the lines.
    pub has_row_marks: bool,
    /// Whether it is a list of lists, in which even a single row is meant as one.
    pub is_nested: bool,
    cell_count: usize,
}

/// Whether `line` only rules off the rows of a drawn board: `+---+---+`.
pub fn is_ruling(line: &str) -> bool {
    let box_drawing = '─'..='╿';
    let is_stroke = |sign: char| "+-=".contains(sign) || box_drawing.contains(&sign);
    let is_only_drawing = line
        .chars()
        .all(|sign| is_stroke(sign) || " |".contains(sign));
    is_only_drawing && line.matches(is_stroke).count() >= 3
}

impl<'a> CellRows<'a> {
    /// Splits `lines`, which are slices of `text`.
    pub fn split(text: &str, lines: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut result = Self {
            rows: vec![Vec::new()],
            has_row_marks: false,
            is_nested: false,
            cell_count: 0,
        };
        let mut open_brackets = Vec::new();
        for line in lines.into_iter().filter(|line| !is_ruling(line)) {
            result.push_line(text, line, &mut open_brackets)?;
            // Within brackets a row may go on over several lines.
            if open_brackets.is_empty() {
                result.end_row();
            }
        }
        if let Some(bracket) = open_brackets.pop() {
            return Err(TextError::at(text, bracket, "this bracket is never closed"));
        }
        result.rows.retain(|row| !row.is_empty());
        Ok(result)
    }

    fn push_line(
        &mut self,
        text: &str,
        line: &'a str,
        open_brackets: &mut Vec<&'a str>,
    ) -> Result<()> {
        let semicolon_ends_row = has_semicolons_between_rows(line);
        // `#N/A` is one cell.
        let slash_ends_row = !line.contains('#');
        let is_mark = |sign: char| match sign {
            ';' => semicolon_ends_row,
            '/' => slash_ends_row,
            _ => BRACKETS.contains(&sign),
        };
        for piece in line.split_inclusive(is_mark) {
            let content = piece.trim_end_matches(is_mark);
            self.push_cells(text, content)?;
            let mark = &piece[content.len()..];
            if !mark.is_empty() {
                track_bracket(text, mark, open_brackets)?;
                self.has_row_marks = true;
                self.is_nested |= open_brackets.len() == MAX_NESTING;
                self.end_row();
            }
        }
        Ok(())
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
                    for tile in cell.split('-') {
                        self.push(text, tile)?;
                    }
                }
                Ok(cell) => self.push(text, cell)?,
            }
        }
        Ok(())
    }

    fn push(&mut self, text: &str, cell: &'a str) -> Result<()> {
        self.cell_count += 1;
        if self.cell_count > MAX_CELLS {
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

/// Opens or closes a bracket, if `mark` is one.
fn track_bracket<'a>(text: &str, mark: &'a str, open_brackets: &mut Vec<&'a str>) -> Result<()> {
    if mark.starts_with(['[', '(', '{']) {
        if open_brackets.len() == MAX_NESTING {
            return Err(TextError::at(text, mark, "the list is nested too deep"));
        }
        open_brackets.push(mark);
    } else if mark.starts_with([']', ')', '}']) {
        if open_brackets.is_empty() {
            return Err(TextError::at(text, mark, "this bracket closes nothing"));
        }
        open_brackets.pop();
    }
    Ok(())
}

/// Semicolons separate rows where the cells have another separator, as in `1,2;3,0`. In `1;2;3`
/// they separate cells.
fn has_semicolons_between_rows(line: &str) -> bool {
    let mut parts = line.split(';').filter(|part| !is_blank(part));
    let Some(first) = parts.next() else {
        return false;
    };
    parts.next().is_some() && cells(first).nth(1).is_some()
}

/// `4-1-3`, but not `-1`, nor `1-3` and `23415-768`, in which the dash is the blank.
fn has_dashes_between_tiles(cell: &str) -> bool {
    cell.matches('-').count() >= 2 && !cell.split('-').any(str::is_empty)
}
