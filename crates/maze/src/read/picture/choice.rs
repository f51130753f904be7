//! Stage 9: which of the ways to read a picture is the one that a person sees.

use super::decode::Pixels;
use super::lighting::{Shades, Shading};
use super::marks::{self, Mark};
use crate::raster::Mask;
use super::reading::{self, Enclosure, Reading};
use super::threshold::{self, Threshold};
use crate::maze::NamedEnds;
use crate::{EndsError, EndsRule, Ink, Maze, ReadOptions};

/// The most walls first: a line that is wrongly a wall shows as a missing route, but a missing wall as a wrong one.
const THRESHOLDS: [(Shading, Threshold); 3] = [
    (Shading::ColourIsInk, Threshold::Pale),
    (Shading::ColourIsInk, Threshold::Smoothed),
    (Shading::Lightness, Threshold::Dark),
];

/// What speaks for a reading, in points. Most mazes have marks or two openings, walls no thicker than their
/// corridors, an outer wall, and dark ink.
const TWO_SURE_ENDS: f32 = 4.0;
const ONE_SURE_END: f32 = 2.5;
const NO_SURE_END: f32 = 1.0;
const NAMED_END_ON_A_WALL: f32 = -2.0;
const OUTER_WALL: f32 = 1.0;
const MARGIN: f32 = 0.75;
const MOST_FOR_THIN_WALLS: f32 = 2.0;
const DARK_INK: f32 = 0.5;
const ROUTE: f32 = 0.4;
/// With so many points for dark ink, light ink cannot win, and is not tried.
const UNBEATABLE: f32 = TWO_SURE_ENDS + OUTER_WALL + DARK_INK + ROUTE;

struct Candidate {
    maze: Maze,
    points: f32,
    has_route: bool,
    /// Whether the ends are marks, named cells or two openings.
    has_sure_ends: bool,
    /// Whether it is an answer: it has a route, or is certain to have none.
    is_usable: bool,
}

pub fn best_reading(pixels: &Pixels, options: &ReadOptions) -> Maze {
    let marks = marks::candidates(pixels);
    let with = |ink| best_with_ink(pixels, ink, &marks, &options.ends);
    if let Some(ink) = options.ink {
        return with(ink).maze;
    }
    let dark = with(Ink::Dark);
    if dark.points + DARK_INK >= UNBEATABLE && dark.is_usable {
        return dark.maze;
    }
    let mut light = with(Ink::Light);
    if light.points <= dark.points + DARK_INK {
        return dark.maze;
    }
    light.maze.notes.insert(0, "took the light lines for the walls; --ink dark reads it the other way".into());
    light.maze
}

fn best_with_ink(pixels: &Pixels, ink: Ink, marks: &[Mark], named: &NamedEnds) -> Candidate {
    let mut shades = Shades::of(pixels, ink, THRESHOLDS[0].0);
    let is_crisp = threshold::is_crisp(&shades);
    let read = |shades: &Shades, inked: Mask| {
        let (walls, marks) = marks::lift_off(inked, marks, shades);
        let mut candidate = judge(reading::read(&walls, &marks, named, is_crisp));
        if shades.had_shadow && ink == Ink::Dark {
            candidate.maze.notes.insert(0, "evened out the picture's uneven light".into());
        }
        candidate
    };
    let mut tried = threshold::ink(&shades, THRESHOLDS[0].1);
    let mut best = read(&shades, tried.clone());
    for (shading, threshold) in THRESHOLDS.into_iter().skip(1) {
        // Only the palest lines may be doubted to make a route, where the maze is plainly whole without one.
        let is_proven = best.is_usable && !best.has_route && threshold == Threshold::Dark;
        if is_proven || (best.has_route && best.is_settled()) {
            break;
        }
        if shading != THRESHOLDS[0].0 {
            shades.values = Vec::new();
            shades = Shades::of(pixels, ink, shading);
        }
        let inked = threshold::ink(&shades, threshold);
        if inked == tried {
            continue;
        }
        tried = inked.clone();
        let mut next = read(&shades, inked);
        if next.rank() > best.rank() {
            next.maze.notes.push("took pale lines and tints for floor".into());
            best = next;
        }
    }
    best
}

impl Candidate {
    fn is_settled(&self) -> bool {
        self.has_sure_ends || self.maze.landmarks.as_ref().is_some_and(|landmarks| landmarks.openings.len() == 1)
    }

    fn rank(&self) -> (bool, bool, bool) {
        (self.is_usable && self.has_sure_ends, self.has_route && self.is_settled(), self.is_usable)
    }
}

fn judge(Reading { maze, widths, enclosure }: Reading) -> Candidate {
    let ends = maze.likeliest_ends(&[], &[]);
    let has_route = ends.as_ref().is_ok_and(|(ends, _)| ends.are_joined(&maze.grid));
    let is_usable = has_route || ends.as_ref().is_ok_and(|&(_, is_certain)| is_certain);
    let openings = maze.landmarks.as_ref().map_or(0, |landmarks| landmarks.openings.len());
    let for_ends = match ends.map(|(ends, _)| ends.rule) {
        Ok(EndsRule::Given | EndsRule::Markers) => TWO_SURE_ENDS,
        Ok(EndsRule::Openings) if openings <= 2 => TWO_SURE_ENDS,
        Ok(EndsRule::Centre) if openings > 0 => ONE_SURE_END,
        Err(EndsError::NotOpen { .. }) => NAMED_END_ON_A_WALL,
        _ => NO_SURE_END,
    };
    let for_enclosure = match enclosure {
        Enclosure::None => 0.0,
        Enclosure::Wall => OUTER_WALL,
        Enclosure::WallAndMargin => OUTER_WALL + MARGIN,
    };
    let thinness = widths.map_or(-1.0, |widths| {
        let (corridor, wall) = (widths.corridor as f32, widths.wall as f32);
        (corridor - wall) / (corridor + wall)
    });
    let for_route = if has_route { ROUTE } else { 0.0 };
    let points = for_ends + for_enclosure + thinness * MOST_FOR_THIN_WALLS + for_route;
    Candidate { maze, points, has_route, has_sure_ends: for_ends == TWO_SURE_ENDS, is_usable }
}
