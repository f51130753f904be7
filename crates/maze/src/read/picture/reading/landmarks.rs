//! What may be an end in a walled maze, and how far a guess can be trusted.

use std::collections::BTreeMap;

use super::clues::Clues;
use super::markers::Markers;
use super::walled::WalledMaze;
use crate::Cell;
use crate::maze::{Landmarks, Opening, Sides};
use crate::raster::Bounds;
use crate::read::picture::shape::{Floor, features, porches};

/// Each of `notes` is a guess, so the reading is clear only without any.
pub fn find(
    walled: &WalledMaze,
    clues: &Clues,
    markers: &Markers,
    notes: &mut Vec<String>,
) -> Landmarks {
    let WalledMaze {
        walls,
        outline,
        floor,
        ..
    } = walled;
    let widths = walled.widths;
    let lacks_ends = markers.is_empty() && !clues.named.has_cells();
    let mut openings = floor.openings.clone();
    if lacks_ends && openings.len() < 2 {
        add_porches(walled, &mut openings, notes);
    }
    move_ends_to_corners(&mut openings, outline.bounds);
    if !outline.is_upright_box {
        // Only a box has opposite sides.
        for opening in &mut openings {
            opening.sides = Sides::default();
        }
    }

    // A colour that is not understood may well be an end, and a drawing in bits is not understood
    // at all.
    let is_inside = |stray: &Bounds| outline.inside.has(stray.middle());
    let has_stray = clues.colours.strays.iter().any(is_inside);
    let has_arrows = openings.len() < 2 && features::has_two_arrows(walls, outline, widths);
    let is_whole = walled.is_in_few_parts();
    let may_guess =
        !markers.is_puzzling && !has_stray && !has_arrows && (is_whole || clues.is_crisp);

    let mut centre = None;
    if may_guess || clues.named.to_centre {
        centre = features::centre(outline, &floor.mask, widths);
    }
    let mut corners = None;
    let is_closed_and_unmarked =
        openings.is_empty() && markers.is_empty() && !features::has_spots(walls, outline, widths);
    if may_guess && is_closed_and_unmarked && features::is_box(outline) {
        corners = features::corner_cells(floor, widths);
    }

    // Two openings that lead to little of the floor are not the maze's.
    let floor_area = floor.mask.count();
    let entered_area = area_entered_by(&openings, floor);
    let are_ways_in = !lacks_ends || entered_area * 10 >= floor_area * 7;
    if lacks_ends && !clues.is_crisp && (!is_whole || entered_area * 2 < floor_area) {
        openings.clear();
    }

    let is_in_a_room = |&cell: &Cell| {
        let part = floor.parts.at(cell);
        part.is_none_or(|part| part.area * 100 >= floor_area)
    };
    let are_in_rooms = markers.cells.iter().flatten().all(is_in_a_room);
    let are_walls_sure = (is_whole && are_in_rooms) || (clues.is_crisp && walled.is_sound());
    let is_unmarked_photo = clues.is_photo && lacks_ends;
    let least_route = if clues.is_crisp {
        0
    } else {
        outline.bounds.shorter_side() / 3
    };
    Landmarks {
        openings,
        centre,
        corners,
        least_route,
        reach: 2 * widths.corridor + widths.wall,
        is_clear: notes.is_empty() && are_ways_in && are_walls_sure && !is_unmarked_photo,
    }
}

/// Porches count as openings, unless that would make more than two.
fn add_porches(walled: &WalledMaze, openings: &mut Vec<Opening>, notes: &mut Vec<String>) {
    let porches = porches(&walled.outline, &walled.floor, walled.widths);
    if porches.is_empty() || openings.len() + porches.len() > 2 {
        return;
    }
    notes.push("took a closed room that sticks out of the outer wall for an opening".into());
    for cell in porches {
        openings.push(Opening {
            sides: Sides::default(),
            cells: vec![cell],
            ends: vec![cell],
        });
    }
}

/// Gaps at both the first and the last corner are how a grid of cells is drawn whose ends they are.
fn move_ends_to_corners(openings: &mut [Opening], Bounds { first, last }: Bounds) {
    if let [one, other] = openings
        && one.cells.contains(&first)
        && other.cells.contains(&last)
    {
        one.ends = vec![first];
        other.ends = vec![last];
    }
}

/// The pixels of the parts of `floor` that have one of `openings`.
fn area_entered_by(openings: &[Opening], floor: &Floor) -> u64 {
    let parts = openings
        .iter()
        .filter_map(|opening| floor.parts.at(opening.ends[0]));
    let areas: BTreeMap<usize, u64> = parts.map(|part| (part.id, part.area)).collect();
    areas.values().sum()
}
