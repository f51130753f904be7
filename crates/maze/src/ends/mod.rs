//! Where a route starts and where it ends.

mod centre;
mod chosen;
mod error;
mod guess;
mod openings;
mod starts;

use breadth::Limits;

pub use chosen::{Ends, EndsRule};
pub use error::EndsError;
pub use starts::Starts;

use crate::maze::{GOAL, START};
use crate::{Algorithm, Answer, Cell, Form, Maze, Moves, solve};

/// What comes of trying a pair of ends in a picture.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trial {
    Route,
    NoRoute,
    /// The route does not go through the maze.
    TooShort,
}

impl Maze {
    /// The ends. `from` and `to` come first unless they are empty, and then those
    /// [named](crate::ReadOptions::from) for reading.
    ///
    /// The judge form goes from the top left to the bottom right, unless it has markers. In other
    /// text the first of these that applies is taken: the markers; those two corners, if both are
    /// open (in a wall drawing, if its outer wall is closed); the openings in the outer wall, if
    /// there are exactly two, or exactly one in each of two opposite sides. In a picture they are
    /// the marks, the openings, the only opening and the centre, or the corners.
    ///
    /// Where a picture leaves doubt and there is no route, that is [`EndsError::Misread`] and not
    /// an answer.
    pub fn ends(&self, from: &[Cell], to: &[Cell]) -> Result<Ends, EndsError> {
        let (ends, is_certain) = self.likeliest_ends(from, to)?;
        let is_always_sound = is_certain && ends.rule != EndsRule::Openings;
        if self.landmarks.is_none() || is_always_sound {
            return Ok(ends);
        }
        match self.trial(&ends) {
            Trial::Route => Ok(ends),
            Trial::NoRoute if is_certain => Ok(ends),
            _ => Err(EndsError::Misread),
        }
    }

    /// The top-left and the bottom-right cell, which in a picture lie within its margin.
    fn corners(&self) -> [Cell; 2] {
        let last = Cell::new(self.grid.rows() - 1, self.grid.cols() - 1);
        let in_picture = self.landmarks.as_ref().and_then(|found| found.corners);
        in_picture.unwrap_or([Cell::new(0, 0), last])
    }

    /// Searches for a route between `ends`, to see whether they were guessed well.
    pub(crate) fn trial(&self, ends: &Ends) -> Trial {
        let solution = solve(
            &self.grid,
            &ends.starts,
            &ends.goals,
            Moves::Four,
            Algorithm::Auto,
            Limits::new(),
        );
        let Answer::Found(route) = solution.answer else {
            return Trial::NoRoute;
        };
        let least = self
            .landmarks
            .as_ref()
            .map_or(0, |landmarks| landmarks.least_route);
        let are_openings = ends.rule == EndsRule::Openings && !self.named.has_cells();
        if are_openings && route.length().steps() < least {
            Trial::TooShort
        } else {
            Trial::Route
        }
    }

    /// The ends, and whether they are certain enough to say that they have no route.
    pub(crate) fn likeliest_ends(
        &self,
        from: &[Cell],
        to: &[Cell],
    ) -> Result<(Ends, bool), EndsError> {
        let mut ends = Ends {
            starts: from.to_vec(),
            goals: to.to_vec(),
            rule: EndsRule::Given,
            notes: Vec::new(),
        };
        ends.fill(EndsRule::Given, &self.named.starts, &self.named.goals);
        if let Some(cell) = ends.known().find(|&cell| !self.grid.is_open(cell)) {
            return Err(EndsError::not_open(&self.grid, cell));
        }
        let goes_to_centre = self.named.to_centre && to.is_empty();
        if goes_to_centre {
            let centre = centre::cells(self, &mut ends.notes);
            ends.goals.extend(centre);
        }
        let are_named = ends.is_complete() && !goes_to_centre;
        if self.named.are_corners {
            let [first, last] = self.corners();
            ends.fill(EndsRule::Corners, &[first], &[last]);
        }
        ends.fill(EndsRule::Markers, &self.markers[START], &self.markers[GOAL]);

        let mut is_certain = true;
        match &self.landmarks {
            Some(landmarks) => {
                let has_no_guess = guess::in_picture(landmarks, &mut ends);
                is_certain = are_named
                    || (has_no_guess
                        && landmarks.is_clear
                        && !goes_to_centre
                        && !self.named.are_corners);
            }
            None if ends.is_complete() => {}
            None if self.form == Form::MovingAi => return Err(EndsError::Required),
            None if self.may_list_ends => return Err(EndsError::Listed),
            None => guess::in_text(self, &mut ends, goes_to_centre),
        }
        if goes_to_centre {
            ends.rule = EndsRule::Centre;
        }
        if ends.is_complete() {
            Ok((ends, is_certain))
        } else {
            Err(EndsError::Unknown)
        }
    }
}
