//! Breadth-first search from both ends, without a branch on what a cell holds.
//!
//! In a maze, whether a neighbour is a wall is as good as random, so a processor guesses that
//! branch wrongly about half the time, and each wrong guess costs more than the rest of the work on
//! the cell. [`expand`] therefore does the same for every neighbour, and lets arithmetic decide
//! what is kept.
//!
//! All that is known of a cell is in one byte, its mark:
//!
//! ```text
//! bit   4          3         2 1          0
//!       backward   forward   depth % 3    open
//! ```
//!
//! So a wall is 0, and an open cell that neither side has reached is 1. The depth modulo 3 stands
//! in for a pointer to the parent: a neighbour's depth is one less, the same or one more, and those
//! three differ modulo 3.

use std::ops::Range;

use breadth::{Budget, Stop};

use crate::route::reverse_steps;
use crate::search::padded::Padded;
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Cell, Direction, Grid, Length};

/// The two sides, as indices: the search from the start and the one from the goal.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

const WALL: u8 = 0b00000;
const OPEN: u8 = 0b00001;
const DEPTH_SHIFT: u32 = 1;
const REACHED_BY: [u8; 2] = [0b01000, 0b10000];

const NEIGHBOURS: usize = 4;
const MIN_BUFFER_LEN: usize = 1024;

/// The mark of a cell that `side` has reached at `depth`.
fn mark_for(side: usize, depth: u32) -> u8 {
    OPEN | (((depth % 3) as u8) << DEPTH_SHIFT) | REACHED_BY[side]
}

fn other(side: usize) -> usize {
    1 - side
}

pub struct Queue {
    marks: Vec<u8>,
    layout: Padded,
    /// For each side, where the latest search may have left marks.
    dirty: [Range<usize>; 2],
    /// For each side, a buffer that begins with its frontier.
    frontiers: [Vec<u32>; 2],
    /// The buffer for the next frontier.
    next: Vec<u32>,
    /// For each side, the depth of its frontier.
    depths: [u32; 2],
    meeting: Meeting,
    /// The cells that the latest search has expanded.
    expanded: usize,
}

/// Where the two sides met.
struct Meeting {
    /// Two neighbours: one in the frontier of each side.
    cells: [usize; 2],
    /// The step from the forward side's cell to the backward side's.
    step: Direction,
}

impl Queue {
    pub fn new(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let cols = grid.cols() as usize;
        let layout = Padded::of(grid);
        // Marks are written eight at a time, so a row may spill a few walls past its end.
        let len = layout.len + 8;
        budget.hold(len)?;
        let mut marks = vec![WALL; len];
        breadth_machine::prefer_huge_pages(&mut marks);
        for row in 0..grid.rows() {
            let row_start = layout.index(Cell::new(row, 0));
            let row_marks = &mut marks[row_start..][..cols.next_multiple_of(8)];
            for (window_marks, col) in row_marks.chunks_mut(64).zip((0..).step_by(64)) {
                budget.advance(64)?;
                let window = grid.window(Cell::new(row, col));
                let (groups, _) = window_marks.as_chunks_mut::<8>();
                for (group, bits) in groups.iter_mut().zip(window.to_le_bytes()) {
                    *group = bits_to_bytes(bits);
                }
            }
        }
        Ok(Self {
            marks,
            layout,
            dirty: [0..0, 0..0],
            frontiers: Default::default(),
            next: Vec::new(),
            depths: [0; 2],
            meeting: Meeting {
                cells: [0; 2],
                step: Direction::Up,
            },
            expanded: 0,
        })
    }

    pub fn set_open(&mut self, cell: Cell, open: bool) {
        let index = self.layout.index(cell);
        self.marks[index] = if open { OPEN } else { WALL };
    }

    pub fn work(&self) -> Work {
        let layers = self.depths[FORWARD] + self.depths[BACKWARD];
        Work::CELL_EXPANDED * self.expanded + Work::LAYER * layers as usize
    }

    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        self.clear_marks();
        self.expanded = 0;
        let ends = [self.layout.index(from), self.layout.index(to)];
        for side in [FORWARD, BACKWARD] {
            self.marks[ends[side]] = mark_for(side, 0);
            self.depths[side] = 0;
            let frontier = &mut self.frontiers[side];
            if frontier.is_empty() {
                frontier.push(0);
            }
            frontier[0] = ends[side] as u32;
        }
        let has_met = self.expand_until_meeting(budget);
        // A search that was stopped has left marks too.
        for side in [FORWARD, BACKWARD] {
            self.dirty[side] = self.within_steps(ends[side], self.depths[side] + 1);
        }
        if !has_met? {
            return Ok(None);
        }
        let steps = self.depths[FORWARD] + 1 + self.depths[BACKWARD];
        Ok(Some(Length::of_straight(steps)))
    }

    /// The part of `marks` that so many steps from `cell` cannot leave. Clearing only that keeps a
    /// short query on a large map quick.
    fn within_steps(&self, cell: usize, steps: u32) -> Range<usize> {
        let reach = (steps as usize).saturating_mul(self.layout.stride);
        let end = cell.saturating_add(reach).saturating_add(1);
        cell.saturating_sub(reach)..end.min(self.marks.len())
    }

    fn clear_marks(&mut self) {
        for range in self.dirty.clone() {
            for mark in &mut self.marks[range] {
                *mark &= OPEN;
            }
        }
    }

    /// Expands the smaller frontier, again and again. Returns whether the sides met before one of
    /// them ran out of cells.
    fn expand_until_meeting(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut sizes = [1, 1];
        loop {
            let side = if sizes[BACKWARD] < sizes[FORWARD] {
                BACKWARD
            } else {
                FORWARD
            };
            let size = sizes[side];
            if size == 0 {
                return Ok(false);
            }
            let most_successors = size * NEIGHBOURS;
            budget.descend(self.depths[FORWARD] + self.depths[BACKWARD])?;
            budget.check()?;
            budget.spend(size as u64, most_successors as u64);
            self.expanded += size;
            if self.next.len() <= most_successors {
                self.grow_buffers(2 * most_successors, budget)?;
            }

            let frontier = &self.frontiers[side][..size];
            let new_mark = mark_for(side, self.depths[side] + 1);
            let expansion = expand(
                &mut self.marks,
                self.layout,
                frontier,
                &mut self.next,
                new_mark,
            );
            if expansion.marks_seen & REACHED_BY[other(side)] != 0 {
                self.meeting = self.find_meeting(frontier, side);
                return Ok(true);
            }
            std::mem::swap(&mut self.frontiers[side], &mut self.next);
            sizes[side] = expansion.new_cells;
            self.depths[side] += 1;
        }
    }

    /// The three buffers change places, so they grow together.
    fn grow_buffers(&mut self, len: usize, budget: &mut Budget) -> Result<(), Stop> {
        let len = len.max(MIN_BUFFER_LEN);
        budget.hold(self.marks.len() + 3 * len * size_of::<u32>())?;
        self.frontiers[FORWARD].resize(len, 0);
        self.frontiers[BACKWARD].resize(len, 0);
        self.next.resize(len, 0);
        Ok(())
    }

    /// Finds the cell of `side`'s frontier that has a neighbour on the other side.
    fn find_meeting(&self, frontier: &[u32], side: usize) -> Meeting {
        let is_of_other_side = |mark| mark & REACHED_BY[other(side)] != 0;
        for &cell in frontier {
            let cell = cell as usize;
            if let Some((neighbour, step)) = self.find_neighbour(cell, is_of_other_side) {
                return match side {
                    FORWARD => Meeting {
                        cells: [cell, neighbour],
                        step,
                    },
                    _ => Meeting {
                        cells: [neighbour, cell],
                        step: step.opposite(),
                    },
                };
            }
        }
        unreachable!("the frontier has seen the other side")
    }

    /// The first neighbour whose mark `fits`, and the step to it.
    fn find_neighbour(&self, cell: usize, fits: impl Fn(u8) -> bool) -> Option<(usize, Direction)> {
        self.layout
            .neighbours(cell)
            .into_iter()
            .zip(Direction::STRAIGHT)
            .find(|&(neighbour, _)| fits(self.marks[neighbour]))
    }

    pub fn trace(&self, steps: &mut Vec<Direction>) {
        self.trace_to_end(FORWARD, steps);
        reverse_steps(steps);
        steps.push(self.meeting.step);
        self.trace_to_end(BACKWARD, steps);
    }

    /// Adds the steps from the meeting to the cell at which `side` began.
    fn trace_to_end(&self, side: usize, steps: &mut Vec<Direction>) {
        let mut cell = self.meeting.cells[side];
        for depth in (0..self.depths[side]).rev() {
            let parent_mark = mark_for(side, depth);
            let (parent, step) = self
                .find_neighbour(cell, |mark| mark == parent_mark)
                .expect("a cell has a parent");
            steps.push(step);
            cell = parent;
        }
    }
}

/// What came of expanding a frontier.
struct Expansion {
    /// The size of the next frontier.
    new_cells: usize,
    /// The union of the bits of all neighbours' marks.
    marks_seen: u8,
}

/// Gives `new_mark` to the neighbours of `frontier` that were not reached before, and lists them in
/// `next`.
///
/// Every neighbour is written to the end of the list, but the list grows only if it is new, so the
/// next neighbour overwrites one that is not. Likewise every neighbour's mark is stored: either the
/// new one, or the one that it had.
#[inline]
fn expand(
    marks: &mut [u8],
    layout: Padded,
    frontier: &[u32],
    next: &mut [u32],
    new_mark: u8,
) -> Expansion {
    let mut new_cells = 0;
    let mut marks_seen = 0;
    for &cell in frontier {
        let neighbours = layout.neighbours(cell as usize);
        // All four loads come before the stores, whose addresses depend on them.
        let old_marks = neighbours.map(|neighbour| marks[neighbour]);
        for (neighbour, old_mark) in neighbours.into_iter().zip(old_marks) {
            let is_new = old_mark == OPEN;
            marks_seen |= old_mark;
            marks[neighbour] = std::hint::select_unpredictable(is_new, new_mark, old_mark);
            next[new_cells] = neighbour as u32;
            new_cells += usize::from(is_new);
        }
    }
    Expansion {
        new_cells,
        marks_seen,
    }
}

/// Spreads eight bits over eight bytes of 0 or 1, the lowest bit first.
///
/// Multiplying copies the bits into every byte, and a mask leaves bit `n` in byte `n`. Adding
/// `0x7f` to a byte then carries into its top bit unless the byte is zero, and never out of the
/// byte. For the bits `hgfedcba`:
///
/// ```text
///           byte 7         byte 1    byte 0
/// copies    hgfedcba  ...  hgfedcba  hgfedcba
/// one_each  h0000000  ...  000000b0  0000000a
/// in_top    h???????  ...  b???????  a???????
/// result    0000000h  ...  0000000b  0000000a
/// ```
#[inline]
fn bits_to_bytes(bits: u8) -> [u8; 8] {
    const ONE_IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const BIT_N_OF_BYTE_N: u64 = 0x8040_2010_0804_0201;
    let copies = u64::from(bits) * ONE_IN_EACH_BYTE;
    let one_each = copies & BIT_N_OF_BYTE_N;
    let in_top = one_each + 0x7f * ONE_IN_EACH_BYTE;
    ((in_top >> 7) & ONE_IN_EACH_BYTE).to_le_bytes()
}
