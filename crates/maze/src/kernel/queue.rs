//! Breadth-first search from both ends, without a branch on what a cell holds: in a maze no processor can predict it.

use std::ops::Range;

use breadth::{Budget, Stop};

use super::turn_round;
use crate::{Cell, Direction, Grid};

/// A cell's byte: whether it is open, then its depth modulo 3 (enough to find the way back), then who reached it.
const OPEN: u8 = 1;
const SIDES: [u8; 2] = [8, 16];

fn mark(side: usize, depth: u32) -> u8 {
    OPEN | ((depth % 3) as u8) << 1 | SIDES[side]
}

pub(crate) struct Queue {
    /// The grid with a border of walls.
    marks: Vec<u8>,
    stride: usize,
    /// Where the latest search may have left marks.
    dirty: [Range<usize>; 2],
    layers: [Vec<u32>; 2],
    next: Vec<u32>,
    depths: [u32; 2],
    /// The two neighbours at which the sides met, and the step from the first to the second.
    meeting: ([usize; 2], Direction),
}

impl Queue {
    pub fn new(grid: &Grid, budget: &mut Budget) -> Result<Self, Stop> {
        let stride = grid.cols() as usize + 1;
        let len = (grid.rows() as usize + 2) * stride + 8;
        budget.hold(len)?;
        let mut marks = vec![0; len];
        breadth_machine::prefer_huge_pages(&mut marks);
        for row in 0..grid.rows() {
            let line =
                &mut marks[(row as usize + 1) * stride..][..(stride - 1).next_multiple_of(8)];
            for (cells, col) in line.chunks_mut(64).zip((0..).step_by(64)) {
                for (eight, bits) in cells
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(grid.window(Cell::new(row, col)).to_le_bytes())
                {
                    // Spreads eight bits over eight bytes.
                    let bits = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
                    *eight =
                        ((bits + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101).to_le_bytes();
                }
            }
        }
        let (layers, next, meeting) = (Default::default(), Vec::new(), ([0; 2], Direction::Up));
        Ok(Self {
            marks,
            stride,
            dirty: [0..0, 0..0],
            layers,
            next,
            depths: [0; 2],
            meeting,
        })
    }

    /// In the order of [`Direction::STRAIGHT`].
    #[inline]
    fn around(cell: usize, stride: usize) -> [usize; 4] {
        [cell - stride, cell + 1, cell + stride, cell - 1]
    }

    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Stop> {
        for range in self.dirty.clone() {
            self.marks[range].iter_mut().for_each(|mark| *mark &= OPEN);
        }
        let ends = [from, to].map(|cell| (cell.row as usize + 1) * self.stride + cell.col as usize);
        for (side, end) in ends.into_iter().enumerate() {
            self.marks[end] = mark(side, 0);
            self.layers[side].resize(self.layers[side].len().max(1), 0);
            self.layers[side][0] = end as u32;
        }
        self.depths = [0; 2];
        let met = self.meet(budget);
        self.dirty = [0, 1].map(|side| {
            let reach = (self.depths[side] as usize + 1).saturating_mul(self.stride);
            ends[side].saturating_sub(reach)
                ..ends[side].saturating_add(reach + 1).min(self.marks.len())
        });
        Ok(met?.then_some(self.depths[0] + self.depths[1] + 1))
    }

    fn meet(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut sizes = [1, 1];
        loop {
            let side = usize::from(sizes[1] < sizes[0]);
            let size = sizes[side];
            if size == 0 {
                return Ok(false);
            }
            budget.descend(self.depths[0] + self.depths[1])?;
            budget.check()?;
            budget.spend(size as u64, size as u64 * 4);
            if self.next.len() <= size * 4 {
                // The three buffers change places, so they grow together.
                let len = (size * 8).max(1024);
                budget.hold(self.marks.len() + len * 4 * 3)?;
                self.layers
                    .iter_mut()
                    .chain([&mut self.next])
                    .for_each(|buffer| buffer.resize(len, 0));
            }
            let layer = &self.layers[side][..size];
            let fresh = mark(side, self.depths[side] + 1);
            let (found, seen) = expand(&mut self.marks, self.stride, layer, &mut self.next, fresh);
            if seen & SIDES[1 - side] != 0 {
                self.meeting = self.meeting_in(layer, side);
                return Ok(true);
            }
            std::mem::swap(&mut self.layers[side], &mut self.next);
            sizes[side] = found;
            self.depths[side] += 1;
        }
    }

    fn meeting_in(&self, layer: &[u32], side: usize) -> ([usize; 2], Direction) {
        let meeting = layer.iter().find_map(|&cell| {
            let (other, step) =
                self.neighbour(cell as usize, |mark| mark & SIDES[1 - side] != 0)?;
            Some(if side == 0 {
                ([cell as usize, other], step)
            } else {
                ([other, cell as usize], step.opposite())
            })
        });
        meeting.expect("the layer has seen the other side")
    }

    fn neighbour(&self, cell: usize, fits: impl Fn(u8) -> bool) -> Option<(usize, Direction)> {
        Self::around(cell, self.stride)
            .into_iter()
            .zip(Direction::STRAIGHT)
            .find(|&(next, _)| fits(self.marks[next]))
    }

    pub fn trace(&self, steps: &mut Vec<Direction>) {
        let walk_home = |side: usize, steps: &mut Vec<Direction>| {
            let mut cell = self.meeting.0[side];
            for depth in (0..self.depths[side]).rev() {
                let (parent, step) = self
                    .neighbour(cell, |found| found == mark(side, depth))
                    .expect("a cell has a parent");
                steps.push(step);
                cell = parent;
            }
        };
        walk_home(0, steps);
        turn_round(steps);
        steps.push(self.meeting.1);
        walk_home(1, steps);
    }
}

/// Marks the unvisited neighbours of `layer` and lists them in `next`. Returns their number, and all marks seen.
#[inline]
fn expand(
    marks: &mut [u8],
    stride: usize,
    layer: &[u32],
    next: &mut [u32],
    fresh: u8,
) -> (usize, u8) {
    let (mut found, mut seen) = (0, 0);
    for &cell in layer {
        // All four loads come before the stores, whose addresses depend on them.
        let around = Queue::around(cell as usize, stride);
        for (neighbour, mark) in around
            .into_iter()
            .zip(around.map(|neighbour| marks[neighbour]))
        {
            seen |= mark;
            marks[neighbour] = std::hint::select_unpredictable(mark == OPEN, fresh, mark);
            next[found] = neighbour as u32;
            found += usize::from(mark == OPEN);
        }
    }
    (found, seen)
}
