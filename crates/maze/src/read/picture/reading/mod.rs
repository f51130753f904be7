//! One way to read a picture: the maze that some ink makes.
//!
//! It is a `walled` maze if one can be found, and else obstacles on open ground. `placing` finds
//! the pixel that each mark stands for, `markers` tells starts from goals, and `landmarks` lists
//! what else may be an end.

mod clues;
mod landmarks;
mod markers;
mod placing;
mod walled;

pub use clues::Clues;
use markers::Markers;
use placing::{MarkPlacer, PlacedMark};
use walled::WalledMaze;

use super::shape::Widths;
use crate::maze::{Landmarks, NamedEnds};
use crate::raster::{Bounds, Mask};
use crate::{Form, Maze};

/// A picture of no more pixels is a grid with a pixel for each cell, and has no margin.
const TINY_PICTURE: u64 = 64 * 64;

pub struct Reading {
    pub maze: Maze,
    pub widths: Option<Widths>,
    pub enclosure: Enclosure,
    pub is_speckled: bool,
    /// Whether its floor is in a few parts, and not in bits.
    pub is_whole: bool,
    /// Whether the picture has just two marks, and they are not its ends.
    pub slights_marks: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Enclosure {
    /// Obstacles on open ground, or a maze without an outer wall.
    None,
    /// An outer wall that reaches the picture's edge, or has many gaps.
    Wall,
    /// An outer wall with few gaps, and a margin round it.
    WallAndMargin,
}

pub fn read(ink: &Mask, clues: &Clues) -> Reading {
    let whole = WalledMaze::of(ink, clues.named.cells().next());
    let widths = whole.as_ref().map(|whole| whole.widths);
    let uncluttered = whole.as_ref().and_then(|whole| whole.uncluttered(clues));
    match uncluttered.or(whole) {
        Some(walled) if walled.is_walled(clues) => read_walled(walled, clues),
        _ => Reading {
            maze: read_open_ground(ink, clues),
            widths,
            enclosure: Enclosure::None,
            is_speckled: false,
            is_whole: false,
            slights_marks: false,
        },
    }
}

fn read_walled(mut walled: WalledMaze, clues: &Clues) -> Reading {
    let placed = place_marks(&mut walled, clues);
    let mut notes = Vec::new();
    if placed.iter().any(|mark| mark.is_beside) && clues.named.cells().count() < 2 {
        let note = "a mark is neither on the floor nor at an opening, \
                    so the nearest floor stands for it";
        notes.push(note.into());
    }
    // In a photo of a landscape or a toy, any two patches have some way between them.
    let is_whole = walled.is_in_few_parts();
    let is_messy = clues.colours.is_colourful || !(clues.is_crisp || is_whole);
    let markers = Markers::of(placed, walled.floor.openings.len(), is_messy);
    let slights_marks = clues.colours.marks.len() == 2 && markers.cells.iter().any(Vec::is_empty);

    let landmarks = landmarks::find(&walled, clues, &markers, &mut notes);
    if walled.was_framed {
        notes.push("took the outermost line for a frame, and not for a wall".into());
    }
    if walled.outline.has_rival {
        let note = "the picture has several large drawings; --from and --to name ends in another";
        notes.push(note.into());
    }
    let mut maze = maze_of(&walled.floor.mask, markers, landmarks, clues.named);
    maze.notes.extend(notes);
    let enclosure = if walled.is_sound() && walled.has_margin() {
        Enclosure::WallAndMargin
    } else {
        Enclosure::Wall
    };
    Reading {
        maze,
        widths: Some(walled.widths),
        enclosure,
        is_speckled: walled.is_speckled,
        is_whole,
        slights_marks,
    }
}

/// Finds the marks that count, and opens the floor toward the ends that lie in the margin.
fn place_marks(walled: &mut WalledMaze, clues: &Clues) -> Vec<PlacedMark> {
    let margin = walled.outline.inside.clone().with(&walled.walls).inverted();
    let reach = walled.reach();
    let mut placer = MarkPlacer {
        outline: &walled.outline,
        floor: &mut walled.floor,
        margin: &margin,
        widths: walled.widths,
        reach,
    };
    let placed = placer.place(&clues.colours.marks);
    for cell in clues.named.cells() {
        placer.admit(cell);
    }
    placed
}

/// Without an outer wall the maze is the rectangle round the ink, if there is a margin, and else
/// the whole picture.
fn read_open_ground(ink: &Mask, clues: &Clues) -> Maze {
    let frame = ink.frame();
    let has_margin = |bounds: Bounds| {
        let grown = bounds.grown(1, frame);
        grown.height() == bounds.height() + 2 && grown.width() == bounds.width() + 2
    };
    let bounds = match ink.bounds() {
        Some(inked) if has_margin(inked) && clues.ends().all(|end| inked.contains(end)) => inked,
        _ => frame,
    };
    let mut rectangle = ink.cleared();
    rectangle.set_within(bounds, true);
    let ring = rectangle.edge();
    let floor = rectangle.without(ink);

    let placed = clues.colours.marks.iter().map(|mark| PlacedMark {
        hue: mark.hue,
        cell: mark.middle(),
        is_beside: false,
    });
    let markers = Markers::of(placed.collect(), 0, clues.colours.is_colourful);
    // Round a drawing that was not understood, the corners are joined by the margin.
    let is_cut_off = ring.clone().within(ink).count() * 10 >= ring.count();
    let is_plain_grid = clues.is_crisp && (is_cut_off || frame.area() <= TINY_PICTURE);
    let are_open = floor.has(bounds.first) && floor.has(bounds.last);
    let takes_corners = is_plain_grid && are_open && !markers.is_puzzling;
    let landmarks = Landmarks {
        corners: takes_corners.then_some([bounds.first, bounds.last]),
        is_clear: clues.is_crisp,
        ..Landmarks::default()
    };
    let mut maze = maze_of(&floor, markers, landmarks, clues.named);
    if !is_cut_off {
        let note = "found no outer wall, so a route may go round what is drawn";
        maze.notes.push(note.into());
    }
    maze
}

fn maze_of(floor: &Mask, markers: Markers, landmarks: Landmarks, named: &NamedEnds) -> Maze {
    let mut maze = Maze::new(floor.to_grid(), Form::Picture, markers.cells);
    let needs_marks = named.starts.is_empty() || (named.goals.is_empty() && !named.to_centre);
    if needs_marks && let Some(note) = markers.note {
        maze.notes.push(note);
    }
    maze.landmarks = Some(landmarks);
    maze.named = named.clone();
    maze
}
