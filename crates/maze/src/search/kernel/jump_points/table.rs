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
//! A jump is then a search for the next set bit. That works only along the bits, so the grid is
//! kept twice: by rows, and by columns. A line is a row in the one table and a column in the other.

use breadth::Stop;

use crate::bits::{Bits, low_bits};
use crate::search::pass_budget::PassBudget;
use crate::{Cell, Grid};

/// A cell as a table sees it. Both numbers count the border.
#[derive(Clone, Copy)]
pub struct OnLine {
    pub line: i32,
    pub offset: i32,
}

pub struct JumpTable {
    /// The grid within a border of walls, line after line. The border ends every jump.
    pub open: Bits,
    /// The length of a line, with its border.
    pub stride: usize,
    /// The stops of a jump toward higher offsets.
    forward_stops: Bits,
    /// The stops of a jump toward lower offsets.
    backward_stops: Bits,
}

impl JumpTable {
    pub fn by_rows(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let stride = grid.cols() as usize + 2;
        // The top border, and the left border of the first row.
        let mut open = Bits::zeros(stride + 1);
        for row in 0..grid.rows() {
            for col in (0..grid.cols()).step_by(64) {
                budget.advance(64)?;
                let count = (grid.cols() - col).min(64);
                open.append(grid.window(Cell::new(row, col)), count as usize);
            }
            // The right border of this row, and the left border of the next.
            open.append(0, 2);
        }
        // The rest of the bottom border.
        for _ in 1..stride {
            open.push(false);
        }
        Self::new(open, stride, budget)
    }

    pub fn by_cols(grid: &Grid, budget: &mut PassBudget) -> Result<Self, Stop> {
        let stride = grid.rows() as usize + 2;
        let mut open = Bits::zeros(stride * (grid.cols() as usize + 2));
        // Strips of 64 columns keep the words being written in the cache.
        for first_col in (0..grid.cols()).step_by(64) {
            for row in 0..grid.rows() {
                budget.advance(64)?;
                let mut cells = grid.window(Cell::new(row, first_col));
                while cells != 0 {
                    let col = first_col + cells.trailing_zeros();
                    open.set((col as usize + 1) * stride + row as usize + 1, true);
                    // Subtracting 1 flips the lowest set bit and the zeros below it, so this clears
                    // that bit.
                    cells &= cells - 1;
                }
            }
        }
        Self::new(open, stride, budget)
    }

    fn new(open: Bits, stride: usize, budget: &mut PassBudget) -> Result<Self, Stop> {
        let forward_stops = find_stops(&open, stride, 1, budget)?;
        let backward_stops = find_stops(&open, stride, -1, budget)?;
        Ok(Self {
            open,
            stride,
            forward_stops,
            backward_stops,
        })
    }

    pub fn bytes(&self) -> usize {
        self.open.bytes() + self.forward_stops.bytes() + self.backward_stops.bytes()
    }

    /// Jumps along a line by `step`, which is 1 or -1. Returns how far it is to the next jump
    /// point, if there is one before a wall. The goal is a jump point too.
    #[inline(always)]
    pub fn jump(&self, from: OnLine, step: i32, goal: OnLine) -> Option<i32> {
        let index = from.line as usize * self.stride + from.offset as usize;
        let stop = if step > 0 {
            self.forward_stops.next_set(index + 1)
        } else {
            self.backward_stops.previous_set(index - 1)
        };
        let to_stop = stop.abs_diff(index) as i32;
        let to_goal = (goal.offset - from.offset) * step;
        if from.line == goal.line && (1..=to_stop).contains(&to_goal) {
            return Some(to_goal);
        }
        self.open.get(stop).then_some(to_stop)
    }
}

/// The stops of jumps by `step`, which is 1 or -1.
fn find_stops(
    open: &Bits,
    stride: usize,
    step: isize,
    budget: &mut PassBudget,
) -> Result<Bits, Stop> {
    // A wall has just ended where a cell is open and the one before it is not.
    let wall_ends = |index: isize| window_at(open, index) & !window_at(open, index - step);
    let mut stops = Bits::new();
    for index in (0..open.len()).step_by(64) {
        budget.advance(64)?;
        let walls = !open.window(index);
        let in_next_line = wall_ends(index as isize + stride as isize);
        let in_previous_line = wall_ends(index as isize - stride as isize);
        let count = (open.len() - index).min(64);
        stops.append(
            (walls | in_next_line | in_previous_line) & low_bits(count),
            count,
        );
    }
    Ok(stops)
}

/// The 64 bits from `index` on, where all that lies outside `bits` is zero.
#[inline]
fn window_at(bits: &Bits, index: isize) -> u64 {
    match usize::try_from(index) {
        Ok(index) if index < bits.len() => bits.window(index),
        Err(_) if index > -64 => bits.window(0) << -index,
        _ => 0,
    }
}
