//! A board and its goal in the form that the searches use.

use crate::{Board, Move, Size};

const OFF_THE_EDGE: u16 = u16::MAX;

/// Each tile is named by its home, its cell in the goal. So every goal looks the same, but for the blank's name.
#[derive(Clone)]
pub(crate) struct Problem {
    pub geometry: Geometry,
    /// The tile in each cell.
    pub homes: Vec<u16>,
}

impl Problem {
    pub fn new(board: &Board, goal: &Board) -> Self {
        Self {
            geometry: Geometry::new(board.size(), goal.blank()),
            homes: board.homes_in(goal),
        }
    }

    pub fn blank(&self) -> usize {
        self.homes
            .iter()
            .position(|&home| usize::from(home) == self.geometry.blank_home)
            .unwrap_or(0)
    }
}

/// What searches would otherwise work out by dividing.
#[derive(Clone)]
pub(crate) struct Geometry {
    pub size: Size,
    pub blank_home: usize,
    cells: Vec<Place>,
    /// The order in which IDA* tries moves: toward the corner nearest the blank's home first, so that goals which
    /// mirror each other take the same work.
    order: [Move; 4],
}

#[derive(Clone, Copy)]
struct Place {
    /// Row and column.
    lines: [u8; 2],
    neighbours: [u16; 4],
}

impl Geometry {
    pub fn new(size: Size, blank_home: usize) -> Self {
        let place = |cell: usize| Place {
            lines: [(cell / size.cols()) as u8, (cell % size.cols()) as u8],
            neighbours: Move::ALL.map(|step| {
                size.neighbour(cell, step)
                    .map_or(OFF_THE_EDGE, |next| next as u16)
            }),
        };
        let vertical = if blank_home / size.cols() * 2 < size.rows() {
            Move::Up
        } else {
            Move::Down
        };
        let sideways = if blank_home % size.cols() * 2 < size.cols() {
            Move::Left
        } else {
            Move::Right
        };
        let order = [vertical, sideways, sideways.opposite(), vertical.opposite()];
        Self {
            size,
            blank_home,
            cells: (0..size.cells()).map(place).collect(),
            order,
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

    /// Pushes the possible moves, but for the one that takes back `previous`.
    #[inline]
    pub fn push_moves(&self, blank: usize, previous: Option<Move>, out: &mut Vec<Move>) {
        // Every move is written, and only the right ones are counted: the choice is hard to predict.
        let (back, mut moves, mut count) = (previous.map(Move::opposite), Move::ALL, 0);
        let neighbours = self.cells[blank].neighbours;
        for step in self.order {
            moves[count % 4] = step;
            count +=
                usize::from((neighbours[step as usize] != OFF_THE_EDGE) & (Some(step) != back));
        }
        let len = out.len();
        out.extend_from_slice(&moves);
        out.truncate(len + count);
    }
}
