//! Where a straight jump across a grid must stop, found 64 cells at a time.
//!
//! A jump stops at a wall, and at a jump point: a cell beside which a wall has just ended, so that
//! a shortest route may have to turn there. All these stops are worked out beforehand, as a bit for
//! each cell. For jumps to the right along the middle row:
//!
//! ```text
//! above   . # # . . . . .
//! row     . . . . . . . #
//! below   . . . . # . . .
//! stops   0 0 0 1 0 1 0 1
//! ```
//!
//! A jump is then a search for the next set bit.

use breadth::Stop;

use crate::bits::Bits;
use crate::search::lines::{Lines, Offset, Point};
use crate::search::pass_budget::PassBudget;

/// It jumps along rows. The table for columns is given transposed points.
pub struct JumpTable {
    pub lines: Lines,
    /// The stops of a jump to the right.
    forward_stops: Bits,
    /// The stops of a jump to the left.
    backward_stops: Bits,
}

impl JumpTable {
    pub fn new(lines: Lines, budget: &mut PassBudget) -> Result<Self, Stop> {
        let forward_stops = lines.map_windows(budget, |index| stops_at(&lines, index, 1))?;
        let backward_stops = lines.map_windows(budget, |index| stops_at(&lines, index, -1))?;
        Ok(Self {
            lines,
            forward_stops,
            backward_stops,
        })
    }

    pub fn bytes(&self) -> usize {
        self.lines.open.bytes() + self.forward_stops.bytes() + self.backward_stops.bytes()
    }

    /// Changes a cell, and the stops that depend on it: its own and its eight neighbours'.
    pub fn set_open(&mut self, point: Point, open: bool) {
        self.lines.open.set(self.lines.index(point), open);
        for down in -1..=1 {
            for right in -1..=1 {
                let index = self.lines.index(point + Offset::new(down, right));
                let is_stop = |step| stops_at(&self.lines, index as isize, step) & 1 == 1;
                self.forward_stops.set(index, is_stop(1));
                self.backward_stops.set(index, is_stop(-1));
            }
        }
    }

    /// Jumps along a line by `step`, which is 1 or -1. Returns how far it is to the next jump
    /// point, if there is one before a wall. The goal is a jump point too.
    #[inline(always)]
    pub fn jump(&self, from: Point, step: i32, goal: Point) -> Option<i32> {
        let index = self.lines.index(from);
        let stop = if step > 0 {
            self.forward_stops.next_set(index + 1)
        } else {
            self.backward_stops.previous_set(index - 1)
        };
        let to_stop = stop.abs_diff(index) as i32;
        let to_goal = (goal.col - from.col) * step;
        if from.row == goal.row && (1..=to_stop).contains(&to_goal) {
            return Some(to_goal);
        }
        self.lines.open.get(stop).then_some(to_stop)
    }
}

/// Which of the 64 cells from `index` on stop a jump by `step`, which is 1 or -1.
#[inline]
fn stops_at(lines: &Lines, index: isize, step: isize) -> u64 {
    // A wall has just ended where a cell is open and the one before it is not.
    let wall_ends = |index: isize| lines.window(index) & !lines.window(index - step);
    let walls = !lines.window(index);
    let in_next_line = wall_ends(index + lines.stride as isize);
    let in_previous_line = wall_ends(index - lines.stride as isize);
    walls | in_next_line | in_previous_line
}
