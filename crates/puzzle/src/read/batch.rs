//! Many boards in one input.

use std::io::{self, Read};

use breadth_text::{
    Line, LineError, Lines, TextError, cells, offset_in, skipped_title, whole_number,
    without_comment,
};

use super::board::{is_empty_line, is_heading, read_body};
use super::error::ReadError;
use super::layout::Layout;
use super::tiles;
use crate::{Board, Size};

type Result<T> = std::result::Result<T, LineError>;

/// A board of 100×100 takes 50 kB.
const MAX_LINE_BYTES: usize = 16 << 20;
const MAX_BOARD_LINES: usize = 2 * Size::MAX_SIDE * Size::MAX_SIDE;
/// Fewer tiles on one line may as well be the first row of a board.
const LEAST_FLAT_BOARD: usize = 9;

/// One board of a batch.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The line on which it begins, from 1.
    pub line: usize,
    /// The board, or what is wrong with it or with its goal.
    pub board: std::result::Result<Board, ReadError>,
    /// Its goal, if the batch has [goals](Boards::with_goals).
    pub goal: Option<Board>,
}

/// The boards of a batch of any length, each read as soon as its last line has arrived.
///
/// An `Err` ends the boards; its kind is `InvalidData` if the input is no text or has a line of over 16 MiB.
///
/// ```
/// use breadth_puzzle::Boards;
///
/// let input = "2\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n0 5 6\n4 7 8\n";
/// let boards = Boards::cases(input.as_bytes(), None, drop);
/// let blanks: Vec<usize> = boards.map(|case| case.unwrap().board.unwrap().blank()).collect();
/// assert_eq!(blanks, [7, 3]);
/// ```
pub struct Boards<R, F> {
    lines: Lines<R>,
    size: Option<Size>,
    note: F,
    is_each_line: bool,
    has_goals: bool,
    /// Whether a goal has stood on its board's line, so that the others will too.
    has_goals_on_the_line: bool,
    /// The number of cases that the input announced.
    count: Option<u64>,
    read: u64,
    has_begun: bool,
    has_ended: bool,
}

/// The lines of one board.
struct Block {
    first_line: usize,
    text: String,
    /// The lines that have tiles, and the cells in those.
    rows: usize,
    cells: usize,
    /// The brackets opened so far, less those closed.
    depth: isize,
}

impl Block {
    fn new(first_line: usize) -> Self {
        Self {
            first_line,
            text: String::new(),
            rows: 0,
            cells: 0,
            depth: 0,
        }
    }

    fn push(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
        let count = |brackets: [char; 3]| without_comment(line).matches(brackets).count() as isize;
        self.depth += count(['[', '(', '{']) - count([']', ')', '}']);
    }

    fn push_row(&mut self, line: &str) {
        self.push(line);
        self.rows += 1;
        self.cells += width_of(line);
    }

    fn read(
        &self,
        size: Option<Size>,
        note: &mut dyn FnMut(String),
    ) -> std::result::Result<Board, ReadError> {
        read_body(&self.text, &self.text, size, note)
            .map_err(|error| ReadError(error.from_line(self.first_line)))
    }

    fn is_board(&self, size: Option<Size>) -> bool {
        self.read(size, &mut drop).is_ok()
    }

    fn has_open_bracket(&self) -> bool {
        self.depth > 0
    }
}

/// The tiles on a line.
fn width_of(line: &str) -> usize {
    let line = without_comment(line);
    let Ok(layout) = Layout::of(line, [line]) else {
        return 0;
    };
    let cells = layout.rows.concat();
    // `234 15x 768` is nine tiles, but `13 14 11 15` is four.
    let are_runs =
        cells.len() == 1 || (cells.len() == 3 && cells.iter().all(|cell| cell.len() == 3));
    if are_runs {
        tiles::spread(&layout.rows).concat().len()
    } else {
        cells.len()
    }
}

/// The number on a line that has only one, which is too small to be a row of tiles run together.
fn lone_number(line: &str) -> Option<u64> {
    let mut cells = cells(without_comment(line));
    let cell = cells.next()?.ok().filter(|_| cells.next().is_none())?;
    whole_number(cell).filter(|_| !cell.starts_with('0') && !has_empty_cell_first(line))
}

/// A spreadsheet pads a count or a size with empty cells after it, but never before it.
fn has_empty_cell_first(line: &str) -> bool {
    line.trim_start().starts_with([',', ';'])
}

impl<R: Read, F: FnMut(String)> Boards<R, F> {
    /// One board a line. `note` hears of each title that is skipped and of each guess.
    pub fn each_line(input: R, size: Option<Size>, note: F) -> Self {
        Self {
            is_each_line: true,
            ..Self::cases(input, size, note)
        }
    }

    /// Boards of one line or several, after a count or not. One that is not square needs `size`, a size line of its
    /// own, or a blank line after it.
    pub fn cases(input: R, size: Option<Size>, note: F) -> Self {
        let lines = Lines::new(input, MAX_LINE_BYTES, "");
        let count = None;
        Self {
            lines,
            size,
            note,
            is_each_line: false,
            has_goals: false,
            has_goals_on_the_line: false,
            count,
            read: 0,
            has_begun: false,
            has_ended: false,
        }
    }

    /// Whether each board is followed by its goal, below it or on the same line.
    #[must_use]
    pub fn with_goals(self, has_goals: bool) -> Self {
        Self { has_goals, ..self }
    }

    fn next_case(&mut self) -> Result<Option<Case>> {
        let Some(block) = self.next_block()? else {
            return Ok(self.missing_cases());
        };
        self.read += 1;
        if let Some(count) = self.count.filter(|count| self.read == count + 1) {
            (self.note)(format!(
                "there are more boards than the {count} that the first line gives"
            ));
        }
        let line = block.first_line;
        let halves = self.has_goals.then(|| self.halves(&block)).flatten();
        let board = halves
            .as_ref()
            .map_or(&block, |[board, _]| board)
            .read(self.size, &mut self.note);
        if !self.has_goals {
            return Ok(Some(Case {
                line,
                board,
                goal: None,
            }));
        }

        let size = board.as_ref().map_or(self.size, |board| Some(board.size()));
        let outer_size = std::mem::replace(&mut self.size, size);
        let goal_block = match halves {
            Some([_, goal]) => {
                self.has_goals_on_the_line = true;
                Some(goal)
            }
            None if self.has_goals_on_the_line => None,
            None => self.next_block()?,
        };
        self.size = outer_size;
        let missing = || ReadError(TextError::on_line(line, "no goal follows this board"));
        let goal = goal_block
            .ok_or_else(missing)
            .and_then(|goal| goal.read(size, &mut self.note));
        Ok(Some(match goal {
            Ok(goal) => Case {
                line,
                board,
                goal: Some(goal),
            },
            Err(error) => Case {
                line,
                board: board.and(Err(error)),
                goal: None,
            },
        }))
    }

    /// A board and its goal, if both are on the one line of `block`.
    fn halves(&self, block: &Block) -> Option<[Block; 2]> {
        let line = without_comment(block.text.trim_end());
        let parts: Vec<&str> = cells(line).flatten().collect();
        let middle = offset_in(line, parts.get(parts.len() / 2)?);
        let halves = [&line[..middle], &line[middle..]].map(|text| Block {
            text: text.into(),
            ..Block::new(block.first_line)
        });
        (!line.contains('\n') && halves.iter().all(|half| half.is_board(self.size)))
            .then_some(halves)
    }

    fn missing_cases(&mut self) -> Option<Case> {
        self.has_ended = true;
        let count = self.count.filter(|&count| count > self.read)?;
        let line = self.lines.number();
        let message = format!(
            "the first line gives {count} boards, but only {} follow",
            self.read
        );
        Some(Case {
            line,
            board: Err(ReadError(TextError::on_line(line, message))),
            goal: None,
        })
    }

    /// With one board a line, words after the first board are a bad row: skipping them would shift the answers.
    fn next_data_line(&mut self) -> Result<Option<Line>> {
        while let Some(line) = self.lines.next_line()? {
            if is_empty_line(&line.text) {
                continue;
            }
            if (self.is_each_line && self.has_begun) || !is_heading(&line.text) {
                return Ok(Some(line));
            }
            if !self.has_begun {
                (self.note)(skipped_title(line.number, &line.text));
            }
        }
        Ok(None)
    }

    fn next_block(&mut self) -> Result<Option<Block>> {
        let Some(mut first) = self.next_data_line()? else {
            return Ok(None);
        };
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if is_first && !self.is_each_line && self.take_as_count(&first)? {
            let Some(next) = self.next_data_line()? else {
                return Ok(None);
            };
            first = next;
        }
        if !self.is_each_line && first.text.trim() == "0" {
            return Ok(None);
        }
        let mut block = Block::new(first.number);
        if self.is_each_line {
            block.text = first.text;
        } else {
            self.take_board(first, &mut block)?;
        }
        Ok(Some(block))
    }

    /// Takes `first` if it is a number above the boards. One that may be the size of the first is no count to check.
    fn take_as_count(&mut self, first: &Line) -> Result<bool> {
        let Some(number) = lone_number(&first.text).filter(|&number| number < 10_000_000) else {
            return Ok(false);
        };
        let Some(next) = self.next_data_line()? else {
            return Ok(false);
        };
        let width = width_of(&next.text) as u64;
        let is_row = cells(&next.text).count() == 1
            && (width > 2 || self.size.is_some_and(|size| size.cols() == 2))
            && first.text.trim().len() as u64 == width;
        let is_size = number > 1
            && !self.may_be_size_line(&next.text)
            && (width == number || width == number * number);
        // `2` above a row of four is a count, since a flat 2×2 is rare.
        let is_count = !is_row && (!is_size || (number, width) == (2, 4));
        self.lines.put_back(next);
        self.count = is_count.then_some(number);
        Ok(!is_row)
    }

    fn may_be_size_line(&self, line: &str) -> bool {
        let fits = |stated| {
            self.size
                .is_none_or(|size| (size.rows(), size.cols()) == stated)
        };
        stated_size(line).is_some_and(|(rows, cols)| {
            fits((rows, cols)) && (rows == cols || cells(line).count() == 1)
        })
    }

    fn take_board(&mut self, first: Line, block: &mut Block) -> Result<()> {
        let mut wanted = self.size.map(Size::cells);
        let stated = stated_size(&first.text);
        let is_size_line = match stated {
            Some(_) if self.may_be_size_line(&first.text) => true,
            Some((rows, cols)) if cells(&first.text).count() == 2 => {
                self.is_size_of_next_rows(&first, rows, cols)?
            }
            _ => false,
        };
        if is_size_line {
            wanted = stated.map(|(rows, cols)| rows * cols);
            block.push(&first.text);
        } else {
            block.push_row(&first.text);
        }

        let mut width = block.cells + usize::from(has_empty_cell_first(&first.text));
        let mut has_adjacent_rows = false;
        let mut is_after_row = !is_size_line;
        for _ in 0..MAX_BOARD_LINES {
            if self.is_complete(block, width, wanted) {
                break;
            }
            let Some(line) = self.lines.next_line()? else {
                break;
            };
            if is_empty_line(&line.text) {
                let is_gap = line.text.trim().is_empty();
                if is_gap && has_adjacent_rows && wanted.is_none() && !block.has_open_bracket() {
                    break;
                }
                is_after_row &= !is_gap;
                block.push(&line.text);
            } else if block.rows > 0 && self.begins_board(&line.text, block, width, wanted) {
                self.lines.put_back(line);
                break;
            } else {
                has_adjacent_rows |= is_after_row;
                is_after_row = true;
                block.push_row(&line.text);
                width = width.max(width_of(&line.text));
            }
        }
        Ok(())
    }

    /// Two different numbers are a row if the next row has two as well, unless they make a board with the rows below.
    fn is_size_of_next_rows(&mut self, first: &Line, rows: usize, cols: usize) -> Result<bool> {
        let mut ahead = Vec::new();
        while ahead.len() < if cols == 2 { rows } else { 1 } {
            let Some(line) = self.lines.next_line()? else {
                break;
            };
            ahead.push(line);
        }
        // `8,4,` above a row of three is a row too, whose last cell is the blank.
        let own_width = if first.text.trim_end().ends_with([',', ';']) && cols != 3 {
            2..=3
        } else {
            2..=2
        };
        let is_other_width = ahead
            .first()
            .is_some_and(|next| !own_width.contains(&width_of(&next.text)));
        let mut block = Block::new(first.number);
        std::iter::once(first)
            .chain(&ahead)
            .for_each(|line| block.push(&line.text));
        let makes_board = block.is_board(Size::new(rows, cols).ok());
        ahead
            .into_iter()
            .rev()
            .for_each(|line| self.lines.put_back(line));
        Ok(is_other_width || makes_board)
    }

    fn is_complete(&self, block: &Block, width: usize, wanted: Option<usize>) -> bool {
        if block.rows == 0 || block.has_open_bracket() {
            return false;
        }
        if let Some(wanted) = wanted {
            // A short row is the board's own fault, and must not take tiles from the next board.
            return block.cells >= wanted || (width > 1 && block.rows * width >= wanted);
        }
        let has_rows_in_a_line = (block.text.contains(['/', ';']) && !block.text.contains('#'))
            || block.text.contains("[[")
            || block.text.contains("{{");
        if block.rows == 1
            && (has_rows_in_a_line || width >= LEAST_FLAT_BOARD)
            && self.is_whole_line(block)
        {
            return true;
        }
        // A square may be the top of a taller board. That is looked into unless it means waiting for a whole board.
        block.rows >= width && !is_top_of_taller_board(block) && !self.lines.has_more_at_hand()
    }

    /// Whether the one line of `block` is a board, or was meant as one: a row of a wide board has large tiles.
    fn is_whole_line(&self, block: &Block) -> bool {
        let tiles = cells(&block.text).flatten().filter_map(whole_number);
        let large = tiles
            .filter(|&tile| tile > block.cells as u64 && tile < 10_000)
            .count();
        block.is_board(self.size) || large < 2
    }

    /// Whether `line` cannot go on the board in `block`.
    fn begins_board(&self, line: &str, block: &Block, width: usize, wanted: Option<usize>) -> bool {
        if block.has_open_bracket() {
            return false;
        }
        let is_size_line = width > 2 && self.may_be_size_line(line);
        let has_only_new_tiles = || {
            let earlier = numbers_in(&block.text);
            let own = numbers_in(line);
            let is_row = width_of(line) == width && own.len() + 1 >= width && !own.is_empty();
            is_row && own.iter().all(|tile| earlier.binary_search(tile).is_err())
        };
        let is_past_square = wanted.is_none() && block.rows >= width && !has_only_new_tiles();
        is_size_line || is_heading(line) || is_past_square
    }
}

/// The rows and columns, if `line` could give a size: `4`, `3x4` or `3 4`.
fn stated_size(line: &str) -> Option<(usize, usize)> {
    let line = Some(without_comment(line)).filter(|line| !has_empty_cell_first(line))?;
    let sides: Vec<&str> = cells(line).flatten().take(3).collect();
    let (rows, cols) = match sides[..] {
        // `3x4` is also a row of three tiles run together, which `--size` settles.
        [side] => side.split_once(['×']).unwrap_or((side, side)),
        [rows, cols] => (rows, cols),
        _ => return None,
    };
    let side = |side: &str| {
        side.parse()
            .ok()
            .filter(|number| (2..=Size::MAX_SIDE).contains(number) && !side.starts_with('0'))
    };
    let crossed = || {
        rows.split_once(['x', 'X'])
            .filter(|(rows, cols)| rows == cols)
            .and_then(|(it, _)| side(it))
    };
    side(rows)
        .zip(side(cols))
        .or_else(|| crossed().map(|side| (side, side)))
}

/// The numbers among the cells of `text`, sorted.
fn numbers_in(text: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> = cells_of(text).filter_map(whole_number).collect();
    numbers.sort_unstable();
    numbers
}

fn cells_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(without_comment).flat_map(cells).flatten()
}

/// Whether the tiles so far are all different, and either lack a blank or have more that are too large for a square
/// than a typing error explains.
fn is_top_of_taller_board(block: &Block) -> bool {
    let tiles = numbers_in(&block.text);
    let lacks_blank = tiles.len() == block.cells && !cells_of(&block.text).any(tiles::is_blank);
    let are_different = tiles.windows(2).all(|pair| pair[0] != pair[1]);
    let too_large = tiles
        .iter()
        .filter(|&&tile| tile >= block.cells as u64)
        .count();
    let fit_more_rows = tiles
        .last()
        .is_some_and(|&largest| largest < 2 * block.cells as u64 + 2);
    are_different && (too_large >= 2 || lacks_blank) && fit_more_rows
}

impl<R: Read, F: FnMut(String)> Iterator for Boards<R, F> {
    type Item = io::Result<Case>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let case = self.next_case().map_err(io::Error::from).transpose();
        self.has_ended |= !matches!(case, Some(Ok(_)));
        case
    }
}
