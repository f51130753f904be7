//! Splitting the tiles into patterns.

use super::cell_set::CellSet;
use crate::model::Size;

/// The most patterns of a partition.
pub const MAX_PATTERNS: usize = 5;
/// A board with more cells has so many more placements that its patterns get one tile less.
const MAX_CELLS_OF_SMALL_BOARD: usize = 16;

/// How large the patterns are. One more tile takes ten to twenty times as long to build.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Built in a fraction of a second.
    Usual,
    /// Built in seconds, for a search that has gone on for long.
    Strong,
}

impl Strength {
    /// The most tiles in a pattern.
    fn tiles(self, size: Size) -> usize {
        let is_small = size.cells() <= MAX_CELLS_OF_SMALL_BOARD;
        let usual = if is_small { 6 } else { 5 };
        match self {
            Self::Usual => usual,
            Self::Strong => usual + 1,
        }
    }
}

/// The homes of each pattern's tiles, for a blank whose home is `blank_home`. The `alternative`
/// splits them in another way.
pub fn partition(
    size: Size,
    blank_home: usize,
    strength: Strength,
    alternative: bool,
) -> Vec<CellSet> {
    let patterns = match layout(size, strength) {
        Some(rows) => patterns_of(rows, alternative),
        None => strips(size, strength.tiles(size), alternative),
    };
    // The patterns are laid out for a blank at cell 0. If its home is elsewhere, the tile of cell 0
    // takes the place of the tile that would be there.
    let home = |&cell: &usize| if cell == blank_home { 0 } else { cell };
    let homes = |cells: &Vec<usize>| cells.iter().map(|cell| 1 << home(cell)).sum();
    patterns.iter().map(homes).collect()
}

/// The patterns of a square board, each as a letter. Others that were tried make IDA* need up to six
/// times the states. Those of six tiles on 5×5 are from the catalogues of clausecker/24puzzle.
#[rustfmt::skip]
fn layout(size: Size, strength: Strength) -> Option<&'static [&'static str]> {
    match (size.rows(), size.cols(), strength) {
        (4, 4, Strength::Usual) => Some(&[
            "_abb",
            "aabb",
            "aabb",
            "accc",
        ]),
        (4, 4, Strength::Strong) => Some(&[
            "_aaa",
            "aaaa",
            "bbbb",
            "cbbb",
        ]),
        (5, 5, Strength::Usual) => Some(&[
            "_aabb",
            "aaabb",
            "cceeb",
            "cceed",
            "cdddd",
        ]),
        (5, 5, Strength::Strong) => Some(&[
            "_aabb",
            "aaabb",
            "ccabb",
            "ccddd",
            "ccddd",
        ]),
        _ => None,
    }
}

/// The cells of each letter of a square layout, or of its mirror image in the diagonal.
fn patterns_of(rows: &[&str], transposes: bool) -> Vec<Vec<usize>> {
    let side = rows.len();
    let mut patterns = vec![Vec::new(); MAX_PATTERNS];
    for (row, letters) in rows.iter().enumerate() {
        for (col, letter) in letters.bytes().enumerate() {
            let cell = if transposes {
                col * side + row
            } else {
                row * side + col
            };
            if letter.is_ascii_lowercase() {
                patterns[usize::from(letter - b'a')].push(cell);
            }
        }
    }
    patterns.retain(|cells| !cells.is_empty());
    patterns
}

/// Cuts the board across its longer side into patterns of so many `tiles`. What is left over lies
/// next to cell 0, or for the `alternative` at the far end.
fn strips(size: Size, tiles: usize, alternative: bool) -> Vec<Vec<usize>> {
    let mut cells: Vec<usize> = (1..size.cells()).collect();
    if size.cols() > size.rows() {
        cells.sort_by_key(|&cell| cell % size.cols());
    }
    if alternative {
        cells.chunks(tiles).map(<[usize]>::to_vec).collect()
    } else {
        cells.rchunks(tiles).map(<[usize]>::to_vec).collect()
    }
}
