//! Mazes: `read` makes one, `terrain` searches it once, and `router` many times.

mod fractional;
mod read;
mod route;
mod router;
mod terrain;

use breadth_maze::Cell;

pub use read::Maze;
pub use route::Route;
pub use router::Router;
pub use terrain::Terrain;

/// A cell as Python has it: its row and its column.
type Pair = (u32, u32);

fn cell_of((row, col): Pair) -> Cell {
    Cell::new(row, col)
}

fn cells_of(pairs: &[Pair]) -> Vec<Cell> {
    pairs.iter().copied().map(cell_of).collect()
}

fn pairs_of(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}
