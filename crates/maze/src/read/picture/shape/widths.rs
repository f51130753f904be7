//! How wide a maze's corridors and walls are.

use crate::Cell;
use crate::raster::{Bounds, Mask};

/// So many rows and columns are measured.
const SAMPLED_LINES: u32 = 150;

/// The usual widths, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Widths {
    pub corridor: u32,
    pub wall: u32,
}

impl Widths {
    /// Most runs between two walls cross a corridor, and few go along one.
    pub fn of(walls: &Mask, bounds: Bounds) -> Self {
        let mut lengths = RunLengths::default();
        // An odd stride sees both kinds of line in a maze whose walls are every other one.
        let stride = |len: u32| (len / SAMPLED_LINES) as usize | 1;
        for row in bounds.rows().step_by(stride(bounds.height())) {
            lengths.add_line(bounds.cols().map(|col| walls.has(Cell::new(row, col))));
        }
        for col in bounds.cols().step_by(stride(bounds.width())) {
            lengths.add_line(bounds.rows().map(|row| walls.has(Cell::new(row, col))));
        }
        Self {
            corridor: usual_length(lengths.corridors, bounds.longer_side()),
            wall: usual_length(lengths.walls, bounds.longer_side()),
        }
    }

    /// Specks between the walls must not count for much.
    pub fn at_least_half_of(self, coarse: Self) -> Self {
        Self {
            corridor: self.corridor.max(coarse.corridor / 2),
            wall: coarse.wall,
        }
    }

    /// From one corridor to the next.
    pub fn pitch(self) -> u32 {
        self.corridor + self.wall
    }

    /// The pixels of a square as wide as a corridor.
    pub fn cell_area(self) -> u64 {
        u64::from(self.corridor).pow(2)
    }
}

#[derive(Default)]
struct RunLengths {
    corridors: Vec<u32>,
    walls: Vec<u32>,
}

impl RunLengths {
    /// Adds the runs from a line's first wall to its last.
    fn add_line(&mut self, are_walls: impl Iterator<Item = bool>) {
        let line: Vec<bool> = are_walls.collect();
        let Some(first) = line.iter().position(|&is_wall| is_wall) else {
            return;
        };
        let last = line.iter().rposition(|&is_wall| is_wall).unwrap_or(first);
        for run in line[first..=last].chunk_by(|a, b| a == b) {
            let is_wall = run[0];
            if is_wall {
                self.walls.push(run.len() as u32);
            } else {
                self.corridors.push(run.len() as u32);
            }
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
    let good_part = lengths.iter().sum::<u32>() / 8;
    let mut pixels = 0;
    for length in lengths {
        pixels += length;
        if pixels >= good_part {
            return by_count.max(length);
        }
    }
    by_count
}
