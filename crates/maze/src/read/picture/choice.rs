//! Which of the ways to read a picture is the one that a person sees.

use super::candidate::{Candidate, OUTER_WALL, ROUTE, TWO_SURE_ENDS};
use super::decode::Pixels;
use super::ink::threshold::{self, Threshold};
use super::ink::{Shades, Shading};
use super::marks::{self, Colours};
use super::reading::{self, Clues};

use crate::Maze;
use crate::maze::NamedEnds;
use crate::raster::{Mask, Region, Regions, Touching};
use crate::read::options::{Ink, ReadOptions};

/// The most walls first: a line that is wrongly a wall shows as a missing route, but a missing wall
/// as a wrong one.
const THRESHOLDS: [(Shading, Threshold); 3] = [
    (Shading::ColourIsInk, Threshold::Pale),
    (Shading::ColourIsInk, Threshold::Smoothed),
    (Shading::Lightness, Threshold::Dark),
];

/// A piece of ink that is no longer than this is a speck.
const SPECK: u32 = 6;

/// The points that light ink must win by, since most mazes are drawn in dark ink.
const HEAD_START: f32 = 0.5;
/// With so many points for dark ink, light ink cannot win, and is not tried.
const UNBEATABLE: f32 = TWO_SURE_ENDS + OUTER_WALL + ROUTE;

pub fn best_reading(pixels: &Pixels, options: &ReadOptions) -> Maze {
    let colours = Colours::of(pixels);
    let with = |ink| best_with_ink(pixels, ink, &colours, &options.ends);
    if let Some(ink) = options.ink {
        return with(ink).maze;
    }
    let dark = with(Ink::Dark);
    if dark.has_thin_walls || (dark.points >= UNBEATABLE && dark.has_route) {
        return dark.maze;
    }
    let mut light = with(Ink::Light);
    if light.is_far_fetched || dark_will_do(&dark, &light) || !light_looks_better(&dark, &light) {
        return dark.maze;
    }
    let note = "took the light lines for the walls; --ink dark reads it the other way";
    light.maze.notes.insert(0, note.into());
    light.maze
}

/// Whether the route under dark ink is too good to give up, whatever the points say.
///
/// Where walls and corridors are alike, the walls of a maze make a maze too, and both inks may have
/// a route. Then it takes thin walls, or an outer wall with a margin round it, to outdo dark ink.
fn dark_will_do(dark: &Candidate, light: &Candidate) -> bool {
    if !dark.has_route || light.has_thin_walls {
        return false;
    }
    let is_sound = dark.has_sure_ends && !dark.is_speckled;
    !light.has_route || (is_sound && !light.has_margin)
}

/// Light ink wins on points, as the only ink that gives an answer, or as a plain line drawing.
fn light_looks_better(dark: &Candidate, light: &Candidate) -> bool {
    if light.points > dark.points + HEAD_START {
        return true;
    }
    if light.has_sure_route() && light.is_whole && !dark.is_usable {
        return true;
    }
    // Thin light lines may also be narrow corridors between thick dark walls, if those make a sound
    // maze.
    let is_line_drawing = light.has_thin_walls && light.openings <= 2;
    let dark_is_likely = !dark.is_far_fetched || (dark.is_whole && !light.has_margin);
    is_line_drawing && !(dark.has_sure_route() && dark_is_likely)
}

/// Tries the thresholds in turn, until one gives a maze that another could hardly better.
fn best_with_ink(pixels: &Pixels, ink: Ink, colours: &Colours, named: &NamedEnds) -> Candidate {
    let (first_shading, first_threshold) = THRESHOLDS[0];
    let mut shades = Shades::of(pixels, ink, first_shading);
    let is_crisp = threshold::is_crisp(&shades);
    let read = |shades: &Shades, inked: Mask| {
        let (walls, colours) = marks::lift_off(inked, colours, shades);
        let walls = threshold::without_cracks(walls, shades);
        let clues = Clues {
            colours: &colours,
            named,
            is_crisp,
            is_photo: shades.had_shadow,
        };
        let mut candidate = Candidate::of(reading::read(&walls, &clues));
        if shades.had_shadow && ink == Ink::Dark {
            let note = "evened out the picture's uneven light";
            candidate.maze.notes.insert(0, note.into());
        }
        candidate
    };
    let mut tried = threshold::ink(&shades, first_threshold);
    let mut best = read(&shades, tried.clone());
    for (shading, threshold) in THRESHOLDS.into_iter().skip(1) {
        // Where the maze is plainly whole as it is, only the palest lines may be doubted to make a
        // route.
        let is_plain =
            (best.is_usable && !best.has_route) || (best.is_whole && best.has_fine_lines);
        let is_proven = is_plain && threshold == Threshold::Dark;
        if is_proven || best.is_settled() {
            break;
        }
        if shading != first_shading {
            // The old shades go first, so that both are never held at once.
            shades.values = Vec::new();
            shades = Shades::of(pixels, ink, shading);
        }
        let inked = threshold::ink(&shades, threshold);
        if inked == tried {
            continue;
        }
        // Taking ruling away joins the bits of a floor. Taking walls away only breaks the rest of
        // them up.
        if best.is_whole && pieces_of(&inked) > 2 * pieces_of(&tried) + 4 {
            break;
        }
        tried = inked.clone();
        let mut next = read(&shades, inked);
        if next.rank() > best.rank() && (next.has_sure_ends || !best.is_whole) {
            next.maze
                .notes
                .push("took pale lines and tints for floor".into());
            best = next;
        }
    }
    best
}

/// Specks do not count.
fn pieces_of(ink: &Mask) -> usize {
    let pieces = Regions::of(ink, Touching::SidesAndCorners).all;
    let is_no_speck = |piece: &&Region| piece.bounds.longer_side() > SPECK;
    pieces.iter().filter(is_no_speck).count()
}
