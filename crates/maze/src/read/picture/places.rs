//! Stage 8: the centre and the corners, and the marks that count.

use super::drawing::Widths;
use super::marks::{Hue, Mark};
use super::openings::Floor;
use super::outline::Outline;
use crate::raster::{Bounds, Clearance, Mask};
use crate::maze::Opening;
use crate::{Cell, Direction};

/// The middle of the room at the outline's centre of mass.
pub fn centre(outline: &Outline, floor: &Mask, widths: Widths) -> Option<Cell> {
    let mut row_sum = 0;
    let mut col_sum = 0;
    for row in outline.bounds.rows() {
        for run in outline.inside.runs(row) {
            row_sum += 2 * u64::from(row) * run.len() as u64;
            col_sum += u64::from(run.start + run.end - 1) * run.len() as u64;
        }
    }
    let area = outline.inside.count();
    let mean = |doubled_sum: u64| ((doubled_sum + area) / (2 * area)) as u32;
    let middle = Cell::new(mean(row_sum), mean(col_sum));
    roomiest_near(middle, widths.corridor + widths.wall, floor)
}

/// The pixel of the floor within `reach` of `place` that best combines room round it with being near.
fn roomiest_near(place: Cell, reach: u32, floor: &Mask) -> Option<Cell> {
    let near = Bounds::of(place).grown(reach, floor.frame());
    let clearance = Clearance::within(near.grown(reach, floor.frame()), |cell| !floor.has(cell));
    let merit = |cell: Cell| {
        let away = (cell.row.abs_diff(place.row) as f32).powi(2) + (cell.col.abs_diff(place.col) as f32).powi(2);
        clearance.at(cell).min(reach as f32) - 0.6 * away.sqrt()
    };
    near.cells().filter(|&cell| floor.has(cell)).max_by(|&a, &b| merit(a).total_cmp(&merit(b)).then(b.cmp(&a)))
}

/// The middles of the top-left and the bottom-right cell, if the outline is a box, upright or a little turned.
pub fn corner_cells(outline: &Outline, floor: &Floor, widths: Widths) -> Option<[Cell; 2]> {
    let area = floor.mask.count();
    let rooms = floor.parts.mask_of(|part| part.area * 100 >= area || part.area >= u64::from(widths.corridor).pow(2));
    let bounds = rooms.bounds()?;
    let extremes = |mask: &Mask| {
        let ends_of = |row| mask.runs(row).flat_map(move |run| [Cell::new(row, run.start), Cell::new(row, run.end - 1)]);
        let cells = || outline.bounds.rows().flat_map(ends_of);
        let rising = |cell: &Cell| i64::from(cell.col) - i64::from(cell.row);
        let falling = |cell: &Cell| cell.row + cell.col;
        let [top_left, bottom_right] = [cells().min_by_key(falling)?, cells().max_by_key(falling)?];
        Some([top_left, cells().max_by_key(rising)?, bottom_right, cells().min_by_key(rising)?])
    };
    // A box is the quadrilateral of its four extreme pixels. A disc is half as large again.
    let [a, b, c, d] = extremes(&outline.inside)?.map(|cell| [i64::from(cell.row), i64::from(cell.col)]);
    let quadrilateral = ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).unsigned_abs() / 2;
    let rim = u64::from(outline.bounds.height() + outline.bounds.width());
    if outline.inside.count().abs_diff(quadrilateral + rim) * 10 > quadrilateral {
        return None;
    }
    let [top_left, _, bottom_right, _] = extremes(&rooms)?;
    let inward = |corner: Cell, direction: Direction| {
        let diagonal = std::iter::successors(Some(corner), |cell| Some(cell.toward(direction)));
        diagonal.take(widths.corridor.div_ceil(2) as usize).take_while(|&cell| rooms.has(cell)).last()
    };
    let corners = [inward(top_left, Direction::DownRight)?, inward(bottom_right, Direction::UpLeft)?];
    (bounds.area() * 4 > outline.bounds.area()).then_some(corners)
}

/// Opens a way with one bend over the margin from `place` to `opening`, and says whether there is one.
pub fn open_lane(place: Cell, opening: &Opening, margin: &Mask, floor: &mut Mask) -> bool {
    let end = opening.ends[0];
    let line = |from: Cell, to: Cell| Bounds::of(from).joined(Bounds::of(to));
    for bend in [Cell::new(place.row, end.col), Cell::new(end.row, place.col)] {
        let lane = [line(place, bend), line(bend, end)];
        if lane.iter().all(|line| line.cells().all(|cell| margin.has(cell) || floor.has(cell))) {
            lane.into_iter().for_each(|line| floor.set_within(line, true));
            return true;
        }
    }
    false
}

/// The opening nearest to `place`, if it is within `reach`.
pub fn opening_near(place: Bounds, openings: &[Opening], reach: u32) -> Option<&Opening> {
    let distance = |opening: &&Opening| place.gap_to(Bounds::of(opening.ends[0]));
    openings.iter().min_by_key(distance).filter(|opening| distance(opening) <= reach)
}

/// A mark that counts, with the pixel at which a route begins or ends for it.
pub struct Placed {
    pub hue: Hue,
    pub cell: Cell,
}

/// The marks inside the outline, and those outside that point at an opening. A green or a red one gets a lane.
pub fn place_marks(marks: &[Mark], outline: &Outline, floor: &mut Floor, margin: &Mask, reach: u32) -> Vec<Placed> {
    let mut placed = Vec::new();
    for mark in marks {
        let middle = mark.middle();
        let cell = match opening_near(mark.bounds, &floor.openings, reach) {
            _ if outline.inside.has(middle) => middle,
            Some(opening) => {
                let is_plain = matches!(mark.hue, Hue::Green | Hue::Red) && mark.is_solid;
                if is_plain && open_lane(middle, opening, margin, &mut floor.mask) { middle } else { opening.ends[0] }
            }
            None => continue,
        };
        placed.push(Placed { hue: mark.hue, cell });
    }
    placed
}

/// What the marks say.
#[derive(Default)]
pub struct Markers {
    pub cells: [Vec<Cell>; 2],
    pub note: Option<String>,
    /// Whether there are marks that could not be told apart, so that no weak rule may stand in for them.
    pub is_puzzling: bool,
}

/// Green is a start and red a goal. Any other two colours go from the green one, or else from the first.
pub fn markers(mut placed: Vec<Placed>, openings: usize) -> Markers {
    placed.sort_by_key(|mark| mark.cell);
    let cells_of = |hue: Hue| placed.iter().filter(|mark| mark.hue == hue).map(|mark| mark.cell).collect::<Vec<_>>();
    let plain = [cells_of(Hue::Green), cells_of(Hue::Red)];
    let note = |text: String| Some(text + "; --from and --to name other ends");
    match &placed[..] {
        _ if plain.iter().all(|cells| !cells.is_empty()) => {
            let count = plain[0].len() + plain[1].len();
            let note = (count > 2).then(|| note(format!("took the nearest pair of {count} green and red marks"))).flatten();
            Markers { cells: plain, note, is_puzzling: false }
        }
        [first, second] => {
            let is_turned = second.hue == Hue::Green && first.hue != Hue::Green;
            let [start, goal] = if is_turned { [second, first] } else { [first, second] };
            let text = format!("took a {} mark for the start and a {} one for the goal", start.hue.name(), goal.hue.name());
            Markers { cells: [vec![start.cell], vec![goal.cell]], note: note(text), is_puzzling: false }
        }
        [only] if matches!(only.hue, Hue::Green | Hue::Red) => Markers { cells: plain, ..Markers::default() },
        [only] if openings == 1 => {
            let text = format!("took the {} mark for an end", only.hue.name());
            Markers { cells: [Vec::new(), vec![only.cell]], note: note(text), is_puzzling: false }
        }
        [] => Markers::default(),
        _ => Markers { note: note("found no pair among the coloured marks".into()), is_puzzling: true, ..Default::default() },
    }
}
