//! Finding the maze in a picture, so that no route goes round its outside.

use std::ops::RangeInclusive;

use super::silhouette::Silhouette;
use crate::{Cell, Direction, Grid};

/// A blurred or ragged edge may be this many pixels deep.
pub const RAGGED_EDGE: usize = 3;

type Span = RangeInclusive<u32>;

/// Where the maze is.
pub struct Outline {
    /// Its top-left and bottom-right cell.
    pub frame: [Cell; 2],
    /// The gaps in its outer wall, if it has one that may not follow the frame.
    pub openings: Option<Vec<Vec<Cell>>>,
}

/// The top-left and the bottom-right corner of the rectangle round `cells`.
pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    cells.map(|cell| [cell; 2]).reduce(|[first, last], [cell, _]| {
        [
            Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
            Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
        ]
    })
}

/// Walls up everything outside the maze, but for a lane from each mark out there to its nearest entrance.
pub fn close_margin(grid: &mut Grid, marks: &[Cell]) -> Outline {
    let whole = [Cell::default(), Cell::new(grid.rows() - 1, grid.cols() - 1)];
    let Some(ink) = bounds(grid.cells().filter(|&cell| !grid.is_open(cell))) else {
        return Outline { frame: whole, openings: None };
    };
    let has_margin = ink[0].row > 0 && ink[0].col > 0 && ink[1].row < whole[1].row && ink[1].col < whole[1].col;
    let within = |[first, last]: [Cell; 2], cell: Cell| {
        (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
    };

    let before = grid.clone();
    let (frame, walled) = match outer_wall(grid).map(|(frame, is_crisp)| (frame, is_crisp, thickness(grid, frame))) {
        Some((frame, true, thickness)) if has_open_corner(grid, frame, thickness) => (frame, None),
        Some((frame, is_crisp, thickness)) => (frame, Some((Silhouette::new(grid, frame), thickness > 1 || !is_crisp))),
        None => match Silhouette::new(grid, ink) {
            round_or_slanted if round_or_slanted.is_enclosed(grid, ink) => (ink, Some((round_or_slanted, true))),
            _ if has_margin && marks.iter().all(|&mark| within(ink, mark)) => (ink, None),
            // Obstacles on open ground.
            _ => (whole, None),
        },
    };
    let is_inside =
        |cell| within(frame, cell) && walled.as_ref().is_none_or(|(silhouette, _)| silhouette.contains(cell));
    grid.cells().filter(|&cell| !is_inside(cell)).for_each(|cell| grid.set_open(cell, false));
    let openings = walled.map(|(silhouette, is_ragged)| silhouette.openings(grid, is_ragged));

    let outside: Vec<Cell> = marks.iter().copied().filter(|&mark| !grid.is_open(mark)).collect();
    if !outside.is_empty() {
        let is_margin = |cell| before.is_open(cell) && !grid.is_open(cell);
        let at_margin = |cell: &Cell| Direction::STRAIGHT.iter().any(|&step| is_margin(cell.toward(step)));
        let entrances: Vec<Cell> = grid.cells().filter(|&cell| grid.is_open(cell)).filter(at_margin).collect();
        let lanes: Vec<_> = outside.iter().map(|&mark| lane(mark, &entrances, &is_margin)).collect();
        lanes.into_iter().flatten().for_each(|cell| grid.set_open(cell, true));
    }
    Outline { frame, openings }
}

/// The cells of the margin from `mark` to the nearest entrance, by a way with one bend; or just the mark.
fn lane(mark: Cell, entrances: &[Cell], is_margin: &impl Fn(Cell) -> bool) -> Vec<Cell> {
    let nearest = entrances.iter().min_by_key(|cell| cell.row.abs_diff(mark.row) + cell.col.abs_diff(mark.col));
    let line = |from: Cell, to: Cell| {
        std::iter::successors(Some(from), move |&cell| Some(cell.toward(Direction::between(cell, to)?)))
    };
    let ways = nearest.into_iter().flat_map(|&end| {
        [Cell::new(mark.row, end.col), Cell::new(end.row, mark.col)]
            .map(|bend| line(mark, bend).chain(line(bend, end)).filter(|&cell| cell != end).collect::<Vec<_>>())
    });
    ways.into_iter().find(|way| way.iter().all(|&cell| is_margin(cell))).unwrap_or(vec![mark])
}

fn walls_among(grid: &Grid, rows: &Span, cols: &Span) -> usize {
    let in_row = |row| {
        let open = cols
            .clone()
            .step_by(64)
            .map(|col| grid.window(Cell::new(row, col)) & crate::bits::low_bits((cols.end() - col + 1) as usize));
        cols.clone().count() - open.map(|cells| cells.count_ones() as usize).sum::<usize>()
    };
    rows.clone().map(in_row).sum()
}

/// The run of lines with walls that holds the most, which leaves out a caption or a speck beyond a blank line.
fn heaviest_band(lines: u32, walls_in: impl Fn(&Span) -> usize) -> Option<Span> {
    let walls: Vec<(u32, usize)> = (0..lines).map(|line| (line, walls_in(&(line..=line)))).collect();
    let bands = walls.split(|&(_, walls)| walls == 0).filter(|band| !band.is_empty());
    let band = bands.max_by_key(|band| band.iter().map(|&(_, walls)| walls).sum::<usize>())?;
    Some(band[0].0..=band[band.len() - 1].0)
}

/// The corners of a rectangle whose four sides are mostly wall, and that holds most of the picture's walls.
/// Also says whether no ink sticks out of it.
fn outer_wall(grid: &Grid) -> Option<([Cell; 2], bool)> {
    let (all_rows, all_cols) = (0..=grid.rows() - 1, 0..=grid.cols() - 1);
    let rows = heaviest_band(grid.rows(), |row| walls_among(grid, row, &all_cols))?;
    let cols = heaviest_band(grid.cols(), |col| walls_among(grid, &rows, col))?;
    // In a picture with a pixel for each cell nothing is blurred.
    let depth = 1 + RAGGED_EDGE.min(rows.clone().count().min(cols.clone().count()) / 32);
    let side = |lines: &mut dyn Iterator<Item = u32>, is_row: bool| {
        let (walls_in, len) = (
            |line| {
                if is_row { walls_among(grid, &(line..=line), &cols) } else { walls_among(grid, &rows, &(line..=line)) }
            },
            if is_row { &cols } else { &rows }.clone().count(),
        );
        // Further in it takes more, or the frame would cut through a wall that slants.
        let quarters = std::iter::once(2).chain(std::iter::repeat(3));
        lines
            .zip(quarters)
            .take(depth)
            .find(|&(line, quarters)| walls_in(line) * 4 > len * quarters)
            .map(|(line, _)| line)
    };
    let first = Cell::new(side(&mut rows.clone(), true)?, side(&mut cols.clone(), false)?);
    let last = Cell::new(side(&mut rows.clone().rev(), true)?, side(&mut cols.clone().rev(), false)?);
    let is_crisp = [first, last] == [Cell::new(*rows.start(), *cols.start()), Cell::new(*rows.end(), *cols.end())];
    let walls = walls_among(grid, &rows, &cols);
    let is_hollow = walls * 10 < rows.clone().count() * cols.clone().count() * 9;
    (is_hollow && walls * 2 > walls_among(grid, &all_rows, &all_cols)).then_some(([first, last], is_crisp))
}

/// How thick the top wall is, where no other wall joins it.
fn thickness(grid: &Grid, [first, last]: [Cell; 2]) -> u32 {
    let run = |col| (first.row..=last.row).take_while(|&row| !grid.is_open(Cell::new(row, col))).count() as u32;
    let columns = (first.col..=last.col).step_by(((last.col - first.col) / 256) as usize | 1);
    let mut runs: Vec<u32> = columns.map(run).filter(|&run| run > 0).collect();
    runs.sort_unstable();
    runs.get(runs.len() / 4).copied().unwrap_or(1)
}

/// Whether a way leads in through a corner of the outer wall. A corner that is only rounded off has wall behind it.
fn has_open_corner(grid: &Grid, [first, last]: [Cell; 2], thickness: u32) -> bool {
    let corners = [
        (first, Direction::DownRight),
        (Cell::new(first.row, last.col), Direction::DownLeft),
        (Cell::new(last.row, first.col), Direction::UpRight),
        (last, Direction::UpLeft),
    ];
    corners.into_iter().any(|(corner, inward)| {
        let mut diagonal =
            std::iter::successors(Some(corner), |cell| Some(cell.toward(inward))).take(thickness as usize);
        let leads_on = |cell: Cell| inward.parts().iter().any(|&step| grid.is_open(cell.toward(step)));
        diagonal.all(|cell| grid.is_open(cell) && leads_on(cell))
    })
}

/// The picture without a closed border round its edge, if that is all that the wall at its corner is.
pub fn without_border(grid: &Grid) -> Option<Grid> {
    let (middle_row, middle_col) = (grid.rows() / 2, grid.cols() / 2);
    let (rows, cols) = (|| 0..grid.rows(), || 0..grid.cols());
    let is_wall = |row, col| !grid.is_open(Cell::new(row, col));
    let first =
        Cell::new(rows().find(|&row| !is_wall(row, middle_col))?, cols().find(|&col| !is_wall(middle_row, col))?);
    let last =
        Cell::new(rows().rfind(|&row| !is_wall(row, middle_col))?, cols().rfind(|&col| !is_wall(middle_row, col))?);
    let (rows, cols) = (first.row..=last.row, first.col..=last.col);
    let is_blank_ring = [first, last].iter().all(|&Cell { row, col }| {
        walls_among(grid, &(row..=row), &cols) == 0 && walls_among(grid, &rows, &(col..=col)) == 0
    });
    let is_outside = |cell: Cell| !rows.contains(&cell.row) || !cols.contains(&cell.col);
    let is_border =
        is_blank_ring && first != Cell::default() && grid.cells().all(|cell| !is_outside(cell) || !grid.is_open(cell));
    is_border.then(|| Grid::from_fn(grid.rows(), grid.cols(), |cell| is_outside(cell) || grid.is_open(cell)).ok())?
}
