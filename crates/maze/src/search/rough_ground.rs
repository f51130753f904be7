//! One long route with four moves over small costs that vary: Dijkstra's algorithm on a byte a cell.
//!
//! On such ground A*'s estimate saves little, and the flat search mostly waits for its tables. This
//! search needs no table of costs. A step costs what the cell that it enters does, whichever side it
//! comes from, and cells are expanded in the order of their costs. So the first way that is found
//! to a cell is a cheapest one. All that is known of a cell then fits in one byte, its mark:
//!
//! ```text
//! 0 to 250     not reached yet, and entering it costs so much
//! 251 to 254   reached by a step up, right, down or left
//! 255          a wall, or the start
//! ```

use breadth::{Budget, Limits, Stop};

use super::buckets::{Buckets, Ties};
use super::padded::Padded;
use super::pass_budget::PassBudget;
use crate::terrain::TerrainView;
use crate::{Cell, Costs, Direction, Grid, Movement};

const MAX_COST: u8 = 250;
const REACHED: u8 = MAX_COST + 1;
const CLOSED: u8 = u8::MAX;

/// Between ends that are nearer than this, any search is quick.
const MIN_STEPS: usize = 64;
/// Marking so many cells takes as long as the flat search does to expand one.
const MARKS_PER_EXPANSION: usize = 64;
const SAMPLED_CELLS: usize = 1024;

pub struct RoughGround {
    marks: Vec<u8>,
    layout: Padded,
}

/// A cheapest way to a cell.
#[derive(Clone, Copy)]
struct Way {
    index: u32,
    depth: u32,
    cost: u64,
}

impl RoughGround {
    /// The terrain's costs, if this search can answer and is likely to be the quickest.
    pub fn suited_costs<'a>(
        terrain: TerrainView<'a>,
        [from, to]: [Cell; 2],
        limits: &Limits,
    ) -> Option<&'a Costs> {
        let grid = terrain.grid;
        let costs = terrain.costs?;
        // Of equally cheap ways it keeps the first, which may have more steps than a limit allows.
        let can_answer = terrain.movement == Movement::Four
            && !grid.has_fences()
            && terrain.bounds.greatest <= MAX_COST.into()
            && limits.max_depth() as usize >= grid.area()
            && Padded::of(grid).len <= limits.max_memory() / 2
            && grid.is_open(from)
            && grid.is_open(to);
        if !can_answer {
            return None;
        }
        let steps = (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as usize;
        let repays_marking = steps.saturating_mul(steps) >= grid.area() / MARKS_PER_EXPANSION;
        (steps >= MIN_STEPS && repays_marking && is_rough(terrain, costs)).then_some(costs)
    }

    /// No open cell may cost more than [`MAX_COST`].
    pub fn new(grid: &Grid, costs: &Costs, budget: &mut PassBudget) -> Result<Self, Stop> {
        let cols = grid.cols() as usize;
        let layout = Padded::of(grid);
        budget.hold(layout.len)?;
        let mut marks = budget.filled(CLOSED, layout.len)?;
        let rows = marks.chunks_mut(layout.stride).skip(1);
        for ((row, row_marks), row_costs) in (0..).zip(rows).zip(costs.values().chunks(cols)) {
            let windows = row_marks.chunks_mut(64).zip(row_costs.chunks(64));
            for ((window_marks, window_costs), col) in windows.zip((0..).step_by(64)) {
                budget.advance(64)?;
                let open = grid.window(Cell::new(row, col));
                for (bit, (mark, &cost)) in window_marks.iter_mut().zip(window_costs).enumerate() {
                    let is_open = (open >> bit) & 1 == 1;
                    *mark = std::hint::select_unpredictable(is_open, cost as u8, CLOSED);
                }
            }
        }
        Ok(Self { marks, layout })
    }

    /// The steps of a cheapest route between two open cells. `None` proves that there is none.
    pub fn search(
        mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let [start, goal] = [from, to].map(|cell| self.layout.index(cell));
        self.marks[start] = CLOSED;
        let mut frontier = Buckets::new();
        let way = Way {
            index: start as u32,
            depth: 0,
            cost: 0,
        };
        frontier.push(way.cost, way, Ties::OldestFirst);

        while let Some(way) = frontier.pop() {
            if way.index as usize == goal {
                return Ok(Some(self.steps_between(start, goal)));
            }
            budget.descend(way.depth)?;
            budget.check()?;
            budget.hold(self.marks.len() + frontier.bytes())?;
            self.expand(way, &mut frontier);
            budget.spend(1, Direction::STRAIGHT.len() as u64);
        }
        Ok(None)
    }

    /// Puts the neighbours that were not reached before on the frontier.
    #[inline(always)]
    fn expand(&mut self, way: Way, frontier: &mut Buckets<Way>) {
        let neighbours = self.layout.neighbours(way.index as usize);
        // Which of them are new is as good as random. As bits they take one branch, and not four.
        let mut new = 0_u8;
        for (number, &neighbour) in neighbours.iter().enumerate() {
            new |= u8::from(self.marks[neighbour] <= MAX_COST) << number;
        }
        while new != 0 {
            let number = new.trailing_zeros() as u8;
            new &= new - 1;
            let neighbour = neighbours[usize::from(number)];
            let cost = std::mem::replace(&mut self.marks[neighbour], REACHED + number);
            let longer = Way {
                index: neighbour as u32,
                depth: way.depth + 1,
                cost: way.cost + u64::from(cost),
            };
            frontier.push(longer.cost, longer, Ties::OldestFirst);
        }
    }

    fn steps_between(&self, start: usize, goal: usize) -> Vec<Direction> {
        let mut steps = Vec::new();
        let mut index = goal;
        while index != start {
            let number = usize::from(self.marks[index] - REACHED);
            steps.push(Direction::STRAIGHT[number]);
            let opposite = (number + 2) % 4;
            index = self.layout.neighbours(index)[opposite];
        }
        steps.reverse();
        steps
    }
}

/// Whether A*'s estimate is far too low. It takes every cell to be as cheap as the cheapest, so that
/// is so where most cells of a sample cost more, or the cheapest costs nothing.
fn is_rough(terrain: TerrainView<'_>, costs: &Costs) -> bool {
    let least = terrain.bounds.least;
    let stride = (terrain.grid.area() / SAMPLED_CELLS) | 1;
    let mut open = 0;
    let mut dearer = 0;
    for (index, &cost) in costs.values().iter().enumerate().step_by(stride) {
        if terrain.grid.is_open_at(index) {
            open += 1;
            dearer += usize::from(cost > least);
        }
    }
    least == 0 || 2 * dearer > open
}
