//! A grid that grows row by row.

use super::legend::Meaning;
use super::source::Source;
use crate::bits::Bits;
use crate::read::error::Result;
use crate::{Costs, Form, Grid, Maze};

/// The error for a blank line among the rows.
pub const PARTED: &str =
    "a blank line separates the rows: is this a second maze, or is a row missing?";

/// `rows cols`, which the limit on cells allows.
#[derive(Clone, Copy)]
pub struct Header {
    pub rows: usize,
    pub cols: usize,
}

impl Header {
    pub fn new(source: Source, place: &str, rows: u64, cols: u64) -> Result<Self> {
        Grid::check_size(rows, cols).or_else(|error| source.error(place, error.to_string()))?;
        Ok(Self {
            rows: rows as usize,
            cols: cols as usize,
        })
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    fn promise(self) -> String {
        let Self { rows, cols } = self;
        format!("the header gives {rows}×{cols} = {} cells", self.area())
    }
}

/// Cells as they are read. Memory grows with the input, never with what a header claims.
pub struct Rows<'a> {
    pub source: Source<'a>,
    pub open: Bits,
    pub notes: Vec<String>,
    /// Empty if no costs are read.
    costs: Vec<u32>,
    header: Option<Header>,
    /// The width, once it is known.
    cols: Option<usize>,
    rows: usize,
    /// The starts and the goals, as indices into `open`.
    markers: [Vec<usize>; 2],
}

impl<'a> Rows<'a> {
    pub fn new(source: Source<'a>, header: Option<Header>) -> Self {
        let cols = header.map(|header| header.cols);
        Self {
            source,
            open: Bits::new(),
            notes: Vec::new(),
            costs: Vec::new(),
            header,
            cols,
            rows: 0,
            markers: Default::default(),
        }
    }

    /// Adds the cell that `sign` stands for.
    #[inline(always)]
    pub fn push(&mut self, sign: char, cell: Meaning) {
        match &self.source.legend.prices {
            Some(prices) => {
                let is_marker = matches!(cell, Meaning::Marker(_));
                self.push_at_cost(cell, prices.of(sign, is_marker));
            }
            None => self.push_meaning(cell),
        }
    }

    #[inline]
    pub fn push_at_cost(&mut self, cell: Meaning, cost: u32) {
        // Too many cells are refused at the end of their line, which may be far away.
        if self.costs.len() < Grid::MAX_CELLS {
            self.costs.push(cost);
        }
        self.push_meaning(cell);
    }

    #[inline(always)]
    fn push_meaning(&mut self, cell: Meaning) {
        if let Meaning::Marker(end) = cell {
            self.markers[end].push(self.open.len());
        }
        self.open.push(cell != Meaning::Wall);
    }

    /// Adds a cell for each character of `row`.
    pub fn push_characters(&mut self, row: &str) -> Result<()> {
        const EXPECTED: &str = "# (wall), . or a space (open), S or A (start), or E, G or B \
                                (goal); --wall, --open, --start and --goal name others, \
                                and --costs gives them a cost";
        for (at, character) in row.char_indices() {
            match self.source.legend.character(character) {
                Some(cell) => self.push(character, cell),
                None => return self.source.unknown(&row[at..], EXPECTED),
            }
        }
        Ok(())
    }

    /// Ends the row that `line` holds.
    pub fn end_row(&mut self, line: &str) -> Result<()> {
        let found = self.open.len() - self.rows * self.cols.unwrap_or(0);
        let cols = *self.cols.get_or_insert(found);
        self.rows += 1;
        if let Some(Header { rows, .. }) = self.header
            && self.rows > rows
        {
            let message = format!("more rows than the {rows} that the header gives");
            return self.source.error(line, message);
        }
        if found != cols {
            let expected = match self.header {
                Some(_) => "the header gives",
                None => "the first has",
            };
            let message = format!("ragged rows: this row has {found} cells, but {expected} {cols}");
            return self.source.error_after(line, message);
        }
        // The grid so far must be within the limit on cells.
        Header::new(self.source, line, self.rows as u64, cols as u64)?;
        Ok(())
    }

    /// The maze, after the last [`end_row`](Self::end_row).
    pub fn finish(self, form: Form) -> Result<Maze> {
        let text = self.source.text;
        if let Some(header) = self.header
            && self.rows < header.rows
        {
            let message = format!(
                "the header gives {} rows, but only {} follow",
                header.rows, self.rows
            );
            return self.source.error_after(text, message);
        }
        match self.cols {
            Some(cols) => Ok(self.cut_into_rows(cols, form)),
            None => self.source.error_after(text, "the maze has no rows"),
        }
    }

    /// Refuses the cell at `place`, if with it there are more than `header` gives.
    #[inline]
    pub fn check_room(&self, header: Header, place: &str) -> Result<()> {
        if self.open.len() > header.area() {
            let message = format!("too many cells: {}", header.promise());
            return self.source.error(place, message);
        }
        Ok(())
    }

    /// The maze of `header`, whatever lines its cells stood on.
    pub fn finish_judge(self, header: Header) -> Result<Maze> {
        let found = self.open.len();
        if found < header.area() {
            let message = format!(
                "too few cells: {}, but only {found} follow",
                header.promise()
            );
            return self.source.error_after(self.source.text, message);
        }
        Ok(self.cut_into_rows(header.cols, Form::Judge))
    }

    fn cut_into_rows(self, cols: usize, form: Form) -> Maze {
        let has_costs = !self.costs.is_empty();
        let grid = Grid::from_bits(cols, self.open);
        let cell_at = |index: usize| grid.cell_at(index as u32);
        let markers = self
            .markers
            .map(|indices| indices.into_iter().map(cell_at).collect());
        Maze {
            notes: self.notes,
            costs: has_costs.then(|| Costs::from_values(cols, self.costs)),
            ..Maze::new(grid, form, markers)
        }
    }
}
