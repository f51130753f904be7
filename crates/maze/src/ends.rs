//! Where a route starts and where it ends.

use std::fmt;

use crate::{Cell, Direction, Form, Grid, Maze};

/// The starts and goals of a maze, and how they were chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ends {
    /// At least one start.
    pub starts: Vec<Cell>,
    /// At least one goal.
    pub goals: Vec<Cell>,
    /// The last rule that was needed.
    pub rule: EndsRule,
}

/// How ends were chosen. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EndsRule {
    /// The caller named them.
    Given,
    /// The maze marks them.
    Markers,
    /// The top-left and the bottom-right cell.
    Corners,
    /// Openings in the outer wall.
    Openings,
}

impl fmt::Display for EndsRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "the cells given",
            Self::Markers => "the markers",
            Self::Corners => "the top-left and bottom-right corners",
            Self::Openings => "the openings in the outer wall",
        })
    }
}

/// Why a maze has no ends.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EndsError {
    /// None were named, and no rule applies.
    #[error("cannot tell where to start and end: the maze has no pair of markers, of open corners or of openings")]
    Unknown,
    /// A Moving AI map has no ends of its own.
    #[error("a Moving AI map has no start or goal of its own")]
    Required,
    /// A cell that was named is a wall, or lies outside.
    #[error("{cell} is {} the maze of {rows} rows and {cols} columns{}{}",
        if cell.row < *rows && cell.col < *cols { "a wall in" } else { "outside" },
        nearest.map_or(String::new(), |nearest| format!("; the nearest open cell is {nearest}")),
        if *swap_fits { format!("; positions are row,col from 0, and swapped, {},{} would fit", cell.col, cell.row) } else { String::new() })]
    #[non_exhaustive]
    NotOpen {
        /// The cell named.
        cell: Cell,
        /// The maze's height.
        rows: u32,
        /// The maze's width.
        cols: u32,
        /// The open cell nearest to it.
        nearest: Option<Cell>,
        /// Whether the cell with row and column swapped is open.
        swap_fits: bool,
    },
}

/// A stretch of the outer wall that is open. Round a corner it belongs to two sides.
struct Opening {
    /// A bit for each [`Direction`].
    sides: u8,
    cells: Vec<Cell>,
}

impl Maze {
    /// The ends, with `from` and `to` in place of the maze's own unless they are empty.
    ///
    /// The judge form goes from the top left to the bottom right. Otherwise the first of these that applies is taken:
    /// the markers; those two corners, if both are open (in a wall drawing, if its outer wall is closed); the openings
    /// in the outer wall, if there are exactly two, or exactly one in each of two opposite sides.
    pub fn ends(&self, from: &[Cell], to: &[Cell]) -> Result<Ends, EndsError> {
        let grid = self.grid();
        if let Some(&cell) = from.iter().chain(to).find(|&&cell| !grid.is_open(cell)) {
            let (nearest, swap_fits) = (grid.nearest_open(cell), grid.is_open(Cell::new(cell.col, cell.row)));
            return Err(EndsError::NotOpen { cell, rows: grid.rows(), cols: grid.cols(), nearest, swap_fits });
        }
        let mut ends = [from.to_vec(), to.to_vec()];
        let mut rule = EndsRule::Given;
        for next in [EndsRule::Markers, EndsRule::Corners, EndsRule::Openings] {
            if ends.iter().any(Vec::is_empty) {
                let found = self.ends_by(next, &ends)?;
                for (end, found) in ends.iter_mut().zip(found).filter(|(end, _)| end.is_empty()) {
                    (*end, rule) = (found, next);
                }
            }
        }
        let [starts, goals] = ends;
        if starts.is_empty() || goals.is_empty() { Err(EndsError::Unknown) } else { Ok(Ends { starts, goals, rule }) }
    }

    /// The starts and goals that `rule` gives, beside those already `known`.
    fn ends_by(&self, rule: EndsRule, known: &[Vec<Cell>; 2]) -> Result<[Vec<Cell>; 2], EndsError> {
        let (grid, corners) = (self.grid(), self.frame);
        Ok(match rule {
            _ if self.form() == Form::MovingAi => return Err(EndsError::Required),
            EndsRule::Markers => self.markers.clone(),
            EndsRule::Corners => {
                let applies = match self.form() {
                    Form::Judge => true,
                    Form::WallDrawing => openings(grid, corners).is_empty(),
                    _ => corners.iter().all(|&corner| grid.is_open(corner)),
                };
                corners.map(|corner| if applies { vec![corner] } else { Vec::new() })
            }
            _ => {
                let mut openings =
                    self.openings.as_ref().map_or_else(|| openings(grid, corners), |found| by_side(found, corners));
                // An opening that is already an end cannot be the other one.
                openings.retain(|opening| !known.iter().flatten().any(|end| opening.cells.contains(end)));
                let pair = match &openings[..] {
                    [only] if known.iter().any(|ends| !ends.is_empty()) => Some([only, only]),
                    [first, second] => Some([first, second]),
                    _ => opposite_pair(&openings),
                };
                let cells = |opening: &Opening| match self.form() {
                    Form::Picture => vec![opening.cells[(opening.cells.len() - 1) / 2]],
                    _ => opening.cells.clone(),
                };
                pair.map(|pair| pair.map(cells)).unwrap_or_default()
            }
        })
    }
}

/// The openings in the sides of the rectangle from `first` to `last`: top, left, right, bottom.
fn openings(grid: &Grid, [first, last]: [Cell; 2]) -> Vec<Opening> {
    let row = |row| (first.col..=last.col).map(|col| Cell::new(row, col)).collect::<Vec<_>>();
    let col = |col| (first.row..=last.row).map(|row| Cell::new(row, col)).collect::<Vec<_>>();
    let is_corner =
        |cell: &Cell| [first.row, last.row].contains(&cell.row) && [first.col, last.col].contains(&cell.col);
    let (mut openings, mut at_corners) = (Vec::<Opening>::new(), Vec::<(Cell, usize)>::new());
    for (side, line) in [
        (Direction::Up, row(first.row)),
        (Direction::Left, col(first.col)),
        (Direction::Right, col(last.col)),
        (Direction::Down, row(last.row)),
    ] {
        for run in line.split(|&cell| !grid.is_open(cell) || grid.is_fenced(cell, side)).filter(|run| !run.is_empty()) {
            let corners: Vec<Cell> = [run[0], run[run.len() - 1]].into_iter().filter(is_corner).collect();
            let mut opening = Opening { sides: 1 << side as u8, cells: run.to_vec() };
            let id = openings.len();
            for joined in
                at_corners.clone().into_iter().filter(|(corner, _)| corners.contains(corner)).map(|(_, id)| id)
            {
                opening.sides |= openings[joined].sides;
                opening.cells.append(&mut openings[joined].cells);
                at_corners.iter_mut().filter(|(_, owner)| *owner == joined).for_each(|(_, owner)| *owner = id);
            }
            at_corners.extend(corners.into_iter().map(|corner| (corner, id)));
            openings.push(opening);
        }
    }
    openings.retain(|opening| !opening.cells.is_empty());
    openings
}

/// The openings of a picture, each with the side of the frame that it is nearest to: top, left, right, bottom.
fn by_side(found: &[Vec<Cell>], [first, last]: [Cell; 2]) -> Vec<Opening> {
    const SIDES: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
    let side_of = |cells: &&Vec<Cell>| {
        let Cell { row, col } = cells[cells.len() / 2];
        let distances = [row - first.row, col - first.col, last.col - col, last.row - row];
        (0..4).min_by_key(|&side| distances[side]).unwrap_or(0)
    };
    let mut found: Vec<_> = found.iter().collect();
    found.sort_by_key(side_of);
    found.into_iter().map(|cells| Opening { sides: 1 << SIDES[side_of(&cells)] as u8, cells: cells.clone() }).collect()
}

/// The openings of the one pair of opposite sides that has exactly one each.
fn opposite_pair(openings: &[Opening]) -> Option<[&Opening; 2]> {
    let only_in = |side: Direction| {
        let mut found = openings.iter().filter(|opening| opening.sides >> side as u8 & 1 == 1);
        found.next().filter(|_| found.next().is_none())
    };
    let pair =
        |side: Direction| Some([only_in(side)?, only_in(side.opposite())?]).filter(|[a, b]| !std::ptr::eq(*a, *b));
    pair(Direction::Up).xor(pair(Direction::Left))
}
