//! A board and its goal in the form that the searches use.

use super::geometry::Geometry;
use crate::model::Board;

/// A board whose tiles are named by their homes.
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

    /// The blank's cell.
    pub fn blank(&self) -> usize {
        let is_blank = |&home: &u16| usize::from(home) == self.geometry.blank_home;
        self.homes.iter().position(is_blank).unwrap_or(0)
    }
}
