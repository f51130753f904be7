//! A draft as bytes. Addresses hold them, so this is a stored format. Version 1 is, in the
//! [numbers and bits](crate::address::bytes) of an address:
//!
//! 1. The rows and the columns.
//! 2. The number of starts, and the row and the column of each. The same for the goals.
//! 3. A bit for each cell, row by row: 1 if it is open.
//! 4. 1 if there are thin walls, and else 0. If so, two bits for each cell of a grid with one more
//!    row and column: whether a thin wall is above it, and whether one is on its left.
//! 5. 1 if there are costs, and else 0. If so, the cost of each cell.

use breadth_maze::{Cell, Costs, Direction, Grid};

use super::draft::{Draft, MAX_CELLS};
use crate::address::bytes::{DAMAGED, Reader, Writer};
use crate::address::packed::{pack, unpack};

const VERSION: u32 = 1;
/// More than the largest maze takes, with a cost of up to 127 in each cell.
const MAX_BYTES: u64 = 2 * MAX_CELLS;
const FENCED_SIDES: [Direction; 2] = [Direction::Up, Direction::Left];

impl Draft {
    pub fn packed(&self) -> String {
        let mut writer = Writer::default();
        self.write(&mut writer);
        pack(VERSION, &writer.0)
    }

    pub fn unpacked(text: &str) -> Result<Self, String> {
        Self::read(&mut Reader(&unpack(VERSION, text, MAX_BYTES)?))
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        let grid = self.grid();
        writer.number(grid.rows());
        writer.number(grid.cols());
        for ends in &self.ends {
            writer.number(ends.len() as u64);
            for end in ends {
                writer.number(end.row);
                writer.number(end.col);
            }
        }
        writer.bits(grid.cells().map(|cell| grid.is_open(cell)));

        writer.number(grid.has_fences());
        if grid.has_fences() {
            let cells_in = |row| (0..=grid.cols()).map(move |col| Cell::new(row, col));
            let fences_of = |cell| FENCED_SIDES.map(|side| has_fence(grid, cell, side));
            writer.bits((0..=grid.rows()).flat_map(cells_in).flat_map(fences_of));
        }

        writer.number(self.terrain.costs().is_some());
        if self.terrain.costs().is_some() {
            for cell in grid.cells() {
                writer.number(self.terrain.cost(cell));
            }
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, String> {
        let rows: u32 = reader.number()?;
        let cols: u32 = reader.number()?;
        if !(1..=MAX_CELLS).contains(&(u64::from(rows) * u64::from(cols))) {
            return Err(DAMAGED.into());
        }
        let ends = [
            read_ends(reader, rows, cols)?,
            read_ends(reader, rows, cols)?,
        ];
        let index = |cell: Cell, width: u32| (cell.row * width + cell.col) as usize;

        let is_open = reader.bits((rows * cols) as usize)?;
        let grid = Grid::from_fn(rows, cols, |cell| is_open(index(cell, cols)));
        let mut grid = grid.map_err(|error| error.to_string())?;

        if reader.number::<u8>()? == 1 {
            let is_fence = reader.bits(2 * ((rows + 1) * (cols + 1)) as usize)?;
            grid = grid.with_fences(|cell, side| {
                is_fence(2 * index(cell, cols + 1) + usize::from(side == Direction::Left))
            });
        }

        let mut costs = None;
        if reader.number::<u8>()? == 1 {
            let values = (0..rows * cols).map(|_| reader.number());
            let values: Vec<u32> = values.collect::<Result<_, _>>()?;
            costs = Costs::from_fn(rows, cols, |cell| values[index(cell, cols)]).ok();
        }
        Ok(Self::new(grid, costs, ends))
    }
}

fn read_ends(reader: &mut Reader, rows: u32, cols: u32) -> Result<Vec<Cell>, String> {
    let count: u32 = reader.number()?;
    let mut ends = Vec::new();
    for _ in 0..count {
        ends.push(Cell::new(reader.number()?, reader.number()?));
    }
    let is_outside = |end: &Cell| end.row >= rows || end.col >= cols;
    if ends.is_empty() || ends.iter().any(is_outside) {
        return Err(DAMAGED.into());
    }
    Ok(ends)
}

/// Whether a thin wall is above `cell` or on its left. The cell may be just below the grid, or just
/// right of it.
pub(super) fn has_fence(grid: &Grid, cell: Cell, side: Direction) -> bool {
    let is_inside_and_fenced = |cell, side| grid.contains(cell) && grid.is_fenced(cell, side);
    match side {
        Direction::Up if cell.row == grid.rows() => {
            is_inside_and_fenced(Cell::new(cell.row - 1, cell.col), Direction::Down)
        }
        Direction::Left if cell.col == grid.cols() => {
            is_inside_and_fenced(Cell::new(cell.row, cell.col - 1), Direction::Right)
        }
        _ => is_inside_and_fenced(cell, side),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn bytes_of(draft: &Draft) -> Vec<u8> {
        let mut writer = Writer::default();
        draft.write(&mut writer);
        writer.0
    }

    fn drafts() -> impl Strategy<Value = Draft> {
        let noise = prop::collection::vec(any::<u32>(), 100);
        (1..9u32, 1..9u32, any::<[bool; 2]>(), noise).prop_map(|(rows, cols, has, noise)| {
            let at = |cell: Cell| noise[(cell.row * 10 + cell.col) as usize];
            let mut grid = Grid::from_fn(rows, cols, |cell| at(cell) & 1 == 0).unwrap();
            if has[0] {
                grid = grid.with_fences(|cell, side| at(cell) & (2 << side as u32) == 0);
            }
            let costs = has[1].then(|| Costs::from_fn(rows, cols, at).unwrap());
            let ends = [
                vec![Cell::new(0, 0)],
                vec![Cell::new(rows - 1, cols - 1); 2],
            ];
            Draft::new(grid, costs, ends)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_maze_is_read_back(draft in drafts()) {
            let read = Draft::unpacked(&draft.packed()).unwrap();
            for cell in draft.grid().cells() {
                prop_assert!(read.terrain.neighbours(cell).eq(draft.terrain.neighbours(cell)));
            }
            prop_assert_eq!(bytes_of(&read), bytes_of(&draft));
        }

        #[test]
        fn cut_bytes_are_refused_and_changed_ones_give_a_sound_maze_or_none(
            draft in drafts(),
            place: prop::sample::Index,
            byte: u8,
        ) {
            let mut bytes = bytes_of(&draft);
            let place = place.index(bytes.len());
            prop_assert!(Draft::read(&mut Reader(&bytes[..place])).is_err());
            bytes[place] = byte;
            if let Ok(read) = Draft::read(&mut Reader(&bytes)) {
                prop_assert!(read.ends.concat().iter().all(|&end| read.grid().contains(end)));
            }
        }
    }
}
