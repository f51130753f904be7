//! Which of the ways to read a picture is the one that a person sees.

use super::decode::Pixels;
use super::lighting::{Shades, Shading};
use super::marks::{self, Colours};
use crate::raster::{Mask, Regions, Touching};
use super::reading::{self, Clues, Enclosure, Reading};
use super::threshold::{self, Threshold};
use crate::ends::Trial;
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
const SPECKS: f32 = -2.0;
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
    is_whole: bool,
    is_speckled: bool,
    has_margin: bool,
    has_few_openings: bool,
    /// Whether its walls are so fine that blur makes some of them pale.
    has_fine_lines: bool,
    /// Whether it has an outer wall, and corridors twice as wide as its walls.
    has_thin_walls: bool,
    /// Whether its walls are much thicker than its corridors, and nothing marks or names its ends.
    is_far_fetched: bool,
}

pub fn best_reading(pixels: &Pixels, options: &ReadOptions) -> Maze {
    let colours = Colours::of(pixels);
    let with = |ink| best_with_ink(pixels, ink, &colours, &options.ends);
    if let Some(ink) = options.ink {
        return with(ink).maze;
    }
    let dark = with(Ink::Dark);
    if dark.has_thin_walls || (dark.points + DARK_INK >= UNBEATABLE && dark.is_usable) {
        return dark.maze;
    }
    let mut light = with(Ink::Light);
    // Where walls and corridors are alike, both may have a route. Then it takes a wall with a margin to outdo dark ink.
    let dark_will_do = dark.has_route && (!light.has_route || (dark.has_sure_ends && !dark.is_speckled && !light.has_margin));
    let loses_route = dark_will_do && !light.has_thin_walls;
    let is_plainer = light.has_thin_walls && light.has_few_openings && !(dark.has_route && dark.has_sure_ends && (!dark.is_far_fetched || (dark.is_whole && !light.has_margin)));
    let is_better = is_plainer || light.points > dark.points + DARK_INK;
    let is_better = is_better || (light.has_route && light.has_sure_ends && light.is_whole && !dark.is_usable);
    if !is_better || light.is_far_fetched || loses_route {
        return dark.maze;
    }
    light.maze.notes.insert(0, "took the light lines for the walls; --ink dark reads it the other way".into());
    light.maze
}

fn best_with_ink(pixels: &Pixels, ink: Ink, colours: &Colours, named: &NamedEnds) -> Candidate {
    let mut shades = Shades::of(pixels, ink, THRESHOLDS[0].0);
    let is_crisp = threshold::is_crisp(&shades);
    let read = |shades: &Shades, inked: Mask| {
        let (walls, colours) = marks::lift_off(inked, colours, shades);
        let walls = threshold::without_cracks(walls, shades);
        let mut candidate = judge(reading::read(&walls, &Clues { colours: &colours, named, is_crisp, is_photo: shades.had_shadow }));
        if shades.had_shadow && ink == Ink::Dark {
            candidate.maze.notes.insert(0, "evened out the picture's uneven light".into());
        }
        candidate
    };
    let mut tried = threshold::ink(&shades, THRESHOLDS[0].1);
    let mut best = read(&shades, tried.clone());
    for (shading, threshold) in THRESHOLDS.into_iter().skip(1) {
        // Where the maze is plainly whole as it is, only the palest lines may be doubted to make a route.
        let is_plain = (best.is_usable && !best.has_route) || (best.is_whole && best.has_fine_lines);
        let is_proven = is_plain && threshold == Threshold::Dark;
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
        // Taking ruling away joins the bits of a floor. Taking walls away only breaks the rest of them up.
        if best.is_whole && pieces_of(&inked) > 2 * pieces_of(&tried) + 4 {
            break;
        }
        tried = inked.clone();
        let mut next = read(&shades, inked);
        if next.rank() > best.rank() && (next.has_sure_ends || !best.is_whole) {
            next.maze.notes.push("took pale lines and tints for floor".into());
            best = next;
        }
    }
    best
}

/// Specks do not count.
fn pieces_of(ink: &Mask) -> usize {
    Regions::of(ink, Touching::SidesAndCorners).all.iter().filter(|piece| piece.bounds.longer_side() > 6).count()
}

impl Candidate {
    fn is_settled(&self) -> bool {
        self.has_sure_ends || self.maze.landmarks.as_ref().is_some_and(|landmarks| landmarks.openings.len() == 1)
    }

    fn rank(&self) -> (bool, bool, bool) {
        (self.is_usable && self.has_sure_ends, self.has_route && self.is_settled(), self.is_usable)
    }
}

fn judge(Reading { maze, widths, enclosure, is_speckled, is_whole, slights_marks }: Reading) -> Candidate {
    let ends = maze.likeliest_ends(&[], &[]);
    let trial = ends.as_ref().ok().map(|(ends, is_certain)| (maze.trial(ends), *is_certain));
    let has_route = matches!(trial, Some((Trial::Route, _)));
    let is_usable = has_route || trial == Some((Trial::NoRoute, true));
    let openings = maze.landmarks.as_ref().map_or(0, |landmarks| landmarks.openings.len());
    let rule = ends.map(|(ends, _)| ends.rule);
    let is_marked = matches!(rule, Ok(EndsRule::Given | EndsRule::Markers));
    let for_ends = match rule {
        Ok(EndsRule::Given | EndsRule::Markers) => TWO_SURE_ENDS,
        Ok(EndsRule::Openings) if openings == 2 || (openings == 1 && !slights_marks) => TWO_SURE_ENDS,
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
        let corridor = widths.corridor as f32;
        let wall = widths.wall as f32;
        (corridor - wall) / (corridor + wall)
    });
    let for_route = if has_route { ROUTE } else { 0.0 };
    let for_specks = if is_speckled { SPECKS } else { 0.0 };
    let points = for_ends + for_enclosure + thinness * MOST_FOR_THIN_WALLS + for_route + for_specks;
    Candidate {
        maze,
        points,
        has_route,
        has_sure_ends: for_ends == TWO_SURE_ENDS,
        is_usable,
        is_whole,
        is_speckled,
        has_margin: enclosure == Enclosure::WallAndMargin,
        has_few_openings: openings <= 2,
        has_fine_lines: widths.is_some_and(|widths| widths.wall <= 2),
        has_thin_walls: thinness > 0.33 && enclosure != Enclosure::None && for_ends > 0.0,
        is_far_fetched: thinness < -0.2 && !is_marked,
    }
}
