//! How much a reading of a picture looks like a maze.

use super::reading::{Enclosure, Reading};
use crate::ends::Trial;
use crate::{EndsError, EndsRule, Maze};

// What speaks for a reading, in points. Most mazes have marks or two openings, walls no thicker
// than their corridors, and an outer wall.
pub const TWO_SURE_ENDS: f32 = 4.0;
const ONE_SURE_END: f32 = 2.5;
const NO_SURE_END: f32 = 1.0;
const NAMED_END_ON_A_WALL: f32 = -2.0;
pub const OUTER_WALL: f32 = 1.0;
const MARGIN: f32 = 0.75;
const MOST_FOR_THIN_WALLS: f32 = 2.0;
const SPECKS: f32 = -2.0;
pub const ROUTE: f32 = 0.4;

/// Walls are thin if the corridors are twice as wide, and thick if they are half as wide again as
/// the corridors.
const THIN: f32 = 0.33;
const THICK: f32 = -0.2;
/// Blur makes lines of no more pixels pale.
const FINE_LINE: u32 = 2;

/// A reading, with what speaks for it and against it.
pub struct Candidate {
    pub maze: Maze,
    pub points: f32,
    pub has_route: bool,
    /// Whether the ends are marks, named cells or two openings.
    pub has_sure_ends: bool,
    /// Whether it is an answer: it has a route, or is certain to have none.
    pub is_usable: bool,
    pub is_whole: bool,
    pub is_speckled: bool,
    pub has_margin: bool,
    pub openings: usize,
    /// Whether its walls are so fine that blur makes some of them pale.
    pub has_fine_lines: bool,
    /// Whether it has an outer wall, and corridors twice as wide as its walls.
    pub has_thin_walls: bool,
    /// Whether its walls are much thicker than its corridors, and nothing marks or names its ends.
    pub is_far_fetched: bool,
}

impl Candidate {
    pub fn of(reading: Reading) -> Candidate {
        let Reading {
            maze,
            widths,
            enclosure,
            is_speckled,
            is_whole,
            slights_marks,
        } = reading;
        let ends = maze.likeliest_ends(&[], &[]);
        let trial = ends.as_ref().ok().map(|(ends, _)| maze.trial(ends));
        let is_certain = matches!(ends, Ok((_, true)));
        let has_route = trial == Some(Trial::Route);
        let is_usable = has_route || (trial == Some(Trial::NoRoute) && is_certain);
        let openings = maze
            .landmarks
            .as_ref()
            .map_or(0, |landmarks| landmarks.openings.len());
        let rule = ends.map(|(ends, _)| ends.rule);
        let is_marked = matches!(rule, Ok(EndsRule::Given | EndsRule::Markers));
        // From -1 for walls with no corridor between them to 1 for hairlines.
        let thinness = widths.map_or(-1.0, |widths| {
            let corridor = widths.corridor as f32;
            let wall = widths.wall as f32;
            (corridor - wall) / (corridor + wall)
        });

        let for_ends = match rule {
            Ok(EndsRule::Given | EndsRule::Markers) => TWO_SURE_ENDS,
            Ok(EndsRule::Openings) if openings == 2 || (openings == 1 && !slights_marks) => {
                TWO_SURE_ENDS
            }
            Ok(EndsRule::Centre) if openings > 0 => ONE_SURE_END,
            Err(EndsError::NotOpen { .. }) => NAMED_END_ON_A_WALL,
            _ => NO_SURE_END,
        };
        let for_enclosure = match enclosure {
            Enclosure::None => 0.0,
            Enclosure::Wall => OUTER_WALL,
            Enclosure::WallAndMargin => OUTER_WALL + MARGIN,
        };
        let for_walls = thinness * MOST_FOR_THIN_WALLS;
        let for_route = if has_route { ROUTE } else { 0.0 };
        let for_specks = if is_speckled { SPECKS } else { 0.0 };
        Candidate {
            maze,
            points: for_ends + for_enclosure + for_walls + for_route + for_specks,
            has_route,
            has_sure_ends: for_ends == TWO_SURE_ENDS,
            is_usable,
            is_whole,
            is_speckled,
            has_margin: enclosure == Enclosure::WallAndMargin,
            openings,
            has_fine_lines: widths.is_some_and(|widths| widths.wall <= FINE_LINE),
            has_thin_walls: thinness > THIN && enclosure != Enclosure::None && for_ends > 0.0,
            is_far_fetched: thinness < THICK && !is_marked,
        }
    }

    /// Whether it has a route between marks, named cells or two openings.
    pub fn has_sure_route(&self) -> bool {
        self.has_route && self.has_sure_ends
    }

    /// Whether it has a route, and another threshold could hardly find better ends for it.
    pub fn is_settled(&self) -> bool {
        self.has_route && (self.has_sure_ends || self.openings == 1)
    }

    /// Orders the readings that differ only in their threshold.
    pub fn rank(&self) -> (bool, bool, bool) {
        (
            self.is_usable && self.has_sure_ends,
            self.is_settled(),
            self.is_usable,
        )
    }
}
