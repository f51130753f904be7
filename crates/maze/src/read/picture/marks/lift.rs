//! Taking the marks out of the ink, so that they block no corridor.

use std::collections::HashSet;

use super::colours::Colours;
use super::mark::Mark;
use crate::Cell;
use crate::raster::{Bounds, Mask, Regions, Touching};
use crate::read::picture::ink::Shades;
use crate::read::picture::shape::Drawing;

/// A mark of no more pixels has no outline of its own.
const TINY_MARK: usize = 4;

/// Takes the marks out of `ink`, each with its outline if it has one. The candidates that are
/// pieces of a wall stay in, and become strays.
pub fn lift_off(ink: Mask, candidates: &Colours, shades: &Shades) -> (Mask, Colours) {
    if candidates.marks.is_empty() {
        return (ink, candidates.clone());
    }
    let pieces = Regions::of(&ink, Touching::SidesAndCorners);
    // Among coloured walls a short piece is squat too, but it is no thicker than the rest.
    let mut least_thickness = 0;
    if candidates.has_coloured_walls
        && let Some(Drawing { widths, .. }) = Drawing::find(&ink)
    {
        least_thickness = (2 * widths.wall).min(widths.corridor * 2 / 3);
    }

    let mut marks = Vec::new();
    let mut strays = candidates.strays.clone();
    let mut lifted_pieces = HashSet::new();
    for mark in &candidates.marks {
        let contact = Contact::of(mark, &pieces, ink.frame());
        if !contact.touches_wall || (mark.is_solid && mark.thickness() >= least_thickness) {
            lifted_pieces.extend(contact.own_pieces);
            marks.push(mark.clone());
        } else if !candidates.has_coloured_walls {
            strays.push(mark.bounds);
        }
    }
    let mut walls = pieces.mask_of(|piece| !lifted_pieces.contains(&piece.id));
    for mark in &marks {
        erase(mark, &mut walls, shades);
    }
    let colours = Colours {
        marks,
        strays,
        ..*candidates
    };
    (walls, colours)
}

/// The ink that a mark touches.
#[derive(Default)]
struct Contact {
    /// The pieces that are the mark itself or its outline.
    own_pieces: HashSet<usize>,
    touches_wall: bool,
}

impl Contact {
    fn of(mark: &Mark, pieces: &Regions, frame: Bounds) -> Self {
        let room = mark.bounds.grown(mark.bounds.longer_side() / 2 + 2, frame);
        let around = |&cell: &Cell| Bounds::of(cell).grown(1, frame).cells();
        let mut contact = Self::default();
        for cell in mark.cells.iter().flat_map(around) {
            let Some(piece) = pieces.at(cell) else {
                continue;
            };
            // What is solid and no part of the mark is an obstacle beside it.
            let is_round_middle = piece.bounds.grown(1, frame).contains(mark.bounds.middle());
            let is_rim = is_round_middle || !mark.is_solid;
            if is_rim && room.encloses(piece.bounds) && mark.cells.len() > TINY_MARK {
                contact.own_pieces.insert(piece.id);
            } else {
                contact.touches_wall = true;
            }
        }
        contact
    }
}

/// Clears a mark's pixels and its fringe. A tint that is inkier than the mark itself lies on a
/// wall, and stays.
fn erase(mark: &Mark, walls: &mut Mask, shades: &Shades) {
    for &cell in &mark.cells {
        walls.set(cell, false);
    }
    let inkiest_floor = shades.at(mark.middle()).min(shades.level(50));
    for &cell in &mark.fringe {
        if shades.at(cell) >= inkiest_floor {
            walls.set(cell, false);
        }
    }
}
