//! One way to read a picture: the maze that some ink makes, by stages 5 to 8.

use super::drawing::{self, Drawing, Widths};
use super::marks::Mark;
use super::openings::Floor;
use super::outline::{self, Outline};
use super::places::{self, Markers, Placed};
use crate::raster::{Bounds, Mask};
use crate::maze::{Landmarks, NamedEnds};
use crate::{Cell, Form, Maze};

/// The radii of the probes that are tried, in quarters of a corridor.
const PROBES: [u32; 3] = [5, 10, 20];

pub struct Reading {
    pub maze: Maze,
    pub widths: Option<Widths>,
    pub enclosure: Enclosure,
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

/// A drawing with its outline, and the floor in that.
struct Shape {
    walls: Mask,
    widths: Widths,
    outline: Outline,
    floor: Floor,
    was_framed: bool,
}

pub fn read(ink: &Mask, marks: &[Mark], named: &NamedEnds, is_crisp: bool) -> Reading {
    let first_named = named.starts.iter().chain(&named.goals).next().copied();
    let whole = Shape::of(ink, first_named);
    let is_closed = whole.as_ref().is_some_and(|shape| shape.floor.openings.is_empty());
    let framed = is_closed.then(|| Shape::in_frames(ink, first_named)).flatten();
    let ends: Vec<Cell> = marks.iter().map(Mark::middle).chain(named.starts.iter().chain(&named.goals).copied()).collect();
    let framed = framed.filter(|shape| ends.iter().all(|&end| shape.serves(end)));
    let widths = whole.as_ref().map(|shape| shape.widths);
    match framed.or(whole).filter(|shape| shape.is_walled(&ends)) {
        Some(shape) => shape.into_reading(marks, named, is_crisp),
        None => Reading { maze: open_ground(ink, marks, named, &ends, is_crisp), widths, enclosure: Enclosure::None },
    }
}

impl Shape {
    /// With the smallest probe that does not get in by an opening.
    fn of(ink: &Mask, named: Option<Cell>) -> Option<Self> {
        let drawing = Drawing::find(ink)?;
        let widths = drawing.widths;
        let longest = drawing.walls.bounds()?.longer_side();
        let mut best: Option<(Outline, Floor)> = None;
        for quarters in PROBES {
            let radius = (widths.corridor * quarters).div_ceil(4).min(longest / 2 + 1);
            let outline = outline::find(&drawing, radius, named)?;
            if best.as_ref().is_some_and(|(tighter, floor)| floor.openings.len() <= 2 && is_alike(tighter, &outline)) {
                break;
            }
            let floor = Floor::within(&outline, ink, widths);
            let is_better = |(_, tighter): &(Outline, Floor)| {
                let gains_floor = floor.parts.largest().map(|part| part.area * 4) > tighter.parts.largest().map(|part| part.area * 5);
                floor.openings.len().max(2) < tighter.openings.len() || gains_floor
            };
            if best.as_ref().is_none_or(is_better) {
                best = Some((outline, floor));
            }
        }
        let (outline, floor) = best?;
        Some(Self { walls: ink.clone(), widths, outline, floor, was_framed: false })
    }

    /// The maze within one frame or two, if it has an outer wall of its own.
    fn in_frames(ink: &Mask, named: Option<Cell>) -> Option<Self> {
        let inner_ink = drawing::without_frame(ink)?;
        let inner = Self::of(&inner_ink, named).filter(|inner| inner.is_sound() && inner.is_winding())?;
        let innermost = inner.floor.openings.is_empty().then(|| drawing::without_frame(&inner_ink)).flatten();
        let innermost = innermost.and_then(|ink| Self::of(&ink, named)).filter(|it| it.is_sound() && it.is_winding());
        Some(Self { was_framed: true, ..innermost.unwrap_or(inner) })
    }

    /// Whether it has an outer wall beyond doubt.
    fn is_sound(&self) -> bool {
        self.floor.openings.len() <= 2 && self.floor.solidity >= 0.8 && self.has_floor()
    }

    fn has_floor(&self) -> bool {
        self.floor.mask.count() * 20 >= self.outline.inside.count()
    }

    /// Whether it has more walls than a house or a ring on a map has.
    fn is_winding(&self) -> bool {
        let inner_edge: u64 = self.floor.parts.all.iter().map(|part| part.perimeter).sum();
        inner_edge >= 3 * u64::from(self.outline.bounds.height() + self.outline.bounds.width())
    }

    /// How far from an opening a mark may stand.
    fn reach(&self) -> u32 {
        (4 * self.widths.corridor).max(self.outline.bounds.longer_side() / 10)
    }

    /// Whether `end` is inside, or at an opening.
    fn serves(&self, end: Cell) -> bool {
        self.outline.inside.has(end) || places::opening_near(Bounds::of(end), &self.floor.openings, self.reach()).is_some()
    }

    fn is_walled(&self, ends: &[Cell]) -> bool {
        let least_solidity = if self.floor.openings.len() <= 4 { 0.7 } else { 0.85 };
        let is_obstacle = !self.is_winding() && ends.iter().any(|&end| !self.outline.inside.has(end));
        self.has_floor() && self.floor.solidity >= least_solidity && !is_obstacle
    }

    fn into_reading(mut self, marks: &[Mark], named: &NamedEnds, is_crisp: bool) -> Reading {
        let reach = self.reach();
        let is_sound = self.is_sound();
        let is_whole = self.is_in_few_parts();
        let Self { walls, widths, outline, floor, was_framed } = &mut self;
        let margin = outline.inside.clone().with(walls).inverted();
        let placed = places::place_marks(marks, outline, floor, &margin, reach);
        for &end in named.starts.iter().chain(&named.goals).filter(|&&end| margin.has(end)) {
            if let Some(opening) = places::opening_near(Bounds::of(end), &floor.openings, reach) {
                places::open_lane(end, opening, &margin, &mut floor.mask);
            }
        }
        let markers = places::markers(placed, floor.openings.len());

        let Bounds { first, last } = outline.bounds;
        let mut openings = floor.openings.clone();
        // Gaps at both these corners are how a grid of cells is drawn whose ends they are.
        if let [one, other] = &mut openings[..]
            && one.cells.contains(&first)
            && other.cells.contains(&last)
        {
            one.ends = vec![first];
            other.ends = vec![last];
        }
        let may_guess = !markers.is_puzzling;
        let landmarks = Landmarks {
            centre: places::centre(outline, &floor.mask, *widths).filter(|_| may_guess || named.to_centre),
            corners: (may_guess && openings.is_empty()).then(|| places::corner_cells(outline, floor, *widths)).flatten(),
            openings,
            reach: 2 * widths.corridor + widths.wall,
            is_clear: is_whole || (is_crisp && is_sound),
        };
        let mut maze = maze_of(&floor.mask, markers, landmarks, named);
        if *was_framed {
            maze.notes.push("took the outermost line for a frame, and not for a wall".into());
        }
        if outline.has_rival {
            maze.notes.push("the picture has several large drawings; --from and --to name ends in another".into());
        }
        let room = outline.bounds.grown(widths.wall + widths.corridor / 2, walls.frame());
        let has_margin = room.height() >= outline.bounds.height() + 2 * widths.wall + widths.corridor - 1;
        let enclosure = if is_sound && has_margin { Enclosure::WallAndMargin } else { Enclosure::Wall };
        Reading { maze, widths: Some(*widths), enclosure }
    }

    /// A wall too many parts the floor in two or three. Lines that are no walls, or blur, break it into bits.
    fn is_in_few_parts(&self) -> bool {
        let mut areas: Vec<u64> = self.floor.parts.all.iter().map(|part| part.area).collect();
        areas.sort_unstable();
        let in_largest: u64 = areas.iter().rev().take(4).sum();
        in_largest * 100 >= self.floor.mask.count() * 92
    }
}

/// Whether a wider probe adds no more than the dents of an outline.
fn is_alike(tighter: &Outline, wider: &Outline) -> bool {
    wider.inside.count() * 100 <= tighter.inside.count() * 104
}

/// Without an outer wall the maze is the rectangle round the ink, if there is a margin, and else the whole picture.
fn open_ground(ink: &Mask, marks: &[Mark], named: &NamedEnds, ends: &[Cell], is_crisp: bool) -> Maze {
    let frame = ink.frame();
    let has_margin = |bounds: &Bounds| bounds.grown(1, frame).area() == u64::from(bounds.height() + 2) * u64::from(bounds.width() + 2);
    let inked = ink.bounds().filter(|bounds| has_margin(bounds) && ends.iter().all(|&end| bounds.contains(end)));
    let bounds = inked.unwrap_or(frame);
    let mut floor = ink.cleared();
    floor.set_within(bounds, true);
    let ring = floor.edge();
    let floor = floor.without(ink);

    let markers = places::markers(marks.iter().map(|mark| Placed { hue: mark.hue, cell: mark.middle() }).collect(), 0);
    // Round a drawing that was not understood, the corners are joined by the margin.
    let is_cut_off = ring.clone().within(ink).count() * 10 >= ring.count();
    let are_open = floor.has(bounds.first) && floor.has(bounds.last);
    let corners = (are_open && (is_cut_off || frame.area() <= 64 * 64) && !markers.is_puzzling).then_some([bounds.first, bounds.last]);
    let mut maze = maze_of(&floor, markers, Landmarks { corners, is_clear: is_crisp, ..Landmarks::default() }, named);
    if !is_cut_off {
        maze.notes.push("found no outer wall, so a route may go round what is drawn".into());
    }
    maze
}

fn maze_of(floor: &Mask, markers: Markers, landmarks: Landmarks, named: &NamedEnds) -> Maze {
    let mut maze = Maze::new(floor.to_grid(), Form::Picture, markers.cells);
    if named.starts.is_empty() || (named.goals.is_empty() && !named.to_centre) {
        maze.notes.extend(markers.note);
    }
    Maze { landmarks: Some(landmarks), named: named.clone(), ..maze }
}
