//! Finding the maze in a picture, so that no route goes round its outside.

use std::ops::RangeInclusive;

use crate::{Cell, Direction, Grid};

/// A blurred or ragged edge may be this many pixels deep.
const RAGGED_EDGE: usize = 3;

type Span = RangeInclusive<u32>;

/// The top-left and the bottom-right corner of the rectangle round `cells`.
pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    cells.map(|cell| [cell; 2]).reduce(|[first, last], [cell, _]| {
        [
            Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
            Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
        ]
    })
}

/// Walls up everything outside the maze, but for a lane from each mark out there to its nearest entrance. Returns the
/// maze's top-left and bottom-right cell.
pub fn close_margin(grid: &mut Grid, marks: &[Cell]) -> [Cell; 2] {
    let whole = [Cell::default(), Cell::new(grid.rows() - 1, grid.cols() - 1)];
    let Some(ink) = bounds(grid.cells().filter(|&cell| !grid.is_open(cell))) else { return whole };
    let has_margin = ink[0].row > 0 && ink[0].col > 0 && ink[1].row < whole[1].row && ink[1].col < whole[1].col;
    let within = |[first, last]: [Cell; 2], cell: Cell| {
        (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
    };

    let before = grid.clone();
    let frame = match outer_wall(grid) {
        Some(frame) => frame,
        None if close_round_margin(grid, ink) => ink,
        None if has_margin && marks.iter().all(|&mark| within(ink, mark)) => ink,
        // Obstacles on open ground.
        None => whole,
    };
    grid.cells().filter(|&cell| !within(frame, cell)).for_each(|cell| grid.set_open(cell, false));

    let outside: Vec<Cell> = marks.iter().copied().filter(|&mark| !grid.is_open(mark)).collect();
    if !outside.is_empty() {
        let is_margin = |cell| before.is_open(cell) && !grid.is_open(cell);
        let at_margin = |cell: &Cell| Direction::STRAIGHT.iter().any(|&step| is_margin(cell.toward(step)));
        let entrances: Vec<Cell> = grid.cells().filter(|&cell| grid.is_open(cell)).filter(at_margin).collect();
        let lanes: Vec<_> = outside.iter().map(|&mark| lane(mark, &entrances, &is_margin)).collect();
        lanes.into_iter().flatten().for_each(|cell| grid.set_open(cell, true));
    }
    frame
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
fn outer_wall(grid: &Grid) -> Option<[Cell; 2]> {
    let (all_rows, all_cols) = (0..=grid.rows() - 1, 0..=grid.cols() - 1);
    let rows = heaviest_band(grid.rows(), |row| walls_among(grid, row, &all_cols))?;
    let cols = heaviest_band(grid.cols(), |col| walls_among(grid, &rows, col))?;
    let solid_row = |&row: &u32| walls_among(grid, &(row..=row), &cols) * 2 > cols.clone().count();
    let solid_col = |&col: &u32| walls_among(grid, &rows, &(col..=col)) * 2 > rows.clone().count();
    // In a picture with a pixel for each cell nothing is blurred.
    let depth = 1 + RAGGED_EDGE.min(rows.clone().count().min(cols.clone().count()) / 32);
    let first = Cell::new(rows.clone().take(depth).find(solid_row)?, cols.clone().take(depth).find(solid_col)?);
    let last =
        Cell::new(rows.clone().rev().take(depth).find(solid_row)?, cols.clone().rev().take(depth).find(solid_col)?);
    let walls = walls_among(grid, &rows, &cols);
    let is_hollow = walls * 10 < rows.clone().count() * cols.clone().count() * 9;
    (is_hollow && walls * 2 > walls_among(grid, &all_rows, &all_cols)).then_some([first, last])
}

/// For a round or slanted maze, whose outline is nearly all wall: walls up what lies neither between two walls of its
/// row nor between two of its column, and says that it did.
fn close_round_margin(grid: &mut Grid, [first, last]: [Cell; 2]) -> bool {
    let (mut in_rows, mut in_cols) =
        (vec![(u32::MAX, 0); grid.rows() as usize], vec![(u32::MAX, 0); grid.cols() as usize]);
    for Cell { row, col } in grid.cells().filter(|&cell| !grid.is_open(cell)) {
        for (span, at) in [(&mut in_rows[row as usize], col), (&mut in_cols[col as usize], row)] {
            *span = (span.0.min(at), span.1.max(at));
        }
    }
    let between = |spans: &[(u32, u32)], line: u32, at: u32| {
        spans.get(line as usize).is_some_and(|span| (span.0..=span.1).contains(&at))
    };
    let is_inside = |cell: Cell| between(&in_rows, cell.row, cell.col) || between(&in_cols, cell.col, cell.row);
    let (mut outline, mut gaps, mut floor) = (0, 0, 0);
    for cell in grid.cells().filter(|&cell| is_inside(cell)) {
        let on_outline = Direction::STRAIGHT.iter().any(|&step| !is_inside(cell.toward(step)));
        outline += usize::from(on_outline);
        gaps += usize::from(on_outline && grid.is_open(cell));
        floor += usize::from(grid.is_open(cell));
    }
    let is_one_shape = in_rows[first.row as usize..=last.row as usize].iter().all(|span| span.0 <= span.1);
    let is_enclosed = is_one_shape && gaps * 8 < outline && floor > outline;
    if is_enclosed {
        grid.cells().filter(|&cell| !is_inside(cell)).for_each(|cell| grid.set_open(cell, false));
    }
    is_enclosed
}
