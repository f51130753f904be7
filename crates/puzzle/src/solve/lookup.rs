//! One table with the distance of every board of a small size, for a batch.

use std::collections::VecDeque;
use std::sync::OnceLock;

use breadth::{Budget, Limits, Stop};

use super::answer::{Answer, Method, Solution};
use crate::model::{Move, Size, factorial};
use crate::packed::{Geometry, Problem, Tiles};
use crate::slots::Slots;

/// Ten cells take 3.6 MB and a tenth of a second, and twelve would take 479 MB.
const MAX_CELLS: usize = 10;
/// The distance of the boards that cannot be solved, and of the others until they are found.
const UNSEEN: u8 = u8::MAX;

/// The tables built so far, by size and by the blank's home.
#[derive(Default)]
pub(super) struct Lookup(Slots<(Size, usize), OnceLock<Vec<u8>>>);

impl Lookup {
    /// Whether boards of `size` can have a table within `limits`.
    pub fn covers(size: Size, limits: &Limits) -> bool {
        !size.is_line() && size.cells() <= MAX_CELLS && bytes(size) <= limits.max_memory()
    }

    /// The shortest solution that IDA* would find. The table is built if need be, which belongs to
    /// the batch and is not held against this board's limits.
    pub fn solve(&self, problem: &Problem, limits: Limits) -> Solution {
        let geometry = &problem.geometry;
        let slot = self.0.get((geometry.size, geometry.blank_home));
        let distances = slot.get_or_init(|| all_distances(geometry));

        let mut budget = Budget::new(limits);
        let moves = walk_downhill(problem, distances, &mut budget);
        let mut stats = budget.stats();
        stats.memory = distances.len();
        let answer = match moves {
            Ok(moves) => {
                stats.depth = moves.len() as u32;
                let shortest = true;
                Answer::Solved { moves, shortest }
            }
            Err(stop) => Answer::Stopped(stop),
        };
        Solution {
            answer,
            method: Method::Lookup,
            stats,
        }
    }
}

/// The bytes for building a table: one for each order of the tiles, and less for the queue.
fn bytes(size: Size) -> usize {
    2 * factorial(size.cells())
}

/// The distance of each board by its [`rank`], from a breadth-first search that starts at the goal.
fn all_distances(geometry: &Geometry) -> Vec<u8> {
    let cells = geometry.size.cells();
    let goal = u64::solved(cells);
    let mut distances = vec![UNSEEN; factorial(cells)];
    distances[rank(goal, cells)] = 0;
    let mut frontier = VecDeque::from([(goal, 0)]);
    while let Some((tiles, distance)) = frontier.pop_front() {
        let blank = tiles.find(geometry.blank_home);
        for cell in geometry.neighbours(blank) {
            let mut next = tiles;
            next.swap(blank, cell);
            let known = &mut distances[rank(next, cells)];
            if *known == UNSEEN {
                *known = distance + 1;
                frontier.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Takes the first move that leads nearer to the goal, again and again.
fn walk_downhill(
    problem: &Problem,
    distances: &[u8],
    budget: &mut Budget,
) -> Result<Vec<Move>, Stop> {
    let geometry = &problem.geometry;
    let cells = geometry.size.cells();
    let mut tiles = u64::pack(&problem.homes);
    let mut blank = problem.blank();
    let length = distances[rank(tiles, cells)];
    let mut moves = Vec::with_capacity(length.into());
    for distance in (0..length).rev() {
        budget.check()?;
        budget.descend(moves.len() as u32)?;
        budget.spend(1, 0);
        for &step in geometry
            .onward_moves(blank, moves.last().copied())
            .as_slice()
        {
            budget.spend(0, 1);
            let cell = geometry.after(blank, step);
            let mut next = tiles;
            next.swap(blank, cell);
            if distances[rank(next, cells)] == distance {
                tiles = next;
                blank = cell;
                moves.push(step);
                break;
            }
        }
    }
    Ok(moves)
}

/// The rank of a board among all orders of its tiles, sorted as in a dictionary.
///
/// Its digits in the factorial number system say for each tile how many smaller ones follow it. That
/// is the tile's own number, less the smaller ones that came before. Those are counted for all tiles
/// at once, in a nibble each: a tile adds 1 to the nibbles of all larger ones.
#[inline]
fn rank(tiles: u64, cells: usize) -> usize {
    const ONES_ABOVE_NIBBLE_0: u64 = 0x1111_1111_1111_1110;
    let mut smaller_before = 0_u64;
    let mut rank = 0;
    for cell in 0..cells {
        let tile = tiles.get(cell);
        rank = rank * (cells - cell) + tile - smaller_before.get(tile);
        smaller_before += ONES_ABOVE_NIBBLE_0 << (4 * tile);
    }
    rank
}
