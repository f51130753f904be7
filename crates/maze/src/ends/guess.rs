//! Guessing the ends that are neither named nor marked.

use std::collections::HashSet;

use super::chosen::{Ends, EndsRule};
use super::openings;
use crate::maze::{Landmarks, Opening};
use crate::{Cell, Form, Maze};

/// Fills in what is missing of `ends`, from the corners or else from the openings.
pub fn in_text(maze: &Maze, ends: &mut Ends, goes_to_centre: bool) {
    let grid = &maze.grid;
    let [first, last] = maze.corners();
    let takes_corners = match maze.form {
        Form::Judge => true,
        Form::WallDrawing => openings::in_sides(grid).is_empty(),
        _ => grid.is_open(first) && (goes_to_centre || grid.is_open(last)),
    };
    let is_half_marked = ends.rule == EndsRule::Markers;
    if takes_corners {
        ends.fill(EndsRule::Corners, &[first], &[last]);
    } else {
        let known: HashSet<Cell> = ends.known().collect();
        let mut openings = openings::in_sides(grid);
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

/// Fills in what is missing of `ends`, and says whether that took no guess.
pub fn in_picture(landmarks: &Landmarks, ends: &mut Ends) -> bool {
    if ends.is_complete() {
        return true;
    }
    let is_half_marked = ends.rule == EndsRule::Markers;
    let openings = unused_openings(landmarks, ends);
    ends.fill_from_openings(&openings);
    if ends.is_complete() {
        if is_half_marked {
            let note =
                "only one end is marked, so the other is an opening; --from and --to name others";
            ends.notes.push(note.into());
        }
        return landmarks.openings.len() == 2 && ends.notes.is_empty();
    }
    if let [only] = &landmarks.openings[..]
        && let Some(centre) = landmarks.centre
        && ends.goals.is_empty()
    {
        ends.fill(EndsRule::Centre, &only.ends, &[centre]);
        let note = "the outer wall has one opening, so the goal is the centre; --to names another";
        ends.notes.push(note.into());
    } else if let Some([first, last]) = landmarks.corners {
        ends.fill(EndsRule::Corners, &[first], &[last]);
        let note =
            "the picture shows no pair of ends, so corners stand in; --from and --to name others";
        ends.notes.push(note.into());
    }
    false
}

/// The openings at which none of the known `ends` stands.
fn unused_openings(landmarks: &Landmarks, ends: &Ends) -> Vec<Opening> {
    let mut openings = landmarks.openings.clone();
    for end in ends.known() {
        let distances = openings.iter().map(|opening| distance_to(opening, end));
        let nearest = distances.enumerate().min_by_key(|&(_, distance)| distance);
        if let Some((index, distance)) = nearest
            && distance <= landmarks.reach
        {
            openings.remove(index);
        }
    }
    openings
}

/// In pixels, along the axis on which they are farther apart.
fn distance_to(opening: &Opening, end: Cell) -> u32 {
    let distance = |cell: &Cell| cell.row.abs_diff(end.row).max(cell.col.abs_diff(end.col));
    opening.cells.iter().map(distance).min().unwrap_or(u32::MAX)
}
