//! A maze with an outer wall: finding it among whatever else is drawn, and judging how sound it is.

use super::clues::Clues;
use super::placing::opening_near;
use crate::Cell;
use crate::raster::{Bounds, Mask};
use crate::read::picture::marks::{Colours, Mark};
use crate::read::picture::shape::{Drawing, Floor, Outline, Widths, clutter};

/// The radii of the probes that are tried, in quarters of a corridor.
const PROBES: [u32; 3] = [5, 10, 20];

// The share of an outline that must be wall: with a few openings, to be beyond doubt, and with many
// openings or among clutter.
const LEAST_SOLIDITY: f32 = 0.7;
const SOUND_SOLIDITY: f32 = 0.8;
const HIGH_SOLIDITY: f32 = 0.85;
/// An outline with this share of wall is an outer wall, even where it looks like a grid of cells.
const UNBROKEN_SOLIDITY: f32 = 0.93;
const FEW_OPENINGS: usize = 4;

/// A floor is whole if so few parts hold this share of it.
const FEW_PARTS: usize = 4;
const WHOLE_PERCENT: u64 = 92;

/// A drawing with its outline, and the floor in that.
pub struct WalledMaze {
    pub walls: Mask,
    pub widths: Widths,
    pub outline: Outline,
    pub floor: Floor,
    pub was_framed: bool,
    pub is_speckled: bool,
}

impl WalledMaze {
    /// With the smallest probe that does not get in by an opening.
    pub fn of(ink: &Mask, named: Option<Cell>) -> Option<Self> {
        let drawing = Drawing::find(ink)?;
        let widths = drawing.widths;
        let longest = drawing.walls.bounds()?.longer_side();
        let mut best: Option<(Outline, Floor)> = None;
        for quarters in PROBES {
            let radius = (widths.corridor * quarters)
                .div_ceil(4)
                .min(longest / 2 + 1);
            let outline = Outline::find(&drawing, radius, named)?;
            if let Some((tighter, floor)) = &best
                && floor.openings.len() <= 2
                && is_alike(tighter, &outline)
            {
                break;
            }
            let floor = Floor::within(&outline, ink, widths);
            if best
                .as_ref()
                .is_none_or(|(_, tighter)| is_better(&floor, tighter))
            {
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
    pub fn uncluttered(&self, clues: &Clues) -> Option<Self> {
        match self.floor.openings.len() {
            0 if self.is_in_few_parts() || clutter::without_frame(&self.walls).is_some() => {
                self.without_frames(clues)
            }
            1 | 2 if self.is_sound() && self.is_in_few_parts() && !self.floor.is_parted() => None,
            _ => self.without_illustrations(clues),
        }
    }

    /// The largest group of the ink that is a sound maze by itself.
    fn without_illustrations(&self, clues: &Clues) -> Option<Self> {
        let named = clues.named.cells().next();
        let is_large = |inner: &Self| inner.floor.mask.count() * 3 >= self.floor.mask.count();
        let is_maze = |inner: &Self| {
            let openings = inner.floor.openings.len();
            let has_ways_in = openings == 2 || (openings == 1 && self.floor.is_parted());
            has_ways_in && inner.floor.solidity >= HIGH_SOLIDITY && inner.is_winding()
        };
        clutter::interlocked_groups(&self.walls)
            .iter()
            .filter_map(|group| Self::of(group, named))
            .filter(|inner| is_maze(inner) && is_large(inner) && inner.serves_all(clues))
            .max_by_key(|inner| inner.floor.mask.count())
    }

    /// The maze within one frame or two, if it has an outer wall of its own.
    fn without_frames(&self, clues: &Clues) -> Option<Self> {
        let named = clues.named.cells().next();
        let mut inner = self.without_one_frame(named)?;
        if inner.floor.openings.is_empty()
            && let Some(innermost) = inner.without_one_frame(named)
        {
            inner = innermost;
        }
        inner.was_framed = true;
        // Where a mark touched the outer wall, peeling may have left a hole.
        let has_hole = inner.floor.openings.len() == 1 && clues.plain_marks().count() == 1;
        (inner.serves_all(clues) && !has_hole).then_some(inner)
    }

    fn without_one_frame(&self, named: Option<Cell>) -> Option<Self> {
        let ink = clutter::without_frame(&self.walls)?;
        Self::of(&ink, named).filter(Self::stands_alone)
    }

    /// Whether it is a whole maze, and not the inside of one that has lost its outer wall.
    fn stands_alone(&self) -> bool {
        self.is_sound() && self.is_winding() && self.floor.parts_at_outline <= 2
    }

    /// Whether it has an outer wall beyond doubt.
    pub fn is_sound(&self) -> bool {
        self.floor.openings.len() <= 2 && self.floor.solidity >= SOUND_SOLIDITY && self.has_floor()
    }

    fn has_floor(&self) -> bool {
        self.floor.mask.count() * 20 >= self.outline.inside.count()
    }

    /// Whether it has more walls than a house or a ring on a map has.
    fn is_winding(&self) -> bool {
        let inner_edge: u64 = self.floor.parts.all.iter().map(|part| part.perimeter).sum();
        inner_edge >= 3 * self.outline.bounds.half_perimeter()
    }

    /// How far from an opening a mark may stand.
    pub fn reach(&self) -> u32 {
        (4 * self.widths.corridor).max(self.outline.bounds.longer_side() / 10)
    }

    /// Whether each plain mark and each named end is inside, or at an opening.
    fn serves_all(&self, clues: &Clues) -> bool {
        let is_at_opening =
            |end| opening_near(Bounds::of(end), &self.floor.openings, self.reach()).is_some();
        let mut ends = clues.plain_marks().chain(clues.named.cells());
        ends.all(|end| self.outline.inside.has(end) || is_at_opening(end))
    }

    /// Whether its outline is an outer wall, and not that of an obstacle on open ground.
    pub fn is_walled(&self, clues: &Clues) -> bool {
        let least_solidity = if self.floor.openings.len() <= FEW_OPENINGS {
            LEAST_SOLIDITY
        } else {
            HIGH_SOLIDITY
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
        fills_picture
            && has_cells
            && is_one_cell(self.widths.wall)
            && self.floor.solidity < UNBROKEN_SOLIDITY
    }

    /// Whether the space round it is wider than an outer wall would be.
    pub fn has_margin(&self) -> bool {
        let Widths { corridor, wall } = self.widths;
        let room = self
            .outline
            .bounds
            .grown(wall + corridor / 2, self.walls.frame());
        room.height() + 1 >= self.outline.bounds.height() + 2 * wall + corridor
    }

    /// A wall too many parts the floor in two or three. Lines that are no walls, or blur, break it
    /// into bits.
    pub fn is_in_few_parts(&self) -> bool {
        let mut areas: Vec<u64> = self.floor.parts.all.iter().map(|part| part.area).collect();
        areas.sort_unstable();
        let in_largest: u64 = areas.iter().rev().take(FEW_PARTS).sum();
        in_largest * 100 >= self.floor.mask.count() * WHOLE_PERCENT
    }
}

/// Whether a wider probe adds no more than the dents of an outline.
fn is_alike(tighter: &Outline, wider: &Outline) -> bool {
    wider.inside.count() * 100 <= tighter.inside.count() * 104
}

/// Whether a wider probe has closed false openings, or has taken in much more of the floor.
fn is_better(wider: &Floor, tighter: &Floor) -> bool {
    let largest_part = |floor: &Floor| floor.parts.largest().map_or(0, |part| part.area);
    let closes_openings = wider.openings.len().max(2) < tighter.openings.len();
    let gains_floor = largest_part(wider) * 4 > largest_part(tighter) * 5;
    closes_openings || gains_floor
}
