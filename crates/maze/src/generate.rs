//! Making mazes.

use breadth::Limits;
use breadth_random::Random;

use crate::{Algorithm, Answer, Cell, Direction, Grid, Moves, SizeError, solve};

const RANDOM_WALL_PERCENT: usize = 30;
/// A room's sides are at least twice this, less one.
const ROOM_HALF_SIDE: u32 = 3;

/// A style of maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Winding corridors, with exactly one way between any two cells.
    #[default]
    Perfect,
    /// Corridors whose dead ends are opened into loops.
    Braid,
    /// Three cells in ten are walls.
    Random,
    /// Rooms joined by doors.
    Rooms,
}

/// A maze with a way from its top-left cell to its bottom-right one. A seed names the same maze in every release.
///
/// There is no outer wall. Corridors run along even rows and columns, so odd sizes look best.
pub fn generate(rows: u32, cols: u32, kind: Kind, seed: u64) -> Result<Grid, SizeError> {
    let mut random = Random::new(seed);
    let mut grid = Grid::from_fn(rows, cols, |_| match kind {
        Kind::Perfect | Kind::Braid => false,
        Kind::Random => random.below(100) >= RANDOM_WALL_PERCENT,
        Kind::Rooms => true,
    })?;
    let corner = Cell::new(rows - 1, cols - 1);
    match kind {
        Kind::Perfect | Kind::Braid => {
            dig_corridors(&mut grid, &mut random);
            if kind == Kind::Braid {
                open_dead_ends(&mut grid, &mut random);
            }
            // With an even size the corner is off the corridors, and hangs from the nearest one.
            grid.set_open(Cell::new(corner.row, corner.col & !1), true);
            grid.set_open(corner, true);
        }
        Kind::Random => connect_corners(&mut grid, corner, &mut random),
        Kind::Rooms => divide(&mut grid, [(0, corner.row), (0, corner.col)], &mut random),
    }
    Ok(grid)
}

/// A random direction from `cell` whose wall and the cell behind it satisfy `fits`.
fn pick(
    grid: &Grid,
    cell: Cell,
    random: &mut Random,
    fits: impl Fn(Cell, Cell) -> bool,
) -> Option<Direction> {
    let fitting = Direction::STRAIGHT.into_iter().filter(|&step| {
        let behind = cell.toward(step).toward(step);
        grid.contains(behind) && fits(cell.toward(step), behind)
    });
    let choice = random.below(fitting.clone().count());
    fitting.clone().nth(choice)
}

/// A random depth-first walk.
fn dig_corridors(grid: &mut Grid, random: &mut Random) {
    let (mut cell, mut trail) = (Cell::default(), Vec::<Direction>::new());
    loop {
        grid.set_open(cell, true);
        let forward = pick(grid, cell, random, |_, behind| !grid.is_open(behind));
        trail.extend(forward);
        let Some(step) = forward.or_else(|| trail.pop().map(Direction::opposite)) else {
            return;
        };
        grid.set_open(cell.toward(step), true);
        cell = cell.toward(step).toward(step);
    }
}

fn open_dead_ends(grid: &mut Grid, random: &mut Random) {
    for cell in grid
        .cells()
        .filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0)
    {
        if Direction::STRAIGHT
            .into_iter()
            .filter_map(|step| grid.step(cell, step))
            .count()
            == 1
            && let Some(step) = pick(grid, cell, random, |wall, _| !grid.is_open(wall))
        {
            grid.set_open(cell.toward(step), true);
        }
    }
}

/// Digs ever longer staircases from both corners toward each other, until there is a way.
fn connect_corners(grid: &mut Grid, corner: Cell, random: &mut Random) {
    let mut stairs = vec![Direction::Down; corner.row as usize];
    stairs.resize((corner.row + corner.col) as usize, Direction::Right);
    random.shuffle(&mut stairs);
    let cells = || {
        stairs.iter().scan(Cell::default(), |cell, &step| {
            Some(std::mem::replace(cell, cell.toward(step)))
        })
    };
    for dug in (0..).map(|doublings| 2_usize << doublings) {
        let near_an_end = |&(index, _): &(usize, Cell)| index < dug || index + dug > stairs.len();
        cells()
            .chain([corner])
            .enumerate()
            .filter(near_an_end)
            .for_each(|(_, cell)| grid.set_open(cell, true));
        let solution = solve(
            grid,
            &[Cell::default()],
            &[corner],
            Moves::Four,
            Algorithm::Auto,
            Limits::new(),
        );
        if solution.answer != Answer::Unreachable {
            return;
        }
    }
}

/// Splits a room, given by its first and last row and column, by a wall with doors. Walls take odd lines and doors
/// even ones, so no later wall blocks a door.
fn divide(grid: &mut Grid, spans: [(u32, u32); 2], random: &mut Random) {
    let halves = spans.map(|(first, last)| (last - first) / 2 + 1);
    let axis = usize::from(halves[1] > halves[0]);
    if halves[axis] < 2 * ROOM_HALF_SIDE + 1 {
        return;
    }
    // Keeping to the middle half bounds the depth of the recursion.
    let margin = ROOM_HALF_SIDE.max(halves[axis] / 4);
    let wall = spans[axis].0
        + 2 * (margin + random.below((halves[axis] - 2 * margin + 1) as usize) as u32)
        - 1;
    let on_wall = |along| {
        if axis == 0 {
            Cell::new(wall, along)
        } else {
            Cell::new(along, wall)
        }
    };
    let (first, last) = spans[1 - axis];
    (first..=last).for_each(|along| grid.set_open(on_wall(along), false));
    for _ in 0..=halves[1 - axis] / 8 {
        grid.set_open(
            on_wall(first + 2 * random.below(halves[1 - axis] as usize) as u32),
            true,
        );
    }
    for part in [(spans[axis].0, wall - 1), (wall + 1, spans[axis].1)] {
        let mut spans = spans;
        spans[axis] = part;
        divide(grid, spans, random);
    }
}
