//! Gathering the lines of one case, without waiting for any line of the next.

use std::io::Read;

use breadth_text::{Line, LineError, Lines, TextError, is_blank, is_fence};

use super::cost_cases;
use crate::Maze;
use crate::read::text::{Legend, cells_in, is_numeric, numbers_in};

type Result<T> = std::result::Result<T, LineError>;

/// The lines of numbers, such as its ends, that a grid of characters may have below its header.
const MAX_LINES_OF_NUMBERS: usize = 4;

pub struct CaseText {
    first_line: usize,
    text: String,
}

impl CaseText {
    pub fn new(first: &Line) -> Result<Self> {
        let mut case = Self {
            first_line: first.number,
            text: String::new(),
        };
        case.push(first)?;
        Ok(case)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn push(&mut self, line: &Line) -> Result<()> {
        if self.text.len() + line.text.len() > Maze::MAX_BYTES {
            let error = TextError::on_line(self.first_line, "the maze is past the limit of 1 GiB");
            return Err(LineError::Text(error));
        }
        self.text.push_str(&line.text);
        self.text.push('\n');
        Ok(())
    }

    /// Takes the lines that a header announces. It stops early at another header, so that a short
    /// case costs only its own answer.
    ///
    /// Digits are counted cell by cell, since the judge form may set them out in any way.
    /// Characters are counted row by row.
    pub fn take_rows(
        &mut self,
        lines: &mut Lines<impl Read>,
        legend: &Legend,
        rows: u64,
        cols: u64,
    ) -> Result<()> {
        let mut lines_of_numbers = 0;
        let mut cells = 0;
        while let Some(line) = lines.next_line()? {
            let could_be_header = is_header_not_row(&line.text, legend, cols);
            let has_cost = |sign: char| sign != ' ' && legend.has_cost(sign);
            if is_blank(&line.text) && !line.text.contains(has_cost) {
                self.push(&line)?;
            } else if cells == 0 && could_be_header && lines_of_numbers < MAX_LINES_OF_NUMBERS {
                lines_of_numbers += 1;
                self.push(&line)?;
            } else if could_be_header || is_fence(&line.text) {
                lines.put_back(line);
                break;
            } else if cells == 0 && !is_numeric(legend, &line.text) {
                let is_width_first = fits_only_swapped(&line.text, rows, cols);
                lines.put_back(line);
                return if is_width_first {
                    self.take_character_rows(lines, cols, rows)
                } else {
                    self.take_character_rows(lines, rows, cols)
                };
            } else {
                cells += cells_in(&line.text) as u64;
                self.push(&line)?;
                if cells >= rows.saturating_mul(cols) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes as many costs as a header announces. It stops early at a line of two numbers below
    /// whole rows of another width, which is the next header.
    pub fn take_costs(&mut self, lines: &mut Lines<impl Read>, rows: u64, cols: u64) -> Result<()> {
        let mut cells = 0;
        let mut are_whole_rows = true;
        while cells < rows.saturating_mul(cols)
            && let Some(line) = lines.next_line()?
        {
            let width = cost_cases::cells_in(&line.text, cols);
            let is_pair = numbers_in(&line.text).is_some_and(|numbers| numbers.len() == 2);
            let is_header = is_pair && cols != 2 && cells > 0 && are_whole_rows;
            if is_header || is_fence(&line.text) {
                lines.put_back(line);
                break;
            }
            are_whole_rows &= width == 0 || width == cols;
            cells += width;
            self.push(&line)?;
        }
        Ok(())
    }

    fn take_character_rows(
        &mut self,
        lines: &mut Lines<impl Read>,
        rows: u64,
        cols: u64,
    ) -> Result<()> {
        let mut taken = 0;
        while taken < rows
            && let Some(line) = lines.next_line()?
        {
            // Two numbers are a header, unless they may be a row of two cells.
            if let Some(&[first, second]) = numbers_in(&line.text).as_deref()
                && (cols != 2 || first.max(second) > 1)
            {
                lines.put_back(line);
                break;
            }
            if !line.text.is_empty() {
                taken += 1;
            }
            self.push(&line)?;
        }
        Ok(())
    }

    /// Takes the lines up to the next empty one.
    pub fn take_paragraph(&mut self, lines: &mut Lines<impl Read>) -> Result<()> {
        while let Some(line) = lines.next_line()? {
            if line.text.is_empty() {
                lines.put_back(line);
                break;
            }
            self.push(&line)?;
        }
        Ok(())
    }
}

/// Whether `line` is numbers that cannot be a row of `cols` cells.
fn is_header_not_row(line: &str, legend: &Legend, cols: u64) -> bool {
    let Some(numbers) = numbers_in(line) else {
        return false;
    };
    let has_unknown_digit =
        line.contains(|sign: char| sign.is_ascii_digit() && legend.digit(sign).is_none());
    let is_as_wide = cells_in(line) as u64 == cols;
    match numbers[..] {
        [first, second] => has_unknown_digit || (!is_as_wide && first.max(second) > 1),
        // In a line as wide as a row, an unknown digit is a typing error.
        _ => has_unknown_digit && !is_as_wide,
    }
}

/// Whether a row of characters is as wide as the header's first number, and in no way as wide as
/// its second.
fn fits_only_swapped(line: &str, rows: u64, cols: u64) -> bool {
    let cells = cells_in(line) as u64;
    let width = line.chars().count() as u64;
    let trimmed_width = line.trim_end().chars().count() as u64;
    trimmed_width == rows && cells > 1 && cells != cols && width != cols
}
