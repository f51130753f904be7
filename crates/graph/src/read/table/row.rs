//! Lines that are split into cells, and what can be said of the columns of a sample.

use std::collections::{BTreeMap, HashSet};

use breadth_text::{spreadsheet_error, whole_number};

use crate::read::line::{Cell, Line, Separator, masked};

/// Cells past so many are not looked at. A row that has them is refused as too wide.
pub const MAX_COLUMNS: usize = 1000;
/// So many columns are compared with each other.
const MAX_COMPARED: usize = 30;

/// A line of a sample.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Cell<'a>>,
    /// What networkx wrote between braces.
    pub attributes: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn all(lines: &[Line<'a>], separator: Separator) -> Vec<Self> {
        let row = |&line| {
            let mut cells = Vec::new();
            let attributes = split_row(line, separator, &mut cells);
            Self {
                line,
                cells,
                attributes,
            }
        };
        lines.iter().map(row).collect()
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// The cell in `column`, unless it is empty.
    pub fn cell(&self, column: usize) -> Option<&Cell<'a>> {
        self.cells.get(column).filter(|cell| !cell.is_empty())
    }
}

/// Puts the cells of `line` in `cells`, without empty ones at the end, and returns its attributes.
pub fn split_row<'a>(
    line: Line<'a>,
    separator: Separator,
    cells: &mut Vec<Cell<'a>>,
) -> Option<&'a str> {
    let (line, attributes) = line.without_attributes();
    cells.clear();
    cells.extend(separator.split(line.text).take(MAX_COLUMNS + 1));
    while cells.last().is_some_and(Cell::is_empty) {
        cells.pop();
    }
    if separator == Separator::Spaces {
        tidy_words(cells);
    }
    // Numbers are plain to read whatever parts them, as in `3 2` above `1,2`.
    if let [only] = cells[..]
        && !only.is_quoted()
        && let Some(numbers) = whole_numbers(only.text)
    {
        *cells = numbers;
    }
    attributes
}

/// Drops a comment after the names, and the colon of `a b: 5`.
fn tidy_words(cells: &mut Vec<Cell>) {
    let is_comment = |cell: &Cell| {
        let is_bad_cell = spreadsheet_error(cell.text).is_some();
        cell.text.starts_with(['#', '%']) && !cell.is_quoted() && !is_bad_cell
    };
    if let Some(further) = cells.iter().skip(2).position(is_comment) {
        cells.truncate(2 + further);
    }
    if let [_, target, weight] = &mut cells[..]
        && let Some(name) = target.text.strip_suffix(':')
        && !name.contains(':')
        && weight.is_number()
    {
        target.text = name;
    }
}

fn whole_numbers(text: &str) -> Option<Vec<Cell<'_>>> {
    let number = |cell: Result<_, _>| {
        let cell = Cell::bare(cell.ok()?);
        cell.whole_number().map(|_| cell)
    };
    breadth_text::cells(text)
        .take(MAX_COLUMNS + 1)
        .map(number)
        .collect()
}

/// Questions about the rows of a sample.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'r, 'a>(pub &'r [Row<'a>]);

impl<'r, 'a> Rows<'r, 'a> {
    /// The most common number of cells. Of two that are as common, it is the larger.
    pub fn width(self) -> usize {
        let mut counts = BTreeMap::new();
        for row in self.0 {
            *counts.entry(row.cells.len()).or_insert(0) += 1;
        }
        let usual = counts.into_iter().max_by_key(|&(_, count)| count);
        usual.map_or(0, |(width, _)| width)
    }

    /// The cells of `column` that are not empty.
    pub fn column(self, column: usize) -> impl Iterator<Item = &'r Cell<'a>> + Clone {
        self.0.iter().filter_map(move |row| row.cell(column))
    }

    /// The different texts in `columns`.
    pub fn names(self, columns: impl IntoIterator<Item = usize>) -> HashSet<&'a str> {
        let cells = columns.into_iter().flat_map(|column| self.column(column));
        cells.map(|cell| cell.text).collect()
    }

    /// The first two columns of words that have names in common. One that repeats a name of the
    /// same row, such as the winner of a match, does not count.
    pub fn columns_that_share_names(self) -> Option<[usize; 2]> {
        let words_in = |column| -> HashSet<&str> {
            let cells = self.column(column).filter(|cell| cell.is_word());
            cells.map(|cell| cell.text).collect()
        };
        let words: Vec<_> = (0..self.width().min(MAX_COMPARED)).map(words_in).collect();
        let mut pairs =
            (0..words.len()).flat_map(|right| (0..right).map(move |left| [left, right]));
        pairs.find(|&[left, right]| {
            let repeats = |row: &Row| row.cell(left).is_some() && row.cell(left) == row.cell(right);
            !words[left].is_disjoint(&words[right]) && !self.0.iter().any(repeats)
        })
    }

    /// The first two cells of each row, apart from repeats of `row`.
    pub fn names_beside(self, row: &Row) -> HashSet<&'a str> {
        let others = self
            .0
            .iter()
            .filter(|other| other.line.text != row.line.text);
        let cells = others.flat_map(|other| other.filled().take(2));
        cells.map(|cell| cell.text).collect()
    }

    /// Whether more than a quarter of the rows differ from the usual width.
    pub fn are_ragged(self) -> bool {
        let width = self.width();
        let others = self.0.iter().filter(|row| row.cells.len() != width);
        others.count() * 4 > self.0.len()
    }

    /// The number of cells with the empty ones at the end, if a spreadsheet made it the same in all
    /// rows.
    pub fn padded_width(self, separator: Separator) -> Option<usize> {
        let Separator::Any(delimiters) = separator else {
            return None;
        };
        let width = |row: &Row| masked(row.line.whole).matches(delimiters).count() + 1;
        let widest = self.0.iter().max_by_key(|row| row.cells.len())?.cells.len();
        self.0
            .iter()
            .all(|row| width(row) == widest)
            .then_some(widest)
    }

    /// The first two columns that are in use.
    pub fn first_columns(self) -> [usize; 2] {
        let is_used = |&column: &usize| self.column(column).next().is_some();
        let mut used = (0..self.width()).filter(is_used);
        let first = used.next().unwrap_or(0);
        [first, used.next().unwrap_or(first + 1)]
    }

    /// Whether `test` holds for more than half of the cells in `column`.
    pub fn is_mostly(self, column: usize, test: impl Fn(&Cell) -> bool) -> bool {
        let cells = self.column(column).filter(|cell| !cell.is_placeholder());
        cells.clone().filter(|cell| test(cell)).count() * 2 > cells.count()
    }

    pub fn is_numeric(self, column: usize) -> bool {
        self.is_mostly(column, |cell| cell.is_number())
    }

    /// Whether at least a third of `column` are numbers, so that the rest may be mistakes.
    pub fn has_numbers(self, column: usize) -> bool {
        let cells = self.column(column).filter(|cell| !cell.is_placeholder());
        let is_amount = |cell: &&Cell| cell.without_currency(cell.currency()).is_number();
        let numbers = cells.clone().filter(is_amount).count();
        numbers > 0 && numbers * 3 >= cells.count()
    }

    /// Whether `column` has whole numbers that rise from row to row, as the labels of rows do.
    pub fn is_rising(self, column: usize) -> bool {
        // R writes `[2,]`, and people write `2.` or `2)`.
        let number = |row: &Row| {
            whole_number(
                row.cell(column)?
                    .text
                    .trim_matches(['[', ']', ',', '.', ')']),
            )
        };
        let numbers = self.0.iter().map(number);
        let numbers: Option<Vec<u64>> = numbers.collect();
        numbers.is_some_and(|numbers| !numbers.is_empty() && numbers.is_sorted_by(|a, b| a < b))
    }
}
