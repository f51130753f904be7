//! Small real tasks, written as a user would write them. Much of their time goes into the
//! successor function, which no engine can speed up.

#[path = "../../../search/examples/klotski/board.rs"]
mod klotski;

use std::hash::Hash;

use breadth::Path;
use breadth_random::Random;
use pathfinding::prelude as peer;

use super::workloads::neighbours;
use crate::measure::{Result, fastest_of};

type Cell = (u32, u32);

/// A square with walls at random.
struct Field {
    side: u32,
    signs: Vec<u8>,
}

impl Field {
    fn new(side: u32, wall_share: f32) -> Self {
        let mut random = Random::new(1);
        let sign = |_| {
            if random.fraction() < wall_share {
                b'#'
            } else {
                b'.'
            }
        };
        let signs = (0..side * side).map(sign).collect();
        Self { side, signs }
    }

    fn index(&self, (row, col): Cell) -> usize {
        (row * self.side + col) as usize
    }

    fn open_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        neighbours(cell, self.side).filter(|&next| self.signs[self.index(next)] != b'#')
    }

    /// The number of regions and of open cells. `flood` lists the region of a cell.
    fn count_regions<I: Iterator<Item = Cell>>(&self, flood: impl Fn(Cell) -> I) -> (usize, usize) {
        let mut is_done: Vec<bool> = self.signs.iter().map(|&sign| sign == b'#').collect();
        let mut regions = 0;
        let mut cells = 0;
        for start in (0..self.side).flat_map(|row| (0..self.side).map(move |col| (row, col))) {
            if is_done[self.index(start)] {
                continue;
            }
            regions += 1;
            for cell in flood(start) {
                is_done[self.index(cell)] = true;
                cells += 1;
            }
        }
        (regions, cells)
    }
}

/// Prints one row. Both must give the same answer.
fn compare<T: PartialEq + std::fmt::Debug>(name: &str, peer: impl Fn() -> T, ours: impl Fn() -> T) {
    let expected = peer();
    let jobs: [&dyn Fn() -> T; 2] = [&peer, &ours];
    let seconds = fastest_of(15, 2, |job| assert_eq!(jobs[job](), expected, "{name}"));
    println!(
        "| {name} | {:.1} ms | {:.1}× |",
        seconds[0] * 1e3,
        seconds[0] / seconds[1]
    );
}

fn compare_bfs<S: Clone + Eq + Hash>(
    name: &str,
    start: S,
    next: impl Fn(&S) -> Vec<S>,
    goal: impl Fn(&S) -> bool,
) {
    let peer = || peer::bfs(&start, &next, &goal).expect("a path").len() - 1;
    let ours = || {
        breadth::bfs(start.clone(), &next, &goal)
            .path()
            .map_or(0, Path::len)
    };
    compare(name, peer, ours);
}

/// Collects six keys, `a` to `f`, on a field with doors, `A` to `F`, as in LeetCode 864.
fn keys_and_doors() {
    const KEYS: u8 = 6;
    let mut field = Field::new(81, 0.15);
    let mut random = Random::new(2);
    let doors = (0..600).map(|door| b'A' + (door % u32::from(KEYS)) as u8);
    for sign in doors.chain(b'a'..b'a' + KEYS) {
        let index = random.below(field.signs.len());
        field.signs[index] = sign;
    }
    let next = |&(cell, keys): &(Cell, u8)| {
        let enter = |next| match field.signs[field.index(next)] {
            key @ b'a'..=b'z' => Some((next, keys | 1 << (key - b'a'))),
            door @ b'A'..=b'Z' if keys & 1 << (door - b'A') == 0 => None,
            _ => Some((next, keys)),
        };
        field.open_neighbours(cell).filter_map(enter).collect()
    };
    let has_all = |&(_, keys): &(Cell, u8)| keys.count_ones() == u32::from(KEYS);
    compare_bfs("Keys and doors, 81×81", ((40, 40), 0), next, has_all);
}

fn regions(wall_share: f32) {
    let field = Field::new(700, wall_share);
    let next = |&cell: &Cell| field.open_neighbours(cell);
    compare(
        &format!(
            "The regions of a 700×700 grid, {:.0}% walls",
            wall_share * 100.0
        ),
        || field.count_regions(|start| peer::bfs_reach(start, next)),
        || field.count_regions(|start| breadth::reach([start], next).map(|(cell, _)| cell)),
    );
}

pub fn run() -> Result {
    println!("| Task | pathfinding | Speed-up |\n|---|---|---|");
    let steps = |board: &_| klotski::successors(board, klotski::Block::steps);
    compare_bfs("Klotski", klotski::huarong_dao(), steps, klotski::is_solved);
    keys_and_doors();
    // One large region, regions of every size, and thousands of tiny ones.
    for wall_share in [0.25, 0.45, 0.7] {
        regions(wall_share);
    }
    Ok(())
}
