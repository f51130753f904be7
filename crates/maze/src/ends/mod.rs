//! Where a route starts and where it ends.

mod error;
mod openings;

use std::fmt;

use breadth::Limits;
pub use error::EndsError;

use crate::maze::{Landmarks, Opening};
use crate::{Algorithm, Answer, Cell, Form, Maze, Moves, solve};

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
    /// What the user should hear about: each choice that was a guess.
    pub notes: Vec<String>,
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
    /// The goal is the middle of the maze.
    Centre,
}

impl EndsRule {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Given => "given",
            Self::Markers => "markers",
            Self::Corners => "corners",
            Self::Openings => "openings",
            Self::Centre => "centre",
        }
    }
}

impl fmt::Display for EndsRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "the cells given",
            Self::Markers => "the markers",
            Self::Corners => "the top-left and bottom-right corners",
            Self::Openings => "the openings in the outer wall",
            Self::Centre => "the way in and the centre",
        })
    }
}

/// What comes of trying a pair of ends in a picture.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trial {
    Route,
    NoRoute,
    /// The route does not go through the maze.
    TooShort,
}

impl Ends {
    fn is_complete(&self) -> bool {
        !self.starts.is_empty() && !self.goals.is_empty()
    }

    fn known(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().chain(&self.goals).copied()
    }

    /// Takes those of `found` that are still missing, and says whether it took any.
    fn fill(&mut self, rule: EndsRule, found: [&[Cell]; 2]) -> bool {
        let mut took_any = false;
        for (end, cells) in [&mut self.starts, &mut self.goals].into_iter().zip(found) {
            if end.is_empty() && !cells.is_empty() {
                *end = cells.to_vec();
                self.rule = rule;
                took_any = true;
            }
        }
        took_any
    }

    /// Takes what is missing from `openings`, none of which is an end already.
    fn fill_from_openings(&mut self, openings: &[Opening]) {
        let has_one_end = self.known().next().is_some();
        let pair = match openings {
            [only] if has_one_end => Some([only, only]),
            [first, second] => Some([first, second]),
            _ => openings::opposite_pair(openings),
        };
        let Some([first, second]) = pair else { return };
        let is_a_choice = openings.len() > if has_one_end { 1 } else { 2 };
        if self.fill(EndsRule::Openings, [&first.ends, &second.ends]) && is_a_choice {
            let count = openings.len();
            self.notes.push(format!(
                "chose among {count} openings in the outer wall; --from and --to name other ends"
            ));
        }
    }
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
        let are_openings = ends.rule == EndsRule::Openings
            && self.named.starts.is_empty()
            && self.named.goals.is_empty();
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
        ends.fill(EndsRule::Given, [&self.named.starts, &self.named.goals]);
        if let Some(cell) = ends.known().find(|&cell| !self.grid.is_open(cell)) {
            return Err(EndsError::not_open(&self.grid, cell));
        }
        let goes_to_centre = self.named.to_centre && to.is_empty();
        if goes_to_centre {
            let centre = self.centre(&mut ends.notes);
            ends.goals.extend(centre);
        }
        let are_named = ends.is_complete() && !goes_to_centre;
        ends.fill(
            EndsRule::Markers,
            self.markers.each_ref().map(Vec::as_slice),
        );

        let mut is_certain = true;
        match &self.landmarks {
            Some(landmarks) => {
                let has_no_guess = guess_in_picture(landmarks, &mut ends);
                is_certain = are_named || (has_no_guess && landmarks.is_clear && !goes_to_centre);
            }
            None if ends.is_complete() => {}
            None if self.form == Form::MovingAi => return Err(EndsError::Required),
            None if self.may_list_ends => return Err(EndsError::Listed),
            None => self.guess_in_text(&mut ends, goes_to_centre),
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

    fn guess_in_text(&self, ends: &mut Ends, goes_to_centre: bool) {
        let grid = &self.grid;
        let corners = [Cell::default(), Cell::new(grid.rows() - 1, grid.cols() - 1)];
        let needed = if goes_to_centre {
            &corners[..1]
        } else {
            &corners
        };
        let takes_corners = match self.form {
            Form::Judge => true,
            Form::WallDrawing => openings::in_sides(grid).is_empty(),
            _ => needed.iter().all(|&corner| grid.is_open(corner)),
        };
        let is_half_marked = ends.rule == EndsRule::Markers;
        if takes_corners {
            ends.fill(EndsRule::Corners, [&corners[..1], &corners[1..]]);
        } else {
            let mut openings = openings::in_sides(grid);
            let known: std::collections::HashSet<Cell> = ends.known().collect();
            openings.retain(|opening| !opening.cells.iter().any(|cell| known.contains(cell)));
            ends.fill_from_openings(&openings);
        }
        if is_half_marked && ends.is_complete() {
            let other = if takes_corners {
                "a corner"
            } else {
                "an opening"
            };
            ends.notes.push(format!(
                "only one end is marked, so the other is {other}; --start and --goal name markers"
            ));
        }
    }

    /// The open cells among the one, two or four in the middle of the grid, or else the nearest.
    fn centre(&self, notes: &mut Vec<String>) -> Vec<Cell> {
        if let Some(centre) = self
            .landmarks
            .as_ref()
            .and_then(|landmarks| landmarks.centre)
        {
            return vec![centre];
        }
        let grid = &self.grid;
        // Doubled, so that the middle of an even number of cells is a whole number too.
        let off_centre = |cell: Cell| {
            let down = (2 * cell.row + 1).abs_diff(grid.rows());
            let across = (2 * cell.col + 1).abs_diff(grid.cols());
            u64::from(down).pow(2) + u64::from(across).pow(2)
        };
        let open = || grid.cells().filter(|&cell| grid.is_open(cell));
        let least = open().map(off_centre).min();
        if least.is_some_and(|least| least > 2) {
            notes.push(
                "the middle of the maze is a wall, so the goal is the open cells nearest to it"
                    .into(),
            );
        }
        open()
            .filter(|&cell| Some(off_centre(cell)) == least)
            .collect()
    }
}

/// Fills in what is missing of `ends`, and says whether that took no guess.
fn guess_in_picture(landmarks: &Landmarks, ends: &mut Ends) -> bool {
    if ends.is_complete() {
        return true;
    }
    let mut openings = landmarks.openings.clone();
    for end in ends.known() {
        let distance_to = |opening: &Opening| {
            let distances = opening
                .cells
                .iter()
                .map(|cell| cell.row.abs_diff(end.row).max(cell.col.abs_diff(end.col)));
            distances.min().unwrap_or(u32::MAX)
        };
        let nearest = (0..openings.len()).min_by_key(|&index| distance_to(&openings[index]));
        if let Some(taken) =
            nearest.filter(|&index| distance_to(&openings[index]) <= landmarks.reach)
        {
            openings.remove(taken);
        }
    }
    let is_half_marked = ends.rule == EndsRule::Markers;
    ends.fill_from_openings(&openings);
    if ends.is_complete() {
        if is_half_marked {
            ends.notes.push(
                "only one end is marked, so the other is an opening; --from and --to name others"
                    .into(),
            );
        }
        return landmarks.openings.len() == 2 && ends.notes.is_empty();
    }
    if let ([only], Some(centre), true) = (
        &landmarks.openings[..],
        landmarks.centre,
        ends.goals.is_empty(),
    ) {
        ends.fill(EndsRule::Centre, [&only.ends, &[centre]]);
        ends.notes.push(
            "the outer wall has one opening, so the goal is the centre; --to names another".into(),
        );
    } else if let Some([first, last]) = landmarks.corners {
        ends.fill(EndsRule::Corners, [&[first], &[last]]);
        ends.notes.push(
            "the picture shows no pair of ends, so corners stand in; --from and --to name others"
                .into(),
        );
    }
    false
}
