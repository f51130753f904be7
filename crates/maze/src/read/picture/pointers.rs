//! Stage 9: which marks count, and the pixel that each stands for.

use super::drawing::Widths;
use super::marks::{Hue, Mark};
use super::openings::Floor;
use super::outline::Outline;
use crate::Cell;
use crate::maze::Opening;
use crate::raster::{Bounds, Mask};

/// A mark that counts, with the pixel at which a route begins or ends for it.
pub struct Placed {
    pub hue: Hue,
    pub cell: Cell,
    /// Whether that is only the floor nearest to it.
    pub is_beside: bool,
}

/// The maze that marks are placed in.
pub struct Scene<'a> {
    pub outline: &'a Outline,
    pub floor: &'a mut Floor,
    /// The floor outside the outline.
    pub margin: &'a Mask,
    pub widths: Widths,
    /// How far from an opening a mark may stand.
    pub reach: u32,
}

impl Scene<'_> {
    /// A mark on the floor stands for its middle. One outside points at an opening or at the
    /// nearest floor, or else is decoration.
    pub fn place(&mut self, marks: &[Mark]) -> Vec<Placed> {
        let mut placed: Vec<Placed> = Vec::new();
        let mut stray = Vec::new();
        for mark in marks {
            let middle = mark.middle();
            let opening = opening_near(mark.bounds, &self.floor.openings, self.reach).cloned();
            let cell = match opening {
                _ if self.is_on_floor(mark) => middle,
                Some(opening) if mark.is_plain() && self.open_lane(middle, &opening) => middle,
                Some(opening) => opening.ends[0],
                None => {
                    stray.extend(self.floor_beside(mark).map(|cell| Placed {
                        hue: mark.hue,
                        cell,
                        is_beside: true,
                    }));
                    continue;
                }
            };
            if placed.iter().all(|other| other.cell != cell) {
                placed.push(Placed {
                    hue: mark.hue,
                    cell,
                    is_beside: false,
                });
            }
        }
        // Without an opening to point at, marks must at least make up the pair that the maze lacks.
        let has_two_hues = placed
            .iter()
            .chain(&stray)
            .any(|mark| mark.hue != stray.first().unwrap_or(mark).hue);
        if self.floor.openings.len() < 2 && placed.len() + stray.len() == 2 && has_two_hues {
            placed.extend(stray);
        }
        placed
    }

    /// A mark with a dark rim is shut in by that, and one that touches the outer wall makes a dent
    /// in the outline.
    fn is_on_floor(&self, mark: &Mark) -> bool {
        let Some(part) = self.floor.parts.at(mark.middle()) else {
            return false;
        };
        if part.area > 4 * mark.bounds.grown(1, self.margin.frame()).area() {
            return true;
        }
        let holds = |end: Cell| {
            self.floor
                .parts
                .at(end)
                .is_some_and(|other| other.id == part.id)
        };
        let is_way_in = self
            .floor
            .openings
            .iter()
            .any(|opening| holds(opening.ends[0]));
        let is_shut_in = part.area * 10 < u64::from(self.widths.corridor).pow(2) * 6;
        let is_at_edge = |cell: Cell| {
            Bounds::of(cell)
                .grown(1, self.margin.frame())
                .cells()
                .any(|it| self.margin.has(it))
        };
        let is_dent = part.area * 50 < self.floor.mask.count()
            && self.floor.parts.cells(part).any(is_at_edge);
        is_way_in || !(is_shut_in || is_dent)
    }

    /// The nearest pixel of a large part of the floor, if it is close.
    fn floor_beside(&self, mark: &Mark) -> Option<Cell> {
        let least_area = self.floor.mask.count() / 50;
        let middle = mark.middle();
        let near = mark.bounds.grown(
            2 * self.widths.corridor + self.widths.wall,
            self.margin.frame(),
        );
        let on_floor = near.cells().filter(|&cell| {
            self.floor
                .parts
                .at(cell)
                .is_some_and(|part| part.area > least_area)
        });
        let distance = |cell: &Cell| {
            let to_middle = cell.row.abs_diff(middle.row) + cell.col.abs_diff(middle.col);
            (mark.bounds.gap_to(Bounds::of(*cell)), to_middle)
        };
        on_floor.min_by_key(distance)
    }

    /// Lets a route begin at a pixel of the margin that the user named, if that is at an opening.
    pub fn admit(&mut self, named: Cell) {
        let opening = opening_near(Bounds::of(named), &self.floor.openings, self.reach).cloned();
        if let Some(opening) = opening.filter(|_| self.margin.has(named)) {
            self.open_lane(named, &opening);
        }
    }

    /// Opens a way with one bend over the margin from `place` to `opening`, and says whether there
    /// is one.
    fn open_lane(&mut self, place: Cell, opening: &Opening) -> bool {
        let end = opening.ends[0];
        let line = |from: Cell, to: Cell| Bounds::of(from).joined(Bounds::of(to));
        for bend in [Cell::new(place.row, end.col), Cell::new(end.row, place.col)] {
            let lane = [line(place, bend), line(bend, end)];
            let is_free = |cell: Cell| self.margin.has(cell) || self.floor.mask.has(cell);
            if !self.outline.inside.has(place) && lane.iter().all(|line| line.cells().all(is_free))
            {
                lane.into_iter()
                    .for_each(|line| self.floor.mask.set_within(line, true));
                return true;
            }
        }
        false
    }
}

/// The opening nearest to `place`, if it is within `reach`.
pub fn opening_near(place: Bounds, openings: &[Opening], reach: u32) -> Option<&Opening> {
    let distance = |opening: &&Opening| place.gap_to(Bounds::of(opening.ends[0]));
    openings
        .iter()
        .min_by_key(distance)
        .filter(|opening| distance(opening) <= reach)
}

/// What the marks say.
#[derive(Default)]
pub struct Markers {
    pub cells: [Vec<Cell>; 2],
    pub note: Option<String>,
    /// Whether there are marks that could not be told apart, so that no weak rule may stand in for
    /// them.
    pub is_puzzling: bool,
}

/// Green is a start and red a goal. Any other two colours go from the green one, or else from the
/// first. In a picture that `is_messy` those may be anything.
pub fn markers(mut placed: Vec<Placed>, openings: usize, is_messy: bool) -> Markers {
    placed.sort_by_key(|mark| mark.cell);
    let cells_of = |hue: Hue| {
        placed
            .iter()
            .filter(|mark| mark.hue == hue)
            .map(|mark| mark.cell)
            .collect::<Vec<_>>()
    };
    let plain = [cells_of(Hue::Green), cells_of(Hue::Red)];
    let guessed = |cells: [Vec<Cell>; 2], guess: String| Markers {
        cells,
        note: Some(guess + "; --from and --to name other ends"),
        is_puzzling: false,
    };
    match (&placed[..], plain.each_ref().map(Vec::len)) {
        ([], _) => Markers::default(),
        ([_, _] | [_, _, _], [1, 1]) => Markers {
            cells: plain,
            ..Markers::default()
        },
        (_, [starts, goals]) if starts > 0 && goals > 0 && !is_messy => guessed(
            plain,
            format!("took {starts} green and {goals} red marks for the ends"),
        ),
        ([first, second], _) if !is_messy => {
            let is_turned = second.hue == Hue::Green && first.hue != Hue::Green;
            let [start, goal] = if is_turned {
                [second, first]
            } else {
                [first, second]
            };
            let guess = format!(
                "took a {} mark for the start and a {} one for the goal",
                start.hue.name(),
                goal.hue.name()
            );
            guessed([vec![start.cell], vec![goal.cell]], guess)
        }
        ([_], [1, 0] | [0, 1]) if !is_messy => Markers {
            cells: plain,
            ..Markers::default()
        },
        ([only], _) if openings == 1 && !is_messy => guessed(
            [Vec::new(), vec![only.cell]],
            format!("took the {} mark for an end", only.hue.name()),
        ),
        _ => Markers {
            is_puzzling: true,
            ..guessed(
                Default::default(),
                "found no pair among the coloured marks".into(),
            )
        },
    }
}
