//! Where a search that has no goal starts.

use super::chosen::EndsRule;
use super::error::EndsError;
use super::openings;
use crate::maze::START;
use crate::{Cell, Form, Maze};

/// The starts of a maze that needs no goal, and how they were chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Starts {
    /// In reading order. Empty only if the [characters](crate::ReadOptions::start) named for them
    /// do not occur.
    pub cells: Vec<Cell>,
    /// The rule that chose them.
    pub rule: EndsRule,
    /// What the user should hear about: each choice that was a guess.
    pub notes: Vec<String>,
}

impl Maze {
    /// The starts alone, for a question without a goal, such as the distance to every cell.
    ///
    /// They are the cells [named](crate::ReadOptions::from), or else the markers, or else the start
    /// of the maze's [`ends`](Self::ends). A maze without ends starts at its top-left cell if that
    /// is open, and else at the first cell of any opening.
    pub fn starts(&self) -> Result<Starts, EndsError> {
        let named = &self.named.starts;
        if let Some(&cell) = named.iter().find(|&&cell| !self.grid.is_open(cell)) {
            return Err(EndsError::not_open(&self.grid, cell));
        }
        let has_signs = self.named.has_start_signs && self.form != Form::Picture;
        let mut notes = Vec::new();
        let (mut cells, rule) = if !named.is_empty() {
            (named.clone(), EndsRule::Given)
        } else if !self.markers[START].is_empty() || has_signs {
            (self.markers[START].clone(), EndsRule::Markers)
        } else {
            let (cells, rule) = self.unmarked_start()?;
            let is_plain = rule == EndsRule::Corners && self.form != Form::Picture;
            if !is_plain {
                let note =
                    "no start is marked, so it is a corner or an opening; --from names another";
                notes.push(note.into());
            }
            (cells, rule)
        };
        // An opening round a corner has that cell twice, and a caller may repeat one.
        cells.sort_unstable();
        cells.dedup();
        Ok(Starts { cells, rule, notes })
    }

    fn unmarked_start(&self) -> Result<(Vec<Cell>, EndsRule), EndsError> {
        let corner = match &self.landmarks {
            Some(landmarks) => landmarks.corners.map(|[first, _]| first),
            None => Some(Cell::new(0, 0)),
        };
        match self.likeliest_ends(&[], &[]) {
            Ok((ends, _)) if ends.rule == EndsRule::Corners => Ok((ends.starts, ends.rule)),
            Ok((ends, _)) => Ok((ends.starts, EndsRule::Openings)),
            Err(EndsError::Unknown) => {
                if let Some(corner) = corner.filter(|&corner| self.grid.is_open(corner)) {
                    return Ok((vec![corner], EndsRule::Corners));
                }
                let openings = match &self.landmarks {
                    Some(landmarks) => landmarks.openings.clone(),
                    None => openings::in_sides(&self.grid),
                };
                // Without an outer wall, one opening may be most of the border.
                let first = openings.iter().flat_map(|opening| &opening.ends).min();
                Ok((vec![*first.ok_or(EndsError::NoStart)?], EndsRule::Openings))
            }
            Err(error) => Err(error),
        }
    }
}
