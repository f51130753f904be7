//! One way to read a picture: the maze that some ink makes, by stages 5 to 9.

use std::collections::BTreeMap;

use super::drawing::{self, Drawing, Widths};
use super::marks::{Colours, Mark};
use super::openings::Floor;
use super::outline::{self, Outline};
use super::places;
use super::pointers::{self, Markers, Placed, Scene};
use crate::maze::{Landmarks, NamedEnds, Opening};
use crate::raster::{Bounds, Mask};
use crate::{Cell, Form, Maze};

/// The radii of the probes that are tried, in quarters of a corridor.
const PROBES: [u32; 3] = [5, 10, 20];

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

/// What is known of a picture beside its ink.
pub struct Clues<'a> {
    pub colours: &'a Colours,
    pub named: &'a NamedEnds,
    /// Whether nearly every pixel is plainly ink or plainly floor.
    pub is_crisp: bool,
    /// Whether its light is uneven. A photo also has pencil marks and dirt, which may block a
    /// corridor.
    pub is_photo: bool,
}

impl Clues<'_> {
    fn named_cells(&self) -> impl Iterator<Item = Cell> {
        self.named.starts.iter().chain(&self.named.goals).copied()
    }

    /// The pixels that may be ends.
    fn ends(&self) -> impl Iterator<Item = Cell> {
        self.colours
            .marks
            .iter()
            .map(Mark::middle)
            .chain(self.named_cells())
    }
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
    is_speckled: bool,
}

pub fn read(ink: &Mask, clues: &Clues) -> Reading {
    let whole = Shape::of(ink, clues.named_cells().next());
    let widths = whole.as_ref().map(|shape| shape.widths);
    let uncluttered = whole.as_ref().and_then(|whole| whole.uncluttered(clues));
    match uncluttered.or(whole).filter(|shape| shape.is_walled(clues)) {
        Some(shape) => shape.into_reading(clues),
        None => {
            let maze = open_ground(ink, clues);
            Reading {
                maze,
                widths,
                enclosure: Enclosure::None,
                is_speckled: false,
                is_whole: false,
                slights_marks: false,
            }
        }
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
            let radius = (widths.corridor * quarters)
                .div_ceil(4)
                .min(longest / 2 + 1);
            let outline = outline::find(&drawing, radius, named)?;
            if best.as_ref().is_some_and(|(tighter, floor)| {
                floor.openings.len() <= 2 && is_alike(tighter, &outline)
            }) {
                break;
            }
            let floor = Floor::within(&outline, ink, widths);
            let is_better = |(_, tighter): &(Outline, Floor)| {
                let gains_floor = floor.parts.largest().map(|part| part.area * 4)
                    > tighter.parts.largest().map(|part| part.area * 5);
                floor.openings.len().max(2) < tighter.openings.len() || gains_floor
            };
            if best.as_ref().is_none_or(is_better) {
                best = Some((outline, floor));
            }
        }
        let (outline, floor) = best?;
        Some(Self {
            walls: ink.clone(),
            widths,
            outline,
            floor,
            was_framed: false,
            is_speckled: drawing.is_speckled,
        })
    }

    /// The maze without the frame that closes it, or without the illustrations that give it false
    /// openings.
    fn uncluttered(&self, clues: &Clues) -> Option<Self> {
        let named = clues.named_cells().next();
        let plain_marks = || {
            clues
                .colours
                .marks
                .iter()
                .filter(|mark| mark.is_plain())
                .map(Mark::middle)
        };
        let serves_all = |shape: &Self| {
            plain_marks()
                .chain(clues.named_cells())
                .all(|end| shape.serves(end))
        };
        match self.floor.openings.len() {
            0 if self.is_in_few_parts() || drawing::without_frame(&self.walls).is_some() => {
                // Where a mark touched the outer wall, peeling may have left a hole.
                let has_hole =
                    |shape: &Self| shape.floor.openings.len() == 1 && plain_marks().count() == 1;
                Self::in_frames(&self.walls, named)
                    .filter(|shape| serves_all(shape) && !has_hole(shape))
            }
            1 | 2 if self.is_sound() && self.is_in_few_parts() && !self.floor.is_parted() => None,
            _ => {
                let groups = drawing::interlocked_groups(&self.walls);
                let shapes = groups.iter().filter_map(|group| Self::of(group, named));
                let is_large =
                    |shape: &Self| shape.floor.mask.count() * 3 >= self.floor.mask.count();
                let is_maze = |shape: &Self| {
                    let has_ways_in = shape.floor.openings.len() == 2
                        || (shape.floor.openings.len() == 1 && self.floor.is_parted());
                    has_ways_in && shape.floor.solidity >= 0.85 && shape.is_winding()
                };
                shapes
                    .filter(|shape| is_maze(shape) && is_large(shape) && serves_all(shape))
                    .max_by_key(|shape| shape.floor.mask.count())
            }
        }
    }

    /// The maze within one frame or two, if it has an outer wall of its own.
    fn in_frames(ink: &Mask, named: Option<Cell>) -> Option<Self> {
        let inner_ink = drawing::without_frame(ink)?;
        let inner = Self::of(&inner_ink, named).filter(Self::stands_alone)?;
        let innermost = inner
            .floor
            .openings
            .is_empty()
            .then(|| drawing::without_frame(&inner_ink))
            .flatten();
        let innermost = innermost
            .and_then(|ink| Self::of(&ink, named))
            .filter(Self::stands_alone);
        Some(Self {
            was_framed: true,
            ..innermost.unwrap_or(inner)
        })
    }

    /// Whether it is a whole maze, and not the inside of one that has lost its outer wall.
    fn stands_alone(&self) -> bool {
        self.is_sound() && self.is_winding() && self.floor.parts_at_outline <= 2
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
        self.outline.inside.has(end)
            || pointers::opening_near(Bounds::of(end), &self.floor.openings, self.reach()).is_some()
    }

    fn is_walled(&self, clues: &Clues) -> bool {
        let least_solidity = if self.floor.openings.len() <= 4 {
            0.7
        } else {
            0.85
        };
        let has_end_outside = clues.ends().any(|end| !self.outline.inside.has(end));
        let is_obstacle =
            has_end_outside && (!self.is_winding() || self.is_grid_of_cells(clues.colours));
        self.has_floor() && self.floor.solidity >= least_solidity && !is_obstacle
    }

    /// Whether the picture is cells from edge to edge, so that what seems a margin is corridors
    /// too. The sign is that walls, corridors and marks are all equally wide.
    fn is_grid_of_cells(&self, colours: &Colours) -> bool {
        let is_one_cell =
            |width: u32| width.abs_diff(self.widths.corridor) * 4 <= self.widths.corridor;
        let is_cell =
            |mark: &Mark| is_one_cell(mark.bounds.width()) && is_one_cell(mark.bounds.height());
        let frame = self.walls.frame();
        let fills_picture = self.outline.bounds.grown(self.widths.corridor, frame) == frame;
        let has_cells = colours.marks.iter().filter(|mark| is_cell(mark)).count() >= 2;
        fills_picture && has_cells && is_one_cell(self.widths.wall) && self.floor.solidity < 0.93
    }

    fn into_reading(mut self, clues: &Clues) -> Reading {
        let margin = self.outline.inside.clone().with(&self.walls).inverted();
        let reach = self.reach();
        let mut scene = Scene {
            outline: &self.outline,
            floor: &mut self.floor,
            margin: &margin,
            widths: self.widths,
            reach,
        };
        let placed = scene.place(&clues.colours.marks);
        clues.named_cells().for_each(|cell| scene.admit(cell));
        let mut notes = Vec::new();
        if placed.iter().any(|mark| mark.is_beside) && clues.named_cells().count() < 2 {
            notes.push("a mark is neither on the floor nor at an opening, so the nearest floor stands for it".into());
        }
        // In a photo of a landscape or a toy, any two patches have some way between them.
        let is_messy = clues.colours.is_colourful || !(clues.is_crisp || self.is_in_few_parts());
        let markers = pointers::markers(placed, self.floor.openings.len(), is_messy);

        let slights_marks =
            clues.colours.marks.len() == 2 && markers.cells.iter().any(Vec::is_empty);

        let landmarks = self.landmarks(clues, &markers, &mut notes);
        let mut maze = maze_of(&self.floor.mask, markers, landmarks, clues.named);
        maze.notes.extend(notes);
        if self.was_framed {
            maze.notes
                .push("took the outermost line for a frame, and not for a wall".into());
        }
        if self.outline.has_rival {
            maze.notes.push(
                "the picture has several large drawings; --from and --to name ends in another"
                    .into(),
            );
        }
        let enclosure = if self.is_sound() && self.has_margin() {
            Enclosure::WallAndMargin
        } else {
            Enclosure::Wall
        };
        Reading {
            maze,
            widths: Some(self.widths),
            enclosure,
            is_speckled: self.is_speckled,
            is_whole: self.is_in_few_parts(),
            slights_marks,
        }
    }

    /// Whether the space round it is wider than an outer wall would be.
    fn has_margin(&self) -> bool {
        let Widths { corridor, wall } = self.widths;
        let room = self
            .outline
            .bounds
            .grown(wall + corridor / 2, self.walls.frame());
        room.height() + 1 >= self.outline.bounds.height() + 2 * wall + corridor
    }

    /// Each of `notes` is a guess, so the reading is clear only without any.
    fn landmarks(&self, clues: &Clues, markers: &Markers, notes: &mut Vec<String>) -> Landmarks {
        let Self {
            outline,
            floor,
            widths,
            ..
        } = self;
        let is_box = places::is_box(outline);
        let mut openings = floor.openings.clone();
        let lacks_ends = markers
            .cells
            .iter()
            .chain([&clues.named.starts, &clues.named.goals])
            .all(Vec::is_empty);
        if lacks_ends && openings.len() < 2 {
            let porches = places::porches(outline, floor, *widths);
            if !porches.is_empty() && openings.len() + porches.len() <= 2 {
                notes.push(
                    "took a closed room that sticks out of the outer wall for an opening".into(),
                );
                openings.extend(porches.into_iter().map(|cell| Opening {
                    sides: 0,
                    cells: vec![cell],
                    ends: vec![cell],
                }));
            }
        }
        // Gaps at both these corners are how a grid of cells is drawn whose ends they are.
        let Bounds { first, last } = outline.bounds;
        if let [one, other] = &mut openings[..]
            && one.cells.contains(&first)
            && other.cells.contains(&last)
        {
            one.ends = vec![first];
            other.ends = vec![last];
        }
        if !outline.is_upright_box {
            // Only a box has opposite sides.
            openings.iter_mut().for_each(|opening| opening.sides = 0);
        }

        // A colour that is not understood may well be an end, and a drawing in bits is not
        // understood at all.
        let has_stray = clues
            .colours
            .strays
            .iter()
            .any(|stray| outline.inside.has(stray.middle()));
        let is_whole = self.is_in_few_parts();
        let has_arrows =
            openings.len() < 2 && places::has_two_arrows(&self.walls, outline, *widths);
        let may_guess =
            !markers.is_puzzling && !has_stray && !has_arrows && (is_whole || clues.is_crisp);
        let is_closed_and_unmarked = openings.is_empty()
            && markers.cells.iter().all(Vec::is_empty)
            && !places::has_spots(&self.walls, outline, *widths);
        let is_in_a_room = |&cell: &Cell| {
            floor
                .parts
                .at(cell)
                .is_none_or(|part| part.area * 100 >= floor.mask.count())
        };
        let are_in_rooms = markers.cells.iter().flatten().all(is_in_a_room);
        // Two openings that lead to little of the floor are not the maze's.
        let entered: BTreeMap<usize, u64> = openings
            .iter()
            .filter_map(|opening| floor.parts.at(opening.ends[0]))
            .map(|part| (part.id, part.area))
            .collect();
        let entered_area: u64 = entered.values().sum();
        let are_ways_in = !lacks_ends || entered_area * 10 >= floor.mask.count() * 7;
        if lacks_ends && !clues.is_crisp && (!is_whole || entered_area * 2 < floor.mask.count()) {
            openings.clear();
        }
        Landmarks {
            centre: places::centre(outline, &floor.mask, *widths)
                .filter(|_| may_guess || clues.named.to_centre),
            corners: (may_guess && is_box && is_closed_and_unmarked)
                .then(|| places::corner_cells(floor, *widths))
                .flatten(),
            least_route: if clues.is_crisp {
                0
            } else {
                outline.bounds.height().min(outline.bounds.width()) / 3
            },
            reach: 2 * widths.corridor + widths.wall,
            is_clear: notes.is_empty()
                && are_ways_in
                && !(clues.is_photo && lacks_ends)
                && ((is_whole && are_in_rooms) || (clues.is_crisp && self.is_sound())),
            openings,
        }
    }

    /// A wall too many parts the floor in two or three. Lines that are no walls, or blur, break it
    /// into bits.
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

/// Without an outer wall the maze is the rectangle round the ink, if there is a margin, and else
/// the whole picture.
fn open_ground(ink: &Mask, clues: &Clues) -> Maze {
    let frame = ink.frame();
    let has_margin = |bounds: &Bounds| {
        bounds.grown(1, frame).area()
            == u64::from(bounds.height() + 2) * u64::from(bounds.width() + 2)
    };
    let inked = ink
        .bounds()
        .filter(|bounds| has_margin(bounds) && clues.ends().all(|end| bounds.contains(end)));
    let bounds = inked.unwrap_or(frame);
    let mut floor = ink.cleared();
    floor.set_within(bounds, true);
    let ring = floor.edge();
    let floor = floor.without(ink);

    let placed = clues.colours.marks.iter().map(|mark| Placed {
        hue: mark.hue,
        cell: mark.middle(),
        is_beside: false,
    });
    let markers = pointers::markers(placed.collect(), 0, clues.colours.is_colourful);
    // Round a drawing that was not understood, the corners are joined by the margin.
    let is_cut_off = ring.clone().within(ink).count() * 10 >= ring.count();
    let are_open = floor.has(bounds.first) && floor.has(bounds.last);
    let corners = (are_open
        && clues.is_crisp
        && (is_cut_off || frame.area() <= 64 * 64)
        && !markers.is_puzzling)
        .then_some([bounds.first, bounds.last]);
    let mut maze = maze_of(
        &floor,
        markers,
        Landmarks {
            corners,
            is_clear: clues.is_crisp,
            ..Landmarks::default()
        },
        clues.named,
    );
    if !is_cut_off {
        maze.notes
            .push("found no outer wall, so a route may go round what is drawn".into());
    }
    maze
}

fn maze_of(floor: &Mask, markers: Markers, landmarks: Landmarks, named: &NamedEnds) -> Maze {
    let mut maze = Maze::new(floor.to_grid(), Form::Picture, markers.cells);
    if named.starts.is_empty() || (named.goals.is_empty() && !named.to_centre) {
        maze.notes.extend(markers.note);
    }
    Maze {
        landmarks: Some(landmarks),
        named: named.clone(),
        ..maze
    }
}
