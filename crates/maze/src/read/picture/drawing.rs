//! Stage 5: which ink is the maze, and which is a frame, a heading or an arrow.

use crate::Cell;
use crate::raster::{Bounds, Mask, Region, Regions, Touching};

/// So many rows and columns are measured for the widths.
const SAMPLED_LINES: u32 = 150;

/// The large pieces of ink.
pub struct Drawing {
    pub walls: Mask,
    /// A pixel of the piece with the longest edge, which is surely the maze's.
    pub anchor: Cell,
    pub widths: Widths,
    /// Whether specks lie all over its floor, as the texture of thick walls does when those are
    /// taken for floor.
    pub is_speckled: bool,
}

/// The usual widths, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Widths {
    pub corridor: u32,
    pub wall: u32,
}

impl Drawing {
    /// `None` if there is no ink.
    pub fn find(ink: &Mask) -> Option<Self> {
        let pieces = Regions::of(ink, Touching::SidesAndCorners);
        let main = pieces
            .all
            .iter()
            .copied()
            .max_by_key(|piece| piece.perimeter)?;
        let size = main.bounds.longer_side();
        let is_large = |piece: &Region| piece.bounds.longer_side() * 5 >= size;
        // Letters would make the corridors seem narrow, so the widths are measured without them.
        let widths = Widths::of(&pieces.mask_of(is_large), main.bounds);
        let is_long =
            |piece: &Region| piece.bounds.longer_side() >= (3 * widths.corridor).max(size / 8);
        let large = pieces.mask_of(|piece| is_large(piece) || is_long(piece));

        // An outer wall may be in short pieces, which then stand between the large ones.
        let spans = Spans::of(&large);
        let is_between = |piece: &Region| spans.contain(piece.bounds.middle());
        let walls = large.with(&pieces.mask_of(is_between));
        let widths = Widths::of(&walls, main.bounds).at_least_half_of(widths);
        let is_speck = |piece: &&Region| {
            is_between(piece) && piece.bounds.height().min(piece.bounds.width()) * 4 < widths.wall
        };
        let is_speckled =
            pieces.all.iter().filter(is_speck).count() as u32 > 20.max(size / widths.corridor);
        Some(Self {
            walls,
            anchor: pieces.cells(main).next()?,
            widths,
            is_speckled,
        })
    }
}

impl Widths {
    /// Most runs between two walls cross a corridor, and few go along one.
    fn of(walls: &Mask, bounds: Bounds) -> Self {
        let mut runs = [Vec::new(), Vec::new()];
        let step = |len: u32| (len / SAMPLED_LINES) as usize | 1;
        for row in bounds.rows().step_by(step(bounds.height())) {
            measure_line(
                bounds.cols().map(|col| walls.has(Cell::new(row, col))),
                &mut runs,
            );
        }
        for col in bounds.cols().step_by(step(bounds.width())) {
            measure_line(
                bounds.rows().map(|row| walls.has(Cell::new(row, col))),
                &mut runs,
            );
        }
        let [corridor, wall] = runs.map(|lengths| usual_length(lengths, bounds.longer_side()));
        Self { corridor, wall }
    }

    /// Specks between the walls must not count for much.
    fn at_least_half_of(self, coarse: Self) -> Self {
        Self {
            corridor: self.corridor.max(coarse.corridor / 2),
            wall: coarse.wall,
        }
    }
}

/// A length just below the median. Noise makes runs that are many but hold few pixels, so it is at
/// least the length up to which the runs hold a good part of the pixels. Runs that span much of the
/// maze's `side` do not count for that.
fn usual_length(mut lengths: Vec<u32>, side: u32) -> u32 {
    lengths.sort_unstable();
    let by_count = lengths.get(lengths.len() * 2 / 5).copied().unwrap_or(1);
    lengths.retain(|&length| length * 4 <= side);
    let mut pixels_left = lengths.iter().sum::<u32>() / 8;
    let by_pixels = lengths.into_iter().find(|&length| {
        pixels_left = pixels_left.saturating_sub(length);
        pixels_left == 0
    });
    by_count.max(by_pixels.unwrap_or(1))
}

/// Adds the lengths of a line's runs of floor between two walls, and of its walls.
fn measure_line(line: impl Iterator<Item = bool>, [corridors, walls]: &mut [Vec<u32>; 2]) {
    let line: Vec<bool> = line.collect();
    let first = line
        .iter()
        .position(|&is_wall| is_wall)
        .unwrap_or(line.len());
    let end = line
        .iter()
        .rposition(|&is_wall| is_wall)
        .map_or(first, |last| last + 1);
    for run in line[first..end].chunk_by(|a, b| a == b) {
        let lengths = if run[0] { &mut *walls } else { &mut *corridors };
        lengths.push(run.len() as u32);
    }
}

/// The first and the last ink of each row and each column.
struct Spans {
    in_rows: Vec<(u32, u32)>,
    in_cols: Vec<(u32, u32)>,
}

impl Spans {
    fn of(ink: &Mask) -> Self {
        let frame = ink.frame();
        let mut in_rows = vec![(u32::MAX, 0); frame.height() as usize];
        let mut in_cols = vec![(u32::MAX, 0); frame.width() as usize];
        let extend = |span: &mut (u32, u32), at: u32| *span = (span.0.min(at), span.1.max(at));
        for row in frame.rows() {
            for run in ink.runs(row) {
                extend(&mut in_rows[row as usize], run.start);
                extend(&mut in_rows[row as usize], run.end - 1);
                in_cols[run.start as usize..run.end as usize]
                    .iter_mut()
                    .for_each(|span| extend(span, row));
            }
        }
        Self { in_rows, in_cols }
    }

    fn contain(&self, cell: Cell) -> bool {
        let is_between = |(first, last): (u32, u32), at: u32| (first..=last).contains(&at);
        is_between(self.in_rows[cell.row as usize], cell.col)
            || is_between(self.in_cols[cell.col as usize], cell.row)
    }
}

/// For each of the largest pieces of ink, that piece with those that reach well into its rectangle.
/// One of these groups is the maze without the illustrations that stand close to it.
pub fn interlocked_groups(ink: &Mask) -> Vec<Mask> {
    const GROUPS: usize = 3;
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let mut largest = pieces.all.clone();
    largest.sort_by_key(|piece| std::cmp::Reverse(piece.perimeter));
    largest.truncate(50);
    let mut rectangles: Vec<Bounds> = Vec::new();
    for piece in &largest {
        match rectangles
            .iter_mut()
            .find(|other| other.overlap(piece.bounds) * 3 >= piece.bounds.area().min(other.area()))
        {
            // What lies mostly within a rectangle may still stick out of it, and must not widen it.
            Some(other) if piece.perimeter * 5 >= largest[0].perimeter => {
                *other = other.joined(piece.bounds)
            }
            Some(_) => {}
            None => rectangles.push(piece.bounds),
        }
    }
    let group = |rectangle: &Bounds| pieces.mask_of(|piece| rectangle.encloses(piece.bounds));
    rectangles
        .iter()
        .take(GROUPS)
        .map(group)
        .filter(|group| group != ink)
        .collect()
}

/// `ink` without what may be a frame: a screenshot's border, a box on a worksheet, or the table
/// under a photographed page. `None` if there is nothing like that. It may as well be the maze's
/// own closed outer wall.
pub fn without_frame(ink: &Mask) -> Option<Mask> {
    without_loop(ink).or_else(|| without_unbroken_lines(ink))
}

/// A frame that does not touch the maze is a plain loop round other large ink.
fn without_loop(ink: &Mask) -> Option<Mask> {
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let is_plain = |piece: &Region| {
        piece.perimeter < 6 * u64::from(piece.bounds.height() + piece.bounds.width())
    };
    let inner = pieces
        .all
        .iter()
        .filter(|piece| !is_plain(piece))
        .max_by_key(|piece| piece.perimeter)?;
    let is_around = |piece: &Region| {
        piece.id != inner.id && is_plain(piece) && piece.bounds.encloses(inner.bounds)
    };
    if !pieces.all.iter().any(is_around) {
        return None;
    }
    // A ring with a gap in it is an outer wall.
    let loops = pieces.mask_of(is_around);
    let enclosed = Regions::of(&loops.clone().inverted(), Touching::Sides)
        .at(pieces.cells(*inner).next()?)?;
    let loops_bounds = loops.bounds()?;
    let is_closed = loops_bounds.encloses(enclosed.bounds) && enclosed.bounds != loops_bounds;
    is_closed.then(|| ink.clone().without(&loops))
}

/// A frame that touches the maze shows as rows and columns at the very edge that are ink from end
/// to end.
fn without_unbroken_lines(ink: &Mask) -> Option<Mask> {
    let pieces = Regions::of(ink, Touching::SidesAndCorners);
    let outer = pieces
        .all
        .iter()
        .max_by_key(|piece| piece.bounds.area())?
        .bounds;
    let row = |row| Bounds {
        first: Cell::new(row, outer.first.col),
        last: Cell::new(row, outer.last.col),
    };
    let col = |col| Bounds {
        first: Cell::new(outer.first.row, col),
        last: Cell::new(outer.last.row, col),
    };
    let is_unbroken = |line: &Bounds| ink.count_within(*line) == line.area();
    let sides: [Vec<Bounds>; 4] = [
        outer.rows().map(row).take_while(is_unbroken).collect(),
        outer
            .rows()
            .rev()
            .map(row)
            .take_while(is_unbroken)
            .collect(),
        outer.cols().map(col).take_while(is_unbroken).collect(),
        outer
            .cols()
            .rev()
            .map(col)
            .take_while(is_unbroken)
            .collect(),
    ];
    // Where the frame lies against an outer wall that has no opening, it is no thicker than on the
    // other sides.
    let thickness = sides
        .iter()
        .map(Vec::len)
        .min()
        .filter(|&thickness| thickness > 0)?;
    let mut rest = ink.clone();
    for side in &sides {
        side.iter()
            .take(thickness)
            .for_each(|&line| rest.set_within(line, false));
    }
    Some(rest)
}
