//! What the text readers share: the meaning of characters, and a grid that grows row by row.

use breadth_text::{TextError, excerpt};

use super::{Form, Maze, Result};
use crate::bits::Bits;
use crate::{Cell, Grid};

/// The decoded file, and the characters that the user named as walls, if any.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub walls: &'a str,
}

impl<'a> Source<'a> {
    pub fn error<T>(&self, part: &str, message: impl Into<String>) -> Result<T> {
        Err(TextError::at(self.text, part, message))
    }

    pub fn error_after<T>(&self, part: &str, message: impl Into<String>) -> Result<T> {
        Err(TextError::after(self.text, part, message))
    }

    /// The text from the start of `part` on.
    pub fn rest_from(&self, part: &str) -> &'a str {
        &self.text[breadth_text::offset_in(self.text, part)..]
    }

    /// The text after `part`.
    pub fn rest_after(&self, part: &str) -> &'a str {
        &self.rest_from(part)[part.len()..]
    }

    pub fn names_wall(&self, character: char) -> bool {
        self.walls.chars().any(|wall| wall.eq_ignore_ascii_case(&character))
    }

    /// The error for the character that `part` begins with.
    pub fn unknown<T>(&self, part: &str, expected: &str) -> Result<T> {
        let character = part.chars().next().unwrap_or(' ');
        self.error(part, format!("unknown character {character:?}: expected {expected}"))
    }

    /// A cell of a separated row, or the error for an empty one.
    pub fn filled(&self, cell: std::result::Result<&'a str, &'a str>) -> Result<&'a str> {
        cell.or_else(|separator| self.error(separator, "a cell is empty"))
    }

    /// A spreadsheet that is pasted has two tabs round an empty cell, and skipping it would shift the rest.
    pub fn refuse_empty_tab_cell(&self, line: &str) -> Result<()> {
        let line = line.trim();
        line.find("\t\t").map_or(Ok(()), |at| self.error(&line[at + 1..], "a cell is empty"))
    }

    pub fn not_one_cell<T>(&self, cell: &str) -> Result<T> {
        self.error(cell, format!("`{}` is not one cell, as the others in its row are", excerpt(cell)))
    }
}

/// 0 for a start's marker and 1 for a goal's.
pub fn marker(character: char) -> Option<usize> {
    match character.to_ascii_uppercase() {
        'S' | 'A' => Some(0),
        'E' | 'G' | 'B' => Some(1),
        _ => None,
    }
}

/// `rows cols`, which the limit on cells allows.
#[derive(Clone, Copy)]
pub struct Header {
    pub rows: usize,
    pub cols: usize,
}

impl Header {
    pub fn new(source: Source, place: &str, rows: u64, cols: u64) -> Result<Self> {
        Grid::check_size(rows, cols).or_else(|error| source.error(place, error.to_string()))?;
        Ok(Self { rows: rows as usize, cols: cols as usize })
    }
}

/// Cells as they are read. Memory grows with the input, never with what a header claims.
pub struct Rows<'a> {
    pub source: Source<'a>,
    pub open: Bits,
    pub notes: Vec<String>,
    header: Option<Header>,
    /// The width, once it is known.
    cols: Option<usize>,
    rows: usize,
    markers: [Vec<usize>; 2],
}

impl<'a> Rows<'a> {
    pub fn new(source: Source<'a>, header: Option<Header>) -> Self {
        let cols = header.map(|header| header.cols);
        Self { source, open: Bits::new(), notes: Vec::new(), header, cols, rows: 0, markers: Default::default() }
    }

    /// Adds an open cell if `character` is a marker, and says whether it is.
    pub fn push_marker(&mut self, character: char) -> bool {
        let Some(end) = marker(character) else { return false };
        self.markers[end].push(self.open.len());
        self.open.push(true);
        true
    }

    /// Ends the row that `line` holds.
    pub fn end_row(&mut self, line: &str) -> Result<()> {
        let found = self.open.len() - self.rows * self.cols.unwrap_or(0);
        let cols = *self.cols.get_or_insert(found);
        self.rows += 1;
        if let Some(header) = self.header.filter(|header| self.rows > header.rows) {
            self.source.error(line, format!("more rows than the {} that the header gives", header.rows))
        } else if found != cols {
            let expected = if self.header.is_some() { "the header gives" } else { "the first has" };
            self.source.error_after(line, format!("ragged rows: this row has {found} cells, but {expected} {cols}"))
        } else {
            Header::new(self.source, line, self.rows as u64, cols as u64).map(drop)
        }
    }

    pub fn finish(self, form: Form) -> Result<Maze> {
        let text = self.source.text;
        if let Some(header) = self.header.filter(|header| self.rows < header.rows) {
            return self
                .source
                .error_after(text, format!("the header gives {} rows, but only {} follow", header.rows, self.rows));
        }
        let Some(cols) = self.cols else { return self.source.error_after(text, "the maze has no rows") };
        let grid = Grid::from_bits(cols, self.open);
        let markers = self
            .markers
            .map(|indices| indices.into_iter().map(|index| grid.cell_at(index as u32)).collect::<Vec<Cell>>());
        Ok(Maze { notes: self.notes, ..Maze::new(grid, form, markers) })
    }
}
