//! Where a straight run across a grid must stop, found 64 cells at a time.

use crate::bits::Bits;
use crate::{Cell, Grid};

/// A grid with a border of walls as one row of bits, line after line: its rows, or its columns.
pub(super) struct Lines {
    pub open: Bits,
    pub stride: usize,
    /// For a run toward higher and toward lower indices: the walls, and the cells just past the end of a wall beside
    /// the run, where a shortest route may have to turn.
    stops: [Bits; 2],
}

impl Lines {
    pub fn rows_of(grid: &Grid) -> Self {
        let stride = grid.cols() as usize + 2;
        let mut open = Bits::zeros(stride + 1);
        for row in 0..grid.rows() {
            for col in (0..grid.cols()).step_by(64) {
                open.append(
                    grid.window(Cell::new(row, col)),
                    (grid.cols() - col).min(64) as usize,
                );
            }
            open.append(0, 2);
        }
        (1..stride).for_each(|_| open.push(false));
        Self::new(open, stride)
    }

    pub fn cols_of(grid: &Grid) -> Self {
        let stride = grid.rows() as usize + 2;
        let mut open = Bits::zeros(stride * (grid.cols() as usize + 2));
        // Strips of 64 columns keep the words being written in the cache.
        for first in (0..grid.cols()).step_by(64) {
            for row in 0..grid.rows() {
                let mut cells = grid.window(Cell::new(row, first));
                while cells != 0 {
                    open.set(
                        (first + cells.trailing_zeros() + 1) as usize * stride + row as usize + 1,
                        true,
                    );
                    cells &= cells - 1;
                }
            }
        }
        Self::new(open, stride)
    }

    fn new(open: Bits, stride: usize) -> Self {
        let window = |index: isize| match usize::try_from(index) {
            Ok(index) if index < open.len() => open.window(index),
            Err(_) if index > -64 => open.window(0) << -index,
            _ => 0,
        };
        let stops = [-1, 1].map(|behind| {
            Bits::from_windows(open.len(), |index| {
                let opens_up = |beside: isize| {
                    window(index as isize + beside) & !window(index as isize + beside + behind)
                };
                !open.window(index) | opens_up(stride as isize) | opens_up(-(stride as isize))
            })
        });
        Self {
            open,
            stride,
            stops,
        }
    }

    pub fn bytes(&self) -> usize {
        self.open.bytes() * 3
    }

    /// Runs along `line` from `from`, by `step` (1 or -1). Returns how far it is to the next jump point, if there is
    /// one before a wall. The goal, given as its line and its place on that, is a jump point too.
    #[inline(always)]
    pub fn run(&self, (line, from): (i32, i32), step: i32, goal: (i32, i32)) -> Option<i32> {
        let index = line as usize * self.stride + from as usize;
        let stop = if step > 0 {
            self.stops[0].next_set(index + 1)
        } else {
            self.stops[1].previous_set(index - 1)
        };
        let distance = stop.abs_diff(index) as i32;
        if line == goal.0 && (1..=distance).contains(&((goal.1 - from) * step)) {
            return Some((goal.1 - from) * step);
        }
        self.open.get(stop).then_some(distance)
    }
}
