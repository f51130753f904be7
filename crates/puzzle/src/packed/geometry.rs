//! The rows, columns and neighbours of a board's cells, as a table.

use crate::model::{Move, Size};

const OFF_THE_EDGE: u16 = u16::MAX;

/// What searches would otherwise work out by dividing, which is slow.
#[derive(Clone)]
pub(crate) struct Geometry {
    pub size: Size,
    /// The blank's cell in the goal, which is also its name.
    pub blank_home: usize,
    cells: Vec<CellGeometry>,
    /// The order in which IDA* tries moves.
    move_order: [Move; 4],
}

#[derive(Clone, Copy)]
struct CellGeometry {
    /// Row and column.
    lines: [u8; 2],
    /// For each of [`Move::ALL`], the cell that it leads to, or [`OFF_THE_EDGE`].
    neighbours: [u16; 4],
}

impl CellGeometry {
    fn new(size: Size, cell: usize) -> Self {
        let row = cell / size.cols();
        let col = cell % size.cols();
        let neighbours = Move::ALL.map(|step| match size.neighbour(cell, step) {
            Some(next) => next as u16,
            None => OFF_THE_EDGE,
        });
        Self {
            lines: [row as u8, col as u8],
            neighbours,
        }
    }
}

/// The moves toward the corner nearest the blank's home come first, so that goals which mirror each
/// other take the same work.
fn move_order(size: Size, blank_home: usize) -> [Move; 4] {
    let row = blank_home / size.cols();
    let col = blank_home % size.cols();
    let vertical = if row * 2 < size.rows() {
        Move::Up
    } else {
        Move::Down
    };
    let sideways = if col * 2 < size.cols() {
        Move::Left
    } else {
        Move::Right
    };
    [vertical, sideways, sideways.opposite(), vertical.opposite()]
}

impl Geometry {
    pub fn new(size: Size, blank_home: usize) -> Self {
        let cells = (0..size.cells()).map(|cell| CellGeometry::new(size, cell));
        Self {
            size,
            blank_home,
            cells: cells.collect(),
            move_order: move_order(size, blank_home),
        }
    }

    /// The row and the column of `cell`.
    #[inline]
    pub fn lines(&self, cell: usize) -> [u8; 2] {
        self.cells[cell].lines
    }

    /// Where a move that is possible takes the blank.
    #[inline]
    pub fn after(&self, blank: usize, step: Move) -> usize {
        self.cells[blank].neighbours[step as usize].into()
    }

    /// The possible moves, each with the blank's next cell.
    #[inline]
    pub fn moves(&self, blank: usize) -> impl Iterator<Item = (Move, usize)> + use<> {
        let moves = Move::ALL.into_iter().zip(self.cells[blank].neighbours);
        moves
            .filter(|&(_, next)| next != OFF_THE_EDGE)
            .map(|(step, next)| (step, next.into()))
    }

    /// The cells next to `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.moves(cell).map(|(_, next)| next)
    }

    /// The possible moves but for the one that takes back `previous`, in the order in which IDA*
    /// tries them.
    ///
    /// This is in IDA*'s inner loop, and the processor cannot predict which moves are wanted, so it
    /// has no branches. Every move is written to the next free slot, but the count goes up only for
    /// a wanted one, so the next move overwrites any other.
    #[inline]
    pub fn onward_moves(&self, blank: usize, previous: Option<Move>) -> Moves {
        let back = previous.map(Move::opposite);
        let neighbours = self.cells[blank].neighbours;
        let mut slots = Move::ALL;
        let mut count = 0;
        for step in self.move_order {
            // `count` is below 4 here. The remainder shows that to the compiler, which then needs
            // no bounds check.
            slots[count % 4] = step;
            let is_possible = neighbours[step as usize] != OFF_THE_EDGE;
            let is_onward = Some(step) != back;
            count += usize::from(is_possible & is_onward);
        }
        Moves { slots, count }
    }
}

/// Up to four moves.
pub(crate) struct Moves {
    slots: [Move; 4],
    count: usize,
}

impl Moves {
    #[inline]
    pub fn as_slice(&self) -> &[Move] {
        &self.slots[..self.count]
    }

    /// Copies all four slots, which is one store, and cuts the surplus off.
    #[inline]
    pub fn push_onto(&self, out: &mut Vec<Move>) {
        let len = out.len();
        out.extend_from_slice(&self.slots);
        out.truncate(len + self.count);
    }
}
