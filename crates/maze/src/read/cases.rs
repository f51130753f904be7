//! Several mazes in one input, as contests give them.

use std::fmt;
use std::io::{self, Read};

use breadth_text::{Line, LineError, Lines, TextError, is_blank, is_fence, is_title};

use super::error::ReadError;
use super::format::{self, Format};
use super::options::ReadOptions;
use super::text::{self, Legend, cells_in, has_digit_above_one, is_numeric, numbers_in};
use crate::Maze;

type Result<T> = std::result::Result<T, LineError>;

/// The lines of numbers, such as its ends, that a grid of characters may have below its header.
const MAX_LINES_OF_NUMBERS: usize = 4;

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
    read: u64,
    has_headers: bool,
    /// Whether a blank line came before the last line of data.
    follows_blank: bool,
    /// The first line that belongs to no case. It gets no answer, which would shift the others, but
    /// an error at the end.
    stray: Option<usize>,
    has_ended: bool,
}

/// The lines of one case.
struct Block {
    first_line: usize,
    text: String,
}

impl Block {
    fn push(&mut self, line: &Line) -> Result<()> {
        if self.text.len() + line.text.len() > Maze::MAX_BYTES {
            return Err(LineError::Text(TextError::on_line(
                self.first_line,
                "the maze is past the limit of 1 GiB",
            )));
        }
        self.text.push_str(&line.text);
        self.text.push('\n');
        Ok(())
    }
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
        let mut block = Block {
            first_line: line,
            text: String::new(),
        };
        block.push(&first)?;
        match self.size_in(&numbers) {
            Some(size) => {
                self.has_headers = true;
                self.take_rows(size, &mut block)?;
            }
            None if self.has_headers && !self.follows_blank => {
                self.stray.get_or_insert(line);
                self.skip_to_header()?;
                return Ok(None);
            }
            None => self.take_paragraph(&mut block)?,
        }
        self.read += 1;
        let mut maze = text::read(&block.text, &self.options)
            .map_err(|error| ReadError(error.from_line(line)));
        if let (Ok(maze), Some(count)) = (
            &mut maze,
            self.count.filter(|count| self.read - 1 == *count),
        ) {
            maze.notes.push(format!(
                "there are more cases than the {count} that the first line gives"
            ));
        }
        Ok(Some(Case { line, maze }))
    }

    /// The next line that is neither blank nor a title such as `Case 1:`.
    fn next_data_line(&mut self) -> Result<Option<Line>> {
        let signs = self.options.signs();
        let is_data = |sign: char| {
            sign.is_ascii_digit() || "#.SEGABsegab".contains(sign) || signs.contains(sign)
        };
        self.follows_blank = false;
        while let Some(line) = self.lines.next_line()? {
            if !is_blank(&line.text) && !is_title(&line.text, is_data) {
                return Ok(Some(line));
            }
            self.follows_blank = true;
        }
        Ok(None)
    }

    fn end(&mut self) -> Result<Option<Case>> {
        self.has_ended = true;
        if let Some(line) = self.stray {
            let message = "expected a header `rows cols`: has the maze above a row too many, or a line with its ends?";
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
        let width = cells_in(&next.text);
        let is_binary = |line: &Line| !has_digit_above_one(&line.text);
        let is_header = numbers_in(&next.text)
            .is_some_and(|numbers| !numbers.contains(&0) || numbers.len() > 2);
        let is_square = width as u64 == number && (is_binary(&next) || !is_header);
        let is_row = width == first.text.trim().len() && is_binary(first) && is_binary(&next);
        self.lines.put_back(next);
        self.count = Some(number).filter(|_| !is_square && !is_row);
        Ok(self.count.is_some())
    }

    /// The rows and columns, if a line of `numbers` is a header.
    fn size_in(&self, numbers: &[u64]) -> Option<(u64, u64)> {
        let is_binary = |number: &u64| !has_digit_above_one(&number.to_string());
        let is_expected = self.has_headers || self.count.is_some();
        match *numbers {
            [side] if !is_binary(&side) || (self.has_headers && (1..=11).contains(&side)) => {
                Some((side, side))
            }
            [rows, cols] if rows.min(cols) > 0 && (is_expected || rows.max(cols) > 1) => {
                Some((rows, cols))
            }
            [rows, cols, ..] if rows.min(cols) > 1 => Some((rows, cols)),
            _ => None,
        }
    }

    /// Takes the lines that a header announces. It stops early at another header, so that a short
    /// case costs only its own answer.
    fn take_rows(&mut self, (rows, cols): (u64, u64), block: &mut Block) -> Result<()> {
        let legend = Legend::new(&self.options, &self.options.signs()).map_err(LineError::Text)?;
        let mut lines_of_numbers = 0;
        let mut cells = 0;
        while let Some(line) = self.lines.next_line()? {
            let could_be_header = self.is_header_not_row(&line.text, &legend, cols);
            let width = cells_in(&line.text) as u64;
            if is_blank(&line.text) {
                block.push(&line)?;
            } else if cells == 0 && could_be_header && lines_of_numbers < MAX_LINES_OF_NUMBERS {
                lines_of_numbers += 1;
                block.push(&line)?;
            } else if could_be_header || is_fence(&line.text) {
                self.lines.put_back(line);
                break;
            } else if cells == 0 && !is_numeric(&legend, &line.text) {
                let is_width_first = width != cols
                    && line.text.trim_end().chars().count() as u64 == rows
                    && width > 1;
                let is_width_first = is_width_first && line.text.chars().count() as u64 != cols;
                self.lines.put_back(line);
                return self.take_lines(
                    if is_width_first {
                        (cols, rows)
                    } else {
                        (rows, cols)
                    },
                    block,
                );
            } else {
                cells += width;
                block.push(&line)?;
                if cells >= rows.saturating_mul(cols) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn is_header_not_row(&self, line: &str, legend: &Legend, cols: u64) -> bool {
        let Some(numbers) = numbers_in(line) else {
            return false;
        };
        let has_no_cell =
            line.contains(|sign: char| sign.is_ascii_digit() && legend.digit(sign).is_none());
        let is_other_width = numbers.len() == 2 && cells_in(line) as u64 != cols;
        let is_typing_error = numbers.len() != 2 && cells_in(line) as u64 == cols;
        (has_no_cell && !is_typing_error)
            || (is_other_width && numbers.iter().any(|&number| number > 1))
    }

    /// Takes so many rows of characters.
    fn take_lines(&mut self, (rows, cols): (u64, u64), block: &mut Block) -> Result<()> {
        let mut taken = 0;
        while taken < rows {
            let Some(line) = self.lines.next_line()? else {
                break;
            };
            let is_header = |numbers: Vec<u64>| {
                numbers.len() == 2 && (cols != 2 || numbers.iter().any(|&side| side > 1))
            };
            if numbers_in(&line.text).is_some_and(is_header) {
                self.lines.put_back(line);
                break;
            }
            taken += u64::from(!line.text.is_empty());
            block.push(&line)?;
        }
        Ok(())
    }

    fn take_paragraph(&mut self, block: &mut Block) -> Result<()> {
        while let Some(line) = self.lines.next_line()? {
            if line.text.is_empty() {
                self.lines.put_back(line);
                break;
            }
            block.push(&line)?;
        }
        Ok(())
    }

    fn skip_to_header(&mut self) -> Result<()> {
        while let Some(line) = self.lines.next_line()? {
            let is_size =
                |numbers: Vec<u64>| numbers.len() == 2 && numbers.iter().any(|&number| number > 1);
            if numbers_in(&line.text).is_some_and(is_size) {
                self.lines.put_back(line);
                break;
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Cases<R> {
    type Item = io::Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            if let Some(case) = self.next_case().map_err(io::Error::from).transpose() {
                self.has_ended |= case.is_err();
                return Some(case);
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
