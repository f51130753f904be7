//! Cutting a batch into the lines of each board.
//!
//! Another program may write one board and wait for the answer. So the splitter reads ahead only
//! where the lines so far leave the board's end open.

use std::io::Read;

use breadth_text::{Line, LineError, Lines, cells, skipped_title};

use super::block::{Block, OpenBlock};
use super::line::{is_size_line, lone_number, stated_size, width_of};
use crate::model::Size;
use crate::read::board::{is_empty_line, is_heading};

type Result<T> = std::result::Result<T, LineError>;

/// A board of 100×100 takes 50 kB.
const MAX_LINE_BYTES: usize = 16 << 20;
/// Enough for the largest board with one tile on every second line.
const MAX_BOARD_LINES: usize = 2 * Size::MAX_SIDE * Size::MAX_SIDE;
/// From here on a lone number is no count of boards, but tiles that are run together.
const COUNT_LIMIT: u64 = 10_000_000;

pub struct Splitter<R> {
    lines: Lines<R>,
    is_each_line: bool,
    /// Whether the first line of data has been seen.
    has_begun: bool,
    announced_count: Option<u64>,
}

impl<R: Read> Splitter<R> {
    /// For one board a line.
    pub fn each_line(input: R) -> Self {
        Self {
            is_each_line: true,
            ..Self::cases(input)
        }
    }

    /// For boards of any number of lines.
    pub fn cases(input: R) -> Self {
        Self {
            lines: Lines::new(input, MAX_LINE_BYTES, ""),
            is_each_line: false,
            has_begun: false,
            announced_count: None,
        }
    }

    /// The number of boards, if the first line gave it.
    pub fn announced_count(&self) -> Option<u64> {
        self.announced_count
    }

    /// The number of the last line read.
    pub fn line_number(&self) -> usize {
        self.lines.number()
    }

    /// The lines of the next board, which must have the size `expected` if that is given.
    pub fn next_block(
        &mut self,
        expected: Option<Size>,
        note: &mut dyn FnMut(String),
    ) -> Result<Option<Block>> {
        let Some(mut first) = self.next_data_line(note)? else {
            return Ok(None);
        };
        let is_first_board = !self.has_begun;
        self.has_begun = true;
        if self.is_each_line {
            return Ok(Some(Block {
                first_line: first.number,
                text: first.text,
            }));
        }

        if is_first_board && self.take_as_count(&first, expected, note)? {
            let Some(next) = self.next_data_line(note)? else {
                return Ok(None);
            };
            first = next;
        }
        // Judges often end their cases with a line `0`.
        if first.text.trim() == "0" {
            return Ok(None);
        }
        self.take_board(&first, expected).map(Some)
    }

    /// The next line that is neither empty nor a title. `note` hears of the titles above the first.
    fn next_data_line(&mut self, note: &mut dyn FnMut(String)) -> Result<Option<Line>> {
        // With one board a line, words after the first board are a bad row: skipping them would
        // shift the answers.
        let skips_titles = !(self.is_each_line && self.has_begun);
        while let Some(line) = self.lines.next_line()? {
            if is_empty_line(&line.text) {
                continue;
            }
            if !skips_titles || !is_heading(&line.text) {
                return Ok(Some(line));
            }
            if !self.has_begun {
                note(skipped_title(line.number, &line.text));
            }
        }
        Ok(None)
    }

    /// Says whether `first` is a number above the boards, and not a row. It is remembered as their
    /// count, unless it may be the size of the first.
    fn take_as_count(
        &mut self,
        first: &Line,
        expected: Option<Size>,
        note: &mut dyn FnMut(String),
    ) -> Result<bool> {
        let number = match lone_number(&first.text) {
            Some(number) if number < COUNT_LIMIT => number,
            _ => return Ok(false),
        };
        let Some(next) = self.next_data_line(note)? else {
            return Ok(false);
        };
        let width = width_of(&next.text) as u64;

        // `123` above `456` is a row of tiles that are run together.
        let may_be_run = width > 2 || expected.is_some_and(|size| size.cols() == 2);
        let is_next_a_run = cells(&next.text).count() == 1 && may_be_run;
        let is_row = is_next_a_run && first.text.trim().len() as u64 == width;

        // A size stands above a row or above a whole flat board. But `2` above a row of four is a
        // count, since a flat 2×2 is rare.
        let fits_as_size = width == number || (width == number * number && number != 2);
        let is_size = number > 1 && fits_as_size && !is_size_line(&next.text, expected);

        if !is_row && !is_size {
            self.announced_count = Some(number);
        }
        self.lines.put_back(next);
        Ok(!is_row)
    }

    /// Takes lines, from `first` on, until they are a board or the next one begins.
    fn take_board(&mut self, first: &Line, expected: Option<Size>) -> Result<Block> {
        let stated = self.size_given_by(first, expected)?;
        let mut open = OpenBlock::new(first.number, &first.text, stated, expected);
        // A blank line ends a board only if its rows have none between them.
        let mut has_adjacent_rows = false;
        let mut is_after_row = stated.is_none();

        for _ in 0..MAX_BOARD_LINES {
            if open.is_complete(|| self.lines.has_more_at_hand()) {
                break;
            }
            let Some(line) = self.lines.next_line()? else {
                break;
            };
            if is_empty_line(&line.text) {
                // Unlike a comment or a ruling, a blank line stands between boards.
                if line.text.trim().is_empty() {
                    if has_adjacent_rows && open.can_end_at_blank_line() {
                        break;
                    }
                    is_after_row = false;
                }
                open.push_other(&line.text);
            } else if open.ends_before(&line.text) {
                self.lines.put_back(line);
                break;
            } else {
                has_adjacent_rows |= is_after_row;
                is_after_row = true;
                open.push_row(&line.text);
            }
        }
        Ok(open.block)
    }

    /// The rows and columns, if `first` is the size line of its board.
    fn size_given_by(
        &mut self,
        first: &Line,
        expected: Option<Size>,
    ) -> Result<Option<(usize, usize)>> {
        let Some((rows, cols)) = stated_size(&first.text) else {
            return Ok(None);
        };
        let is_pair = cells(&first.text).count() == 2;
        let is_size = is_size_line(&first.text, expected)
            || (is_pair && self.is_size_of_next_rows(first, rows, cols)?);
        Ok(is_size.then_some((rows, cols)))
    }

    /// Whether two different numbers are a size. They are a row if the next row has two as well,
    /// unless they make a board with the rows below.
    fn is_size_of_next_rows(&mut self, first: &Line, rows: usize, cols: usize) -> Result<bool> {
        let lines_needed = if cols == 2 { rows } else { 1 };
        let mut ahead = Vec::new();
        while ahead.len() < lines_needed
            && let Some(line) = self.lines.next_line()?
        {
            ahead.push(line);
        }

        // `8,4,` above a row of three is a row too, whose last cell is the blank.
        let may_end_in_blank = first.text.trim_end().ends_with([',', ';']) && cols != 3;
        let widths_as_row = if may_end_in_blank { 2..=3 } else { 2..=2 };
        let is_other_width = ahead
            .first()
            .is_some_and(|next| !widths_as_row.contains(&width_of(&next.text)));

        let mut block = Block {
            first_line: first.number,
            text: String::new(),
        };
        block.push_line(&first.text);
        for line in &ahead {
            block.push_line(&line.text);
        }
        let makes_board = block.is_board(Size::new(rows, cols).ok());

        for line in ahead.into_iter().rev() {
            self.lines.put_back(line);
        }
        Ok(is_other_width || makes_board)
    }
}
