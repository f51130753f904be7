//! Every cell's distance, as a table of numbers.

use std::fmt;
use std::io::{self, Write};

use breadth_maze::{Cell, Distances, Length, Movement, Terrain};
use serde::{Serialize, Serializer};

use crate::options::threads;
use crate::output::{Streamed, push_six_places, push_whole, write_parts};

const CELLS_PER_PART: u32 = 1 << 14;
const USUAL_BYTES_PER_CELL: usize = 16;

/// A cell's distance, as it is printed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Distance {
    /// A wall, or a cell that cannot be reached.
    None,
    Whole(u64),
    /// With eight moves, even where it happens to be whole.
    Real(f64),
}

impl Distance {
    /// The cost of a route.
    pub fn of(length: Length, movement: Movement) -> Self {
        match length.whole_cost() {
            Some(cost) if movement != Movement::Eight => Self::Whole(cost),
            _ => Self::Real(length.cost()),
        }
    }

    #[inline]
    pub fn at(cell: Cell, terrain: &Terrain, distances: &Distances) -> Self {
        match terrain.movement() {
            Movement::Eight => distances.get(cell).map_or(Self::None, Self::Real),
            _ => distances.whole(cell).map_or(Self::None, Self::Whole),
        }
    }

    #[inline(always)]
    fn push_to(self, text: &mut Vec<u8>) {
        match self {
            Self::None => text.extend_from_slice(b"-1"),
            Self::Whole(cost) => push_whole(text, cost),
            Self::Real(cost) => push_six_places(text, cost),
        }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.push_to(&mut text);
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

impl Serialize for Distance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::None => serializer.serialize_i8(-1),
            Self::Whole(cost) => serializer.serialize_u64(cost),
            Self::Real(cost) => serializer.serialize_f64(cost),
        }
    }
}

/// Writes one row a line, with `separator` between the numbers.
pub fn write(
    terrain: &Terrain,
    distances: &Distances,
    separator: u8,
    file: &mut dyn Write,
) -> io::Result<()> {
    let grid = terrain.grid();
    let parts = (grid.rows() * grid.cols()).div_ceil(CELLS_PER_PART);
    let text_of = |part: usize| text_of_part(part as u32, terrain, distances, separator);
    write_parts(parts as usize, threads(None), text_of, file)
}

fn text_of_part(part: u32, terrain: &Terrain, distances: &Distances, separator: u8) -> Vec<u8> {
    let grid = terrain.grid();
    let first = part * CELLS_PER_PART;
    let count = CELLS_PER_PART.min(grid.rows() * grid.cols() - first);
    let mut cell = Cell::new(first / grid.cols(), first % grid.cols());
    let mut text = Vec::with_capacity(count as usize * USUAL_BYTES_PER_CELL);
    for _ in 0..count {
        Distance::at(cell, terrain, distances).push_to(&mut text);
        if cell.col + 1 < grid.cols() {
            text.push(separator);
            cell.col += 1;
        } else {
            text.push(b'\n');
            cell = Cell::new(cell.row + 1, 0);
        }
    }
    text
}

/// A list of rows for JSON.
pub fn rows<'a>(terrain: &'a Terrain, distances: &'a Distances) -> impl Serialize + 'a {
    let grid = terrain.grid();
    let at = move |row, col| Distance::at(Cell::new(row, col), terrain, distances);
    let row_at = move |row| Streamed(move || (0..grid.cols()).map(move |col| at(row, col)));
    Streamed(move || (0..grid.rows()).map(row_at))
}
