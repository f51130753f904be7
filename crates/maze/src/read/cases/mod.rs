//! Several mazes in one input, as contests give them.

mod case_text;
mod cost_cases;

use std::fmt;
use std::io::{self, Read};

use breadth_text::{Line, LineError, Lines, TextError, is_blank, is_title};

use case_text::CaseText;
use cost_cases::LoneNumber;

use super::error::ReadError;
use super::format::{self, Format};
use super::options::ReadOptions;
use super::text::{self, Legend, cells_in, has_digit_above_one, numbers_in};
use crate::Maze;

type Result<T> = std::result::Result<T, LineError>;

/// The signs that make a line a row and not a title, beside digits and those that are named.
const USUAL_SIGNS: &str = "#.SEGABsegab";
/// Among mazes with headers, a lone 1, 10 or 11 is the side of a square one, and not a row.
const MAX_SIDE_LIKE_A_ROW: u64 = 11;

/// One maze of a batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// The maze, or what is wrong with it.
    pub maze: std::result::Result<Maze, ReadError>,
}

/// The mazes of a batch of any length, each read as soon as its last row has arrived.
///
/// A count may come first. Each maze has a header `rows cols`, and `0 0` ends the batch. Mazes
/// without headers are parted by blank lines. An `Err` ends the cases; its kind is `InvalidData` if
/// the input is no text, if a maze is past the limit, or, after the last case, if some lines
/// belonged to none.
///
/// ```
/// use breadth_maze::{Cases, ReadOptions};
///
/// let input = "2\n1 3\nS.E\n2 2\n0 1\n0 0\n";
/// let cases = Cases::new(input.as_bytes(), ReadOptions::new());
/// let lines: Vec<usize> = cases.map(|case| case.unwrap().line).collect();
/// assert_eq!(lines, [2, 4]);
/// ```
pub struct Cases<R> {
    lines: Lines<R>,
    options: ReadOptions,
    /// The number of cases that the input announced.
    count: Option<u64>,
    /// The number of cases so far.
    read: u64,
    has_headers: bool,
    /// Whether a blank line came before the last line of data.
    follows_blank: bool,
    /// The first line that belongs to no case. It gets no answer, which would shift the others, but
    /// an error at the end.
    stray: Option<usize>,
    has_ended: bool,
}

impl<R: Read> Cases<R> {
    /// Each maze is read with `options`.
    pub fn new(input: R, options: ReadOptions) -> Self {
        let lines = Lines::new(input, Maze::MAX_BYTES, &options.signs());
        Self {
            lines,
            options,
            count: None,
            read: 0,
            has_headers: false,
            follows_blank: false,
            stray: None,
            has_ended: false,
        }
    }

    /// `None` at the end, and after stray lines.
    fn next_case(&mut self) -> Result<Option<Case>> {
        let Some(mut first) = self.next_data_line()? else {
            return self.end();
        };
        if self.read == 0 && !matches!(format::of(first.text.as_bytes()), Format::Text) {
            return Err(LineError::Text(TextError::new(
                "only text can hold several cases",
            )));
        }
        if self.read == 0 && self.take_as_count(&first)? {
            let Some(next) = self.next_data_line()? else {
                return self.end();
            };
            first = next;
        }
        let numbers = numbers_in(&first.text).unwrap_or_default();
        if self.has_headers && matches!(numbers[..], [0] | [0, 0]) {
            return self.end();
        }

        let line = first.number;
        let mut case = CaseText::new(&first)?;
        let has_digit_costs = self.options.has_digit_costs;
        let size = if has_digit_costs {
            cost_cases::size_in(&mut self.lines, &first, self.has_headers)?
        } else {
            self.size_in(&numbers)
        };
        match size {
            Some((rows, cols)) if has_digit_costs => {
                self.has_headers = true;
                case.take_costs(&mut self.lines, rows, cols)?;
            }
            Some((rows, cols)) => {
                self.has_headers = true;
                let legend =
                    Legend::new(&self.options, &self.options.signs()).map_err(LineError::Text)?;
                case.take_rows(&mut self.lines, &legend, rows, cols)?;
            }
            None if self.has_headers && !self.follows_blank => {
                self.stray.get_or_insert(line);
                self.skip_to_header()?;
                return Ok(None);
            }
            None => case.take_paragraph(&mut self.lines)?,
        }

        let mut maze = text::read(case.text(), &self.options)
            .map_err(|error| ReadError(error.from_line(line)));
        if let Ok(maze) = &mut maze
            && self.count == Some(self.read)
        {
            let count = self.read;
            maze.notes.push(format!(
                "there are more cases than the {count} that the first line gives"
            ));
        }
        self.read += 1;
        Ok(Some(Case { line, maze }))
    }

    /// The next line that is neither blank nor a title such as `Case 1:`.
    fn next_data_line(&mut self) -> Result<Option<Line>> {
        let signs = self.options.signs();
        let is_data = |sign: char| {
            sign.is_ascii_digit() || USUAL_SIGNS.contains(sign) || signs.contains(sign)
        };
        self.follows_blank = false;
        while let Some(line) = self.lines.next_line()? {
            // A row of terrain may look like a word, or be all commas.
            let has_cost = |sign: char| sign != ' ' && self.options.has_cost_for(sign);
            let is_cell = |sign: char| sign == ' ' || is_data(sign);
            let is_terrain = line.text.contains(has_cost) && line.text.chars().all(is_cell);
            if is_terrain || (!is_blank(&line.text) && !is_title(&line.text, is_data)) {
                return Ok(Some(line));
            }
            self.follows_blank = true;
        }
        Ok(None)
    }

    /// Ends the batch, with an error or a last case if its lines did not add up.
    fn end(&mut self) -> Result<Option<Case>> {
        self.has_ended = true;
        if let Some(line) = self.stray {
            let message = "expected a header `rows cols`: has the maze above a row too many, \
                           or a line with its ends?";
            return Err(LineError::Text(TextError::on_line(line, message)));
        }
        let Some(count) = self.count.filter(|&count| count > self.read) else {
            return Ok(None);
        };
        let line = self.lines.number();
        let message = format!(
            "the first line gives {count} cases, but only {} follow",
            self.read
        );
        Ok(Some(Case {
            line,
            maze: Err(ReadError(TextError::on_line(line, message))),
        }))
    }

    /// Takes `first` for the count, unless it is the side of a square maze or a row of one.
    fn take_as_count(&mut self, first: &Line) -> Result<bool> {
        let Some(&[number]) = numbers_in(&first.text).as_deref() else {
            return Ok(false);
        };
        let Some(next) = self.next_data_line()? else {
            return Ok(false);
        };
        if self.options.has_digit_costs {
            self.lines.put_back(next);
            let is_count = cost_cases::tell(&mut self.lines, first, number)? == LoneNumber::Count;
            self.count = is_count.then_some(number);
            return Ok(is_count);
        }
        let width = cells_in(&next.text);
        let is_binary = |line: &Line| !has_digit_above_one(&line.text);
        let is_header = numbers_in(&next.text)
            .is_some_and(|numbers| !numbers.contains(&0) || numbers.len() > 2);
        let is_square = width as u64 == number && (is_binary(&next) || !is_header);
        let is_row = width == first.text.trim().len() && is_binary(first) && is_binary(&next);
        self.lines.put_back(next);
        let is_count = !is_square && !is_row;
        self.count = is_count.then_some(number);
        Ok(is_count)
    }

    fn skip_to_header(&mut self) -> Result<()> {
        while let Some(line) = self.lines.next_line()? {
            if let Some(&[rows, cols]) = numbers_in(&line.text).as_deref()
                && rows.max(cols) > 1
            {
                self.lines.put_back(line);
                break;
            }
        }
        Ok(())
    }

    /// The rows and columns, if a line of `numbers` is a header.
    fn size_in(&self, numbers: &[u64]) -> Option<(u64, u64)> {
        let is_expected = self.has_headers || self.count.is_some();
        let is_side = |number: u64| {
            let cannot_be_row = has_digit_above_one(&number.to_string());
            cannot_be_row || (self.has_headers && (1..=MAX_SIDE_LIKE_A_ROW).contains(&number))
        };
        match *numbers {
            [side] if is_side(side) => Some((side, side)),
            [rows, cols] if rows.min(cols) > 0 && (is_expected || rows.max(cols) > 1) => {
                Some((rows, cols))
            }
            [rows, cols, ..] if rows.min(cols) > 1 => Some((rows, cols)),
            _ => None,
        }
    }
}

impl<R: Read> Iterator for Cases<R> {
    type Item = io::Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            match self.next_case() {
                Ok(Some(case)) => return Some(Ok(case)),
                Ok(None) => {}
                Err(error) => {
                    self.has_ended = true;
                    return Some(Err(error.into()));
                }
            }
        }
        None
    }
}

impl<R> fmt::Debug for Cases<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cases")
            .field("options", &self.options)
            .field("read", &self.read)
            .finish_non_exhaustive()
    }
}
