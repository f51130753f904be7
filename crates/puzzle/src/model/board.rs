//! Boards and their sizes.

use std::fmt;

use super::moves::Move;

/// The rows and columns of a board, each from 1 to [`Size::MAX_SIDE`]. It is shown as `3×4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    /// The most rows or columns.
    pub const MAX_SIDE: usize = 100;

    /// The size, if it is within the limits.
    pub fn new(rows: usize, cols: usize) -> Result<Self, BoardError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&cols) {
            return Err(BoardError::Size { rows, cols });
        }
        Ok(Self {
            rows: rows as u8,
            cols: cols as u8,
        })
    }

    /// The height.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }

    /// Where a move takes the blank from `cell`, if not off the edge.
    pub(crate) fn neighbour(self, cell: usize, step: Move) -> Option<usize> {
        let cols = self.cols();
        match step {
            Move::Up if cell >= cols => Some(cell - cols),
            Move::Down if cell + cols < self.cells() => Some(cell + cols),
            Move::Left if !cell.is_multiple_of(cols) => Some(cell - 1),
            Move::Right if !(cell + 1).is_multiple_of(cols) => Some(cell + 1),
            _ => None,
        }
    }

    /// The steps between two cells.
    pub(crate) fn distance(self, a: usize, b: usize) -> usize {
        let rows_apart = (a / self.cols()).abs_diff(b / self.cols());
        let cols_apart = (a % self.cols()).abs_diff(b % self.cols());
        rows_apart + cols_apart
    }

    /// Whether it is a single row or a single column.
    pub(crate) fn is_line(self) -> bool {
        self.rows == 1 || self.cols == 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum BoardError {
    #[error(
        "a board of {rows}×{cols} is not possible: each side must be from 1 to {}",
        Size::MAX_SIDE
    )]
    Size { rows: usize, cols: usize },
    #[error(
        "a board of {size} needs {} cells, the blank included, but there are {found}",
        size.cells()
    )]
    Count { size: Size, found: usize },
    #[error(
        "tile {tile} is out of range: a board of {size} has tiles 1 to {}, and {} is missing",
        size.cells() - 1,
        name(*missing)
    )]
    OutOfRange {
        size: Size,
        index: usize,
        tile: u16,
        missing: u16,
    },
    #[error("{} is repeated, and {} is missing", name(*tile), name(*missing))]
    Repeated {
        index: usize,
        tile: u16,
        missing: u16,
    },
}

fn name(tile: u16) -> String {
    if tile == 0 {
        "the blank".into()
    } else {
        format!("tile {tile}")
    }
}

/// Tiles numbered from 1, and a blank. It is shown and parsed as `1 2 3/4 5 6/7 8 0`, or with one
/// row as `[[1, 2, 0]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u16>,
    blank: usize,
}

impl Board {
    /// A board of `tiles`, row by row, with 0 for the blank. Each number below the count of cells
    /// must occur once.
    pub fn new(size: Size, tiles: Vec<u16>) -> Result<Self, BoardError> {
        if tiles.len() != size.cells() {
            return Err(BoardError::Count {
                size,
                found: tiles.len(),
            });
        }
        // For each tile, where it first occurs. An error also names a tile that does not.
        let mut first_at = vec![None; tiles.len()];
        for (index, &tile) in tiles.iter().enumerate() {
            if let Some(first) = first_at.get_mut(usize::from(tile)) {
                first.get_or_insert(index);
            }
        }
        let missing = first_at.iter().position(Option::is_none).unwrap_or(0) as u16;
        for (index, &tile) in tiles.iter().enumerate() {
            match first_at.get(usize::from(tile)) {
                None => {
                    return Err(BoardError::OutOfRange {
                        size,
                        index,
                        tile,
                        missing,
                    });
                }
                Some(&first) if first != Some(index) => {
                    return Err(BoardError::Repeated {
                        index,
                        tile,
                        missing,
                    });
                }
                Some(_) => {}
            }
        }
        Ok(Self::of_permutation(size, tiles))
    }

    /// Like [`new`](Self::new), for tiles that are known to be right.
    pub(crate) fn of_permutation(size: Size, tiles: Vec<u16>) -> Self {
        Self {
            size,
            blank: tiles.iter().position(|&tile| tile == 0).unwrap_or(0),
            tiles,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the blank.
    pub fn tiles(&self) -> &[u16] {
        &self.tiles
    }

    /// The blank's index in [`tiles`](Self::tiles).
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// Makes a move, and says whether it could: a move off the edge changes nothing.
    pub fn slide(&mut self, step: Move) -> bool {
        let Some(next) = self.size.neighbour(self.blank, step) else {
            return false;
        };
        self.tiles.swap(self.blank, next);
        self.blank = next;
        true
    }

    /// For each tile, the cell that holds it.
    pub(crate) fn cell_of_each_tile(&self) -> Vec<u16> {
        let mut cells = vec![0; self.tiles.len()];
        for (cell, &tile) in self.tiles.iter().enumerate() {
            cells[usize::from(tile)] = cell as u16;
        }
        cells
    }

    /// For each cell, the cell of `goal` that has the same tile. The sizes must be equal.
    pub(crate) fn homes_in(&self, goal: &Self) -> Vec<u16> {
        let home_of = goal.cell_of_each_tile();
        self.tiles
            .iter()
            .map(|&tile| home_of[usize::from(tile)])
            .collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size.rows == 1 {
            // Written flat, it would read back as a square.
            return write!(f, "[{:?}]", self.tiles);
        }
        for (cell, tile) in self.tiles.iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell.is_multiple_of(self.size.cols()) => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}
