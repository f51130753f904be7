//! Subgoals (Uras, Koenig and Hernández): the cells at which a shortest route may have to turn.
//!
//! A subgoal is a cell at a wall's outer corner:
//!
//! ```text
//! s . . . s
//! . # # # .
//! s . . # .
//! . . s . s
//! ```
//!
//! A route can be pulled taut round those corners, and then falls into legs that are each as short
//! as if there were no walls. The ways to walk such a leg fill a rectangle with four moves, and a
//! parallelogram with eight. If that area holds another subgoal, the leg can be split there. If it
//! holds a wall, then it holds one of that wall's subgoals too. So the only legs that are needed are
//! the direct ones, whose area is empty.

use breadth::Stop;

use crate::bits::{Bits, low_bits};
use crate::search::lines::{Lines, Offset, Point, bend};
use crate::search::pass_budget::PassBudget;
use crate::{Grid, Length, Moves};

/// The open cells by rows and by columns, the stops for both, the subgoals, and their counts.
const BYTES_PER_CELL: usize = 1;

const UP: Offset = Offset::new(-1, 0);
const DOWN: Offset = Offset::new(1, 0);
const LEFT: Offset = Offset::new(0, -1);
const RIGHT: Offset = Offset::new(0, 1);

/// The subgoals of a grid, numbered in reading order.
pub struct Subgoals {
    moves: Moves,
    rows: Lines,
    subgoals: Bits,
    /// For every 64 cells, the subgoals that come before them.
    counts: Vec<u32>,
    /// The walls and the subgoals, by rows.
    row_stops: Bits,
    /// The same by columns.
    col_stops: Bits,
    col_stride: usize,
}

impl Subgoals {
    pub fn new(grid: &Grid, moves: Moves, budget: &mut PassBudget) -> Result<Self, Stop> {
        budget.hold(Lines::len_for(grid) * BYTES_PER_CELL)?;
        let rows = Lines::by_rows(grid, budget)?;
        let cols = Lines::by_cols(grid, budget)?;
        let subgoals = rows.map_windows(budget, |index| subgoals_at(&rows, index))?;
        let row_stops = rows.map_windows(budget, |index| stops_at(&rows, index))?;
        let col_stops = cols.map_windows(budget, |index| stops_at(&cols, index))?;
        let mut counts = vec![0];
        let mut count = 0;
        for index in (0..subgoals.len()).step_by(64) {
            count += subgoals.window(index).count_ones();
            counts.push(count);
        }
        Ok(Self {
            moves,
            rows,
            subgoals,
            counts,
            row_stops,
            col_stops,
            col_stride: cols.stride,
        })
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    pub fn count(&self) -> usize {
        self.counts.last().map_or(0, |&count| count as usize)
    }

    pub fn bytes(&self) -> usize {
        self.subgoals.len() * BYTES_PER_CELL
    }

    /// All of them, in the order of their numbers.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let mut next_index = 0;
        (0..self.count()).map(move |_| {
            let index = self.subgoals.next_set(next_index);
            next_index = index + 1;
            Point {
                row: (index / self.rows.stride) as i32,
                col: (index % self.rows.stride) as i32,
            }
        })
    }

    /// The number of the subgoal at `point`.
    #[inline]
    pub fn number_of(&self, point: Point) -> u32 {
        let index = self.rows.index(point);
        let word = self.subgoals.window(index / 64 * 64);
        let earlier_in_word = word & low_bits(index % 64);
        self.counts[index / 64] + earlier_in_word.count_ones()
    }

    #[inline]
    pub fn is_subgoal(&self, point: Point) -> bool {
        self.subgoals.get(self.rows.index(point))
    }

    /// In the units of [`Length`].
    #[inline]
    pub fn leg_cost(&self, from: Point, to: Point) -> u64 {
        Length::unobstructed(from.cell(), to.cell(), self.moves).units()
    }

    /// Whether the leg between two open cells can be walked.
    pub fn is_leg_free(&self, from: Point, to: Point) -> bool {
        let bend = bend(from, to, self.moves);
        self.is_line_free(from, bend) && self.is_line_free(bend, to)
    }

    fn is_line_free(&self, mut point: Point, end: Point) -> bool {
        let step = Offset::toward(point, end);
        while point != end && self.rows.can_step(point, step) {
            point = point + step;
        }
        point == end
    }

    /// Adds to `found` the subgoals to which a direct leg leads from `from`. Returns the number of
    /// cells swept.
    pub fn find_direct(&self, from: Point, found: &mut Vec<Point>) -> usize {
        self.find_in_half(from, DOWN, RIGHT, found) + self.find_in_half(from, UP, LEFT, found)
    }

    /// The same for those that come later in reading order.
    pub fn find_direct_later(&self, from: Point, found: &mut Vec<Point>) -> usize {
        self.find_in_half(from, DOWN, RIGHT, found)
    }

    /// Looks at all the rows on the side of `vertical`, and along its own row toward `horizontal`.
    #[inline(always)]
    fn find_in_half(
        &self,
        from: Point,
        vertical: Offset,
        horizontal: Offset,
        found: &mut Vec<Point>,
    ) -> usize {
        self.scan(from, horizontal, i32::MAX, found);
        match self.moves {
            Moves::Four => self.sweep(from, vertical, [LEFT, RIGHT], found),
            Moves::Eight => {
                self.scan(from, vertical, i32::MAX, found);
                self.sweep(from, vertical + LEFT, [vertical, LEFT], found)
                    + self.sweep(from, vertical + RIGHT, [vertical, RIGHT], found)
            }
        }
    }

    /// Takes `step` up to a wall or a subgoal, and scans to both `sides` from each cell on the way.
    ///
    /// What lies beyond the stop of an earlier scan has that stop in its area. So the reach of the
    /// scans only shrinks:
    ///
    /// ```text
    /// F - - - - - #       F is `from`, and the sweep goes down.
    /// | - - - S . .       S is direct. The area between F and s holds S.
    /// | - - - . s .
    /// ```
    #[inline(always)]
    fn sweep(
        &self,
        from: Point,
        step: Offset,
        sides: [Offset; 2],
        found: &mut Vec<Point>,
    ) -> usize {
        let mut reaches = sides.map(|side| self.steps_to_stop(from, side) - 1);
        let mut point = from;
        let mut swept = 0;
        while self.rows.can_step(point, step) {
            point = point + step;
            swept += 1;
            if self.is_subgoal(point) {
                found.push(point);
                break;
            }
            reaches[0] = self.scan(point, sides[0], reaches[0], found);
            reaches[1] = self.scan(point, sides[1], reaches[1], found);
        }
        swept
    }

    /// Finds the subgoal that is straight ahead, within `reach` steps. Returns what is left of the
    /// reach: the cells before that subgoal or a wall.
    #[inline(always)]
    fn scan(&self, from: Point, step: Offset, reach: i32, found: &mut Vec<Point>) -> i32 {
        let steps = self.steps_to_stop(from, step);
        if steps > reach {
            return reach;
        }
        let stop = from + step * steps;
        if self.rows.is_open(stop) {
            found.push(stop);
        }
        steps - 1
    }

    /// The straight steps to the next wall or subgoal.
    #[inline(always)]
    fn steps_to_stop(&self, from: Point, step: Offset) -> i32 {
        let (stops, index) = if step.down == 0 {
            (&self.row_stops, self.rows.index(from))
        } else {
            let index = from.col as usize * self.col_stride + from.row as usize;
            (&self.col_stops, index)
        };
        let stop = if step.down + step.right > 0 {
            stops.next_set(index + 1)
        } else {
            stops.previous_set(index - 1)
        };
        stop.abs_diff(index) as i32
    }
}

/// Which of the 64 cells from `index` on are subgoals: open, with a wall diagonally next to them
/// and both cells beside that corner open.
#[inline]
fn subgoals_at(lines: &Lines, index: isize) -> u64 {
    let stride = lines.stride as isize;
    let mut at_corner = 0;
    for across in [-stride, stride] {
        for along in [-1, 1] {
            let beside = lines.window(index + across) & lines.window(index + along);
            at_corner |= beside & !lines.window(index + across + along);
        }
    }
    lines.window(index) & at_corner
}

#[inline]
fn stops_at(lines: &Lines, index: isize) -> u64 {
    !lines.window(index) | subgoals_at(lines, index)
}
