//! The lines of one board of a batch, and whether there are more to come.

use breadth_text::{cells, offset_in, whole_number, without_comment};

use super::line::{cells_of, has_empty_cell_first, is_size_line, numbers_in, width_of};
use crate::model::{Board, Size};
use crate::read::board::{is_heading, read_body, tiles};
use crate::read::error::ReadError;

/// Fewer tiles on one line may as well be the first row of a board.
const LEAST_FLAT_BOARD: usize = 9;
/// No board has a tile as large as this.
const TILE_LIMIT: u64 = (Size::MAX_SIDE * Size::MAX_SIDE) as u64;

/// The lines of one board.
pub struct Block {
    pub first_line: usize,
    pub text: String,
}

impl Block {
    pub fn read(
        &self,
        size: Option<Size>,
        note: &mut dyn FnMut(String),
    ) -> Result<Board, ReadError> {
        let board = read_body(&self.text, &self.text, size, note);
        board.map_err(|error| ReadError(error.from_line(self.first_line)))
    }

    pub fn is_board(&self, size: Option<Size>) -> bool {
        self.read(size, &mut drop).is_ok()
    }

    pub fn push_line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// A board and its goal, if this is one line and each half of it is a board.
    pub fn split_in_two(&self, size: Option<Size>) -> Option<[Self; 2]> {
        let line = without_comment(self.text.trim_end());
        if line.contains('\n') {
            return None;
        }
        let line_cells: Vec<&str> = cells(line).flatten().collect();
        let middle_cell = line_cells.get(line_cells.len() / 2)?;
        let (left, right) = line.split_at(offset_in(line, middle_cell));
        let halves = [left, right].map(|text| Self {
            first_line: self.first_line,
            text: text.into(),
        });
        let are_boards = halves.iter().all(|half| half.is_board(size));
        are_boards.then_some(halves)
    }
}

/// A block to which lines are still being added.
pub struct OpenBlock {
    pub block: Block,
    /// The size that all boards of the batch must have.
    expected: Option<Size>,
    /// The cells of the whole board, if a size line or `expected` gives them.
    wanted_cells: Option<usize>,
    /// The lines that have tiles, and the cells in those.
    rows: usize,
    cells: usize,
    /// The cells of the widest row.
    width: usize,
    /// The brackets opened so far, less those closed.
    bracket_depth: isize,
}

impl OpenBlock {
    /// A block that begins with `text`, on line `first_line`. `stated` is the size that it gives,
    /// if it is a size line.
    pub fn new(
        first_line: usize,
        text: &str,
        stated: Option<(usize, usize)>,
        expected: Option<Size>,
    ) -> Self {
        let mut open = Self {
            block: Block {
                first_line,
                text: String::new(),
            },
            expected,
            wanted_cells: expected.map(Size::cells),
            rows: 0,
            cells: 0,
            width: 0,
            bracket_depth: 0,
        };
        if let Some((rows, cols)) = stated {
            open.wanted_cells = Some(rows * cols);
            open.push_other(text);
        } else {
            open.push_row(text);
        }
        // `,1,3` is a row of three, which begins with the blank.
        if has_empty_cell_first(text) {
            open.width += 1;
        }
        open
    }

    /// Adds a line that has tiles.
    pub fn push_row(&mut self, line: &str) {
        self.push_other(line);
        let width = width_of(line);
        self.rows += 1;
        self.cells += width;
        self.width = self.width.max(width);
    }

    /// Adds a line that has none, such as a comment.
    pub fn push_other(&mut self, line: &str) {
        self.block.push_line(line);
        let count = |brackets: [char; 3]| without_comment(line).matches(brackets).count() as isize;
        self.bracket_depth += count(['[', '(', '{']) - count([']', ')', '}']);
    }

    fn has_open_bracket(&self) -> bool {
        self.bracket_depth > 0
    }

    /// Whether nothing but a blank line may say where the board ends.
    pub fn can_end_at_blank_line(&self) -> bool {
        self.wanted_cells.is_none() && !self.has_open_bracket()
    }

    /// Whether the board is complete. `has_more_at_hand` says whether the next line can be looked
    /// at without waiting for it.
    pub fn is_complete(&self, has_more_at_hand: impl Fn() -> bool) -> bool {
        if self.rows == 0 || self.has_open_bracket() {
            return false;
        }
        if let Some(wanted) = self.wanted_cells {
            // A short row is the board's own fault, and must not take tiles from the next board.
            let has_all_rows = self.width > 1 && self.rows * self.width >= wanted;
            return self.cells >= wanted || has_all_rows;
        }
        if self.rows == 1 && self.is_board_on_one_line() {
            return true;
        }
        // A square may be the top of a taller board. That is looked into unless it means waiting
        // for a whole board.
        self.rows >= self.width && !self.is_top_of_taller_board() && !has_more_at_hand()
    }

    /// Whether the one row so far is a whole board, or was meant as one.
    fn is_board_on_one_line(&self) -> bool {
        let text = &self.block.text;
        let has_row_marks = text.contains(['/', ';']) && !text.contains('#');
        let is_nested_list = text.contains("[[") || text.contains("{{");
        if !has_row_marks && !is_nested_list && self.width < LEAST_FLAT_BOARD {
            return false;
        }
        // One tile that is too large may be a typing error. More make it a row of a wide board.
        let tiles = cells(text).flatten().filter_map(whole_number);
        let too_large = tiles.filter(|&tile| tile > self.cells as u64 && tile < TILE_LIMIT);
        too_large.count() < 2 || self.block.is_board(self.expected)
    }

    /// Whether the tiles so far are all different, and either lack a blank or have more that are
    /// too large for a square than a typing error explains.
    fn is_top_of_taller_board(&self) -> bool {
        let text = &self.block.text;
        let cells = self.cells as u64;
        let tiles = numbers_in(text);
        let are_different = tiles.windows(2).all(|pair| pair[0] != pair[1]);
        let lacks_blank = tiles.len() == self.cells && !cells_of(text).any(tiles::is_blank);
        let too_large = tiles.iter().filter(|&&tile| tile >= cells).count();
        // A tile for a board of over twice the size is more likely a mistake.
        let is_plausible = tiles.last().is_some_and(|&largest| largest < 2 * cells + 2);
        are_different && (too_large >= 2 || lacks_blank) && is_plausible
    }

    /// Whether `line` cannot be the next row, and so begins another board.
    pub fn ends_before(&self, line: &str) -> bool {
        if self.rows == 0 || self.has_open_bracket() {
            return false;
        }
        // On a narrow board a row looks like a size line.
        if (self.width > 2 && is_size_line(line, self.expected)) || is_heading(line) {
            return true;
        }
        let is_square_already = self.wanted_cells.is_none() && self.rows >= self.width;
        is_square_already && !self.is_row_of_new_tiles(line)
    }

    /// Whether `line` is as wide as the rows so far, and repeats none of their tiles.
    fn is_row_of_new_tiles(&self, line: &str) -> bool {
        let earlier = numbers_in(&self.block.text);
        let own = numbers_in(line);
        // One cell may be a blank that is no number.
        let is_row = width_of(line) == self.width && own.len() + 1 >= self.width && !own.is_empty();
        is_row && own.iter().all(|tile| earlier.binary_search(tile).is_err())
    }
}
