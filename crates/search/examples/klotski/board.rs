//! The rules of Klotski: ten blocks slide in a box of five rows and four columns.

const ROWS: u8 = 5;
const COLS: u8 = 4;

/// A block, by its size and its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    pub height: u8,
    pub width: u8,
    pub row: u8,
    pub col: u8,
}

/// The blocks, sorted, so that swapping two of one shape gives the same board.
pub type Board = [Block; 10];

impl Block {
    /// The cells that it covers, as one bit for each cell of the box, row after row.
    pub fn cells(self) -> u32 {
        let top_row = ((1 << self.width) - 1) << (self.row * COLS + self.col);
        (0..self.height).map(|row| top_row << (row * COLS)).sum()
    }

    /// Where it can go in one step, if the other blocks cover the cells `taken`.
    pub fn steps(self, taken: u32) -> impl Iterator<Item = Self> {
        let directions = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        directions.into_iter().filter_map(move |(down, right)| {
            let row = self.row.checked_add_signed(down)?;
            let col = self.col.checked_add_signed(right)?;
            let moved = Self { row, col, ..self };
            let is_inside = row + self.height <= ROWS && col + self.width <= COLS;
            (is_inside && moved.cells() & taken == 0).then_some(moved)
        })
    }
}

/// The classic layout, Huarong Dao.
pub fn huarong_dao() -> Board {
    let block = |height, width, row, col| Block {
        height,
        width,
        row,
        col,
    };
    let mut board = [
        block(2, 2, 0, 1),
        block(2, 1, 0, 0),
        block(2, 1, 0, 3),
        block(2, 1, 2, 0),
        block(2, 1, 2, 3),
        block(1, 2, 2, 1),
        block(1, 1, 3, 1),
        block(1, 1, 3, 2),
        block(1, 1, 4, 0),
        block(1, 1, 4, 3),
    ];
    board.sort_unstable();
    board
}

/// Whether the large block is at the exit, in the middle of the bottom.
pub fn is_solved(board: &Board) -> bool {
    board.contains(&Block {
        height: 2,
        width: 2,
        row: 3,
        col: 1,
    })
}

/// The boards after moving one block. `places` says where a block can go among the others' cells.
pub fn successors<I>(board: &Board, places: impl Fn(Block, u32) -> I) -> Vec<Board>
where
    I: Iterator<Item = Block>,
{
    let all_cells: u32 = board.iter().map(|block| block.cells()).sum();
    let mut boards = Vec::new();
    for (index, &block) in board.iter().enumerate() {
        for moved in places(block, all_cells - block.cells()) {
            let mut next = *board;
            next[index] = moved;
            next.sort_unstable();
            boards.push(next);
        }
    }
    boards
}
