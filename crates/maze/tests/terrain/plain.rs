//! The rules and the searches written out plainly. They share nothing with the crate's.

use std::collections::{BTreeMap, BTreeSet};

use breadth_maze::{Cell, Direction, Grid, Movement, Terrain};

/// A cost as a fixed-point number. It is far finer than any difference between two costs here.
pub type Fixed = u128;
pub const ONE: Fixed = 1 << 60;
const ROOT_TWO: Fixed = (2 * ONE * ONE).isqrt();

pub fn as_float(cost: Fixed) -> f64 {
    cost as f64 / ONE as f64
}

/// Whether a thin wall stands between two cells that share a side.
fn is_fence_between(grid: &Grid, one: Cell, other: Cell) -> bool {
    let side = if one.row == other.row {
        Direction::Left
    } else {
        Direction::Up
    };
    grid.is_fenced(one.max(other), side)
}

/// The cost of going from `from` to `to` in one move, if that is allowed.
pub fn move_cost(terrain: &Terrain, from: Cell, to: Cell) -> Option<Fixed> {
    let grid = terrain.grid();
    if !grid.is_open(to) {
        return None;
    }
    let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
    let has_no_fence = |&corner: &Cell| {
        !is_fence_between(grid, from, corner) && !is_fence_between(grid, corner, to)
    };
    let is_free = |corner: &Cell| grid.is_open(*corner) && has_no_fence(corner);
    let apart = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let factor = match (terrain.movement(), apart) {
        (Movement::Knight, (1, 2) | (2, 1)) => ONE,
        (Movement::Knight, _) => return None,
        (_, (0, 1) | (1, 0)) if !is_fence_between(grid, from, to) => ONE,
        (Movement::Eight, (1, 1)) if corners.iter().all(is_free) => ROOT_TWO,
        (Movement::King, (1, 1)) if corners.iter().any(has_no_fence) => ONE,
        _ => return None,
    };
    Some(factor * Fixed::from(terrain.cost(to)))
}

pub fn moves_from(terrain: &Terrain, from: Cell) -> Vec<(Cell, Fixed)> {
    let around = |middle: u32| middle.saturating_sub(2)..=middle + 2;
    around(from.row)
        .flat_map(|row| around(from.col).map(move |col| Cell::new(row, col)))
        .filter_map(|to| Some((to, move_cost(terrain, from, to)?)))
        .collect()
}

/// The cheapest ways to one cell.
#[derive(Clone)]
pub struct Ways {
    pub cost: Fixed,
    /// These two mean nothing where a cell costs 0.
    pub count: u128,
    pub cells: BTreeSet<Cell>,
}

/// Dijkstra's algorithm, for every cell that can be reached.
pub fn ways_from(terrain: &Terrain, starts: &[Cell]) -> BTreeMap<Cell, Ways> {
    let mut known = BTreeMap::new();
    let mut frontier = BTreeSet::new();
    for &start in starts.iter().filter(|&&cell| terrain.grid().is_open(cell)) {
        let ways = Ways {
            cost: 0,
            count: 1,
            cells: BTreeSet::from([start]),
        };
        known.insert(start, ways);
        frontier.insert((0, start));
    }
    while let Some((_, cell)) = frontier.pop_first() {
        let here = known[&cell].clone();
        for (next, step) in moves_from(terrain, cell) {
            let cost = here.cost + step;
            match known.get_mut(&next) {
                Some(there) if there.cost < cost => {}
                Some(there) if there.cost == cost => {
                    there.count = there.count.saturating_add(here.count);
                    there.cells.extend(&here.cells);
                }
                dearer => {
                    if let Some(there) = dearer {
                        frontier.remove(&(there.cost, next));
                    }
                    let mut ways = Ways {
                        cost,
                        ..here.clone()
                    };
                    ways.cells.insert(next);
                    known.insert(next, ways);
                    frontier.insert((cost, next));
                }
            }
        }
    }
    known
}

/// The same without the paths, which would take too long on a large grid.
pub fn costs_from(terrain: &Terrain, starts: &[Cell]) -> BTreeMap<Cell, Fixed> {
    let open_starts = starts.iter().filter(|&&cell| terrain.grid().is_open(cell));
    let mut frontier: BTreeSet<(Fixed, Cell)> = open_starts.map(|&cell| (0, cell)).collect();
    let mut known = BTreeMap::new();
    while let Some((cost, cell)) = frontier.pop_first() {
        if known.contains_key(&cell) {
            continue;
        }
        known.insert(cell, cost);
        for (next, step) in moves_from(terrain, cell) {
            frontier.insert((cost + step, next));
        }
    }
    known
}
