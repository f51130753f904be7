//! Guessing the meaning of characters that are neither the plain ones nor named, from how often
//! each occurs.

use std::collections::BTreeMap;

use super::legend::{Legend, Meaning};
use crate::maze::{GOAL, START};

/// Signs that mean nothing but a wall.
const SOLID_WALLS: &str = "%█▓▒■◼⬛🟥🟫🧱墙";
/// Signs that are walls where there are several.
const OTHER_WALLS: &str = "Xx*@Ww+=H";
const FLOORS: &str = "_-oO0·•□◻⬜░路口";
/// Signs that mark a start, and a goal, where there is just one.
const LONE_MARKERS: [&str; 2] = ["@PpMI^", "TtFfXx*$!DZ"];

/// Whether mazes commonly use `sign` for their walls or their floor.
pub fn is_usual_ground(sign: char) -> bool {
    [SOLID_WALLS, OTHER_WALLS, FLOORS]
        .iter()
        .any(|signs| signs.contains(sign))
}

/// `legend` with what can be guessed from `cells`, and a note for each guess. Whatever stays
/// unknown is an error later.
pub fn guess(mut legend: Legend, cells: &str) -> (Legend, Vec<String>) {
    let counts = count_signs(cells);
    let mut notes = Vec::new();
    if is_pacman_layout(&legend, &counts) {
        legend.set("%", Meaning::Wall);
        legend.set("oG1234", Meaning::Open);
        legend.set("P", Meaning::Marker(START));
        legend.set(".", Meaning::Marker(GOAL));
        let note = "read as a Pac-Man layout, from P to the nearest dot; \
                    --start and --goal name other ends";
        notes.push(note.into());
        return (legend, notes);
    }
    for (end, name) in [(START, "start"), (GOAL, "goal")] {
        if let Some(sign) = lone_marker(&legend, &counts, end) {
            legend.set(&sign.to_string(), Meaning::Marker(end));
            notes.push(format!(
                "took the lone {sign:?} for the {name}; --{name} names another"
            ));
        }
    }
    if legend.names_ground {
        return (legend, notes);
    }
    if let Some(sign) = likely_wall(&legend, &counts) {
        legend.set(&sign.to_string(), Meaning::Wall);
        notes.push(format!(
            "took {sign:?} for the walls; --wall or --open says otherwise"
        ));
    }
    if let Some(sign) = likely_floor(&legend, &counts) {
        legend.set(&sign.to_string(), Meaning::Open);
        notes.push(format!(
            "took {sign:?} for the open cells; --wall or --open says otherwise"
        ));
    }
    (legend, notes)
}

type Counts = BTreeMap<char, usize>;

fn count_signs(cells: &str) -> Counts {
    // Nearly all signs are ASCII, and an array counts those much faster than the map.
    let mut ascii = [0; 128];
    let mut counts = Counts::new();
    for sign in cells.chars() {
        match ascii.get_mut(sign as usize) {
            Some(count) => *count += 1,
            None => *counts.entry(sign).or_default() += 1,
        }
    }
    for (sign, count) in ('\0'..).zip(ascii) {
        if count > 0 {
            counts.insert(sign, count);
        }
    }
    counts
}

/// The signs among `candidates` that have no meaning yet, each with its count.
fn unknown<'a>(
    legend: &'a Legend,
    counts: &'a Counts,
    candidates: &'a str,
) -> impl Iterator<Item = (char, usize)> {
    let is_unknown = |&sign: &char| legend.listed(sign).is_none();
    candidates
        .chars()
        .filter(is_unknown)
        .filter_map(|sign| Some((sign, *counts.get(&sign)?)))
}

/// The item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.next().is_none().then_some(first)
}

/// The layouts of Berkeley's Pac-Man projects: a dot is food, and `G` is a ghost.
fn is_pacman_layout(legend: &Legend, counts: &Counts) -> bool {
    let has_only_its_signs = counts
        .keys()
        .all(|&sign| sign.is_whitespace() || "%P.oG1234".contains(sign));
    let is_wall = (!legend.names_ground || legend.is_wall('%')) && !legend.has_cost('%');
    let is_walled = counts.contains_key(&'%') && is_wall;
    let has_ends =
        counts.get(&'P') == Some(&1) && counts.contains_key(&'.') && !legend.is_wall('.');
    has_only_its_signs && is_walled && has_ends && legend.names_end == [false; 2]
}

fn has_marker(legend: &Legend, counts: &Counts, end: usize) -> bool {
    counts.keys().any(|&sign| legend.marker(sign) == Some(end))
}

fn lone_marker(legend: &Legend, counts: &Counts, end: usize) -> Option<char> {
    // Without a start, one odd sign is as likely an obstacle as a goal.
    if has_marker(legend, counts, end) || (end == GOAL && !has_marker(legend, counts, START)) {
        return None;
    }
    let lone = unknown(legend, counts, LONE_MARKERS[end]).filter(|&(_, count)| count == 1);
    only(lone).map(|(sign, _)| sign)
}

fn likely_wall(legend: &Legend, counts: &Counts) -> Option<char> {
    if counts
        .keys()
        .any(|&sign| sign == '#' || legend.is_wall(sign))
    {
        return None;
    }
    let repeated =
        unknown(legend, counts, OTHER_WALLS).filter(|&(sign, count)| count > 1 || sign == 'X');
    only(unknown(legend, counts, SOLID_WALLS).chain(repeated)).map(|(sign, _)| sign)
}

fn likely_floor(legend: &Legend, counts: &Counts) -> Option<char> {
    let has_walls = counts.keys().any(|&sign| legend.is_wall(sign));
    if counts.contains_key(&'.') || !has_walls {
        return None;
    }
    // Beside spaces, a few odd signs are items on the floor, or errors.
    let spaces = counts.get(&' ').copied().unwrap_or(0);
    let (sign, count) = only(unknown(legend, counts, FLOORS))?;
    (count > 1 && count * 5 > spaces).then_some(sign)
}
