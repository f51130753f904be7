//! Jump point search (Harabor and Grastien).
//!
//! On open ground there are countless equally short routes, which differ only in the order of their
//! steps. This search follows only those that take their diagonal steps first. Such a route turns
//! anywhere else only just past the corner of a wall, at a jump point, so A* needs to see those
//! cells alone. Between two of them, a leg of the route is diagonal and then straight:
//!
//! ```text
//! S . . . . # . .     S to J is one leg: two diagonal steps, and four straight ones.
//! . * . . . # . .     J is a jump point, because the wall beside the leg ends there.
//! . . * * * * J .
//! ```
//!
//! A jump goes straight to the next jump point. A sweep goes diagonally, and jumps from each cell
//! on its way. With four moves, vertical steps take the part of the diagonal ones.

mod table;

use breadth::{Budget, Stop};

use table::JumpTable;

use crate::route::reverse_steps;
use crate::search::buckets::{Buckets, Ties};
use crate::search::lines::{Lines, Offset, Point, push_leg};
use crate::search::pass_budget::PassBudget;
use crate::search::work::Work;
use crate::{Cell, Direction, Grid, Length, Moves};

/// The number of a cell's node, and three bits in each of the two tables.
const BYTES_PER_CELL: usize = size_of::<u32>() + 1;
/// While a list doubles, its old and its new buffer together are three times its size.
const GROWTH_FACTOR: usize = 3;
const START_NODE: u32 = 0;

/// A jump point that has been reached.
struct Node {
    point: Point,
    /// In the units of [`Length`].
    cost: u64,
    parent: u32,
    /// The straight step by which it was reached, down and right. For the start it is zero.
    heading: (i8, i8),
    is_expanded: bool,
}

pub struct JumpPoints {
    moves: Moves,
    rows: JumpTable,
    cols: JumpTable,
    nodes: Vec<Node>,
    /// For each cell, the number of its node. An entry counts only if that node exists and has this
    /// cell as its point. Whatever an earlier search left here fails that test, so the table never
    /// needs clearing.
    node_of: Vec<u32>,
    /// Nodes by their cost plus estimate.
    frontier: Buckets<u32>,
    goal: Point,
    /// The jump points that the latest search has generated, and the cells that it has swept.
    generated: usize,
    swept: usize,
}

impl JumpPoints {
    pub fn new(grid: &Grid, moves: Moves, budget: &mut PassBudget) -> Result<Self, Stop> {
        let len = Lines::len_for(grid);
        budget.hold(len.saturating_mul(BYTES_PER_CELL))?;
        Ok(Self {
            moves,
            rows: JumpTable::new(Lines::by_rows(grid, budget)?, budget)?,
            cols: JumpTable::new(Lines::by_cols(grid, budget)?, budget)?,
            nodes: Vec::new(),
            node_of: vec![0; len],
            frontier: Buckets::new(),
            goal: Point::default(),
            generated: 0,
            swept: 0,
        })
    }

    pub fn set_open(&mut self, cell: Cell, open: bool) {
        let point = Point::of(cell);
        self.rows.set_open(point, open);
        self.cols.set_open(point.transposed(), open);
    }

    pub fn work(&self) -> Work {
        Work::JUMP_POINT * self.generated + Work::CELL_SWEPT * self.swept
    }

    /// The length from one point to another if there were no walls.
    #[inline]
    fn unobstructed(&self, from: Point, to: Point) -> Length {
        Length::unobstructed(from.cell(), to.cell(), self.moves)
    }

    #[inline]
    fn index(&self, point: Point) -> usize {
        self.rows.lines.index(point)
    }

    #[inline]
    fn is_open(&self, point: Point) -> bool {
        self.rows.lines.is_open(point)
    }

    /// A* over the jump points.
    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        self.nodes.clear();
        self.frontier.clear();
        self.generated = 0;
        self.swept = 0;
        self.goal = Point::of(to);
        self.relax(Point::of(from), Offset::ZERO, 0, START_NODE);
        let table_bytes =
            self.rows.bytes() + self.cols.bytes() + self.node_of.len() * size_of::<u32>();
        while let Some(id) = self.frontier.pop() {
            let node = &mut self.nodes[id as usize];
            if node.point == self.goal {
                let length = self.length_to(id);
                budget.descend(length.steps() - 1)?;
                return Ok(Some(length));
            }
            // A node joins the frontier again each time that a cheaper way to it is found.
            if node.is_expanded {
                continue;
            }
            node.is_expanded = true;
            let list_bytes = self.nodes.len() * size_of::<Node>() + self.frontier.bytes();
            budget.check()?;
            budget.hold(table_bytes + GROWTH_FACTOR * list_bytes)?;
            let generated_before = self.generated;
            self.expand(id);
            budget.spend(1, (self.generated - generated_before) as u64);
        }
        Ok(None)
    }

    /// From the start, a route may go in any direction. From a jump point it goes on ahead, or
    /// turns round the wall that has ended. Any other cell is reached at least as soon by a route
    /// that does not pass here.
    fn expand(&mut self, id: u32) {
        let Node {
            point,
            cost,
            heading,
            ..
        } = self.nodes[id as usize];
        let ahead = Offset::new(heading.0.into(), heading.1.into());
        if ahead == Offset::ZERO {
            for &direction in self.moves.directions() {
                self.jump_or_sweep(point, Offset::of(direction), cost, id);
            }
            return;
        }
        self.jump(point, ahead, cost, id);
        for side in ahead.sides() {
            let beside = point + side;
            let wall_has_ended = self.is_open(beside) && !self.is_open(beside - ahead);
            if wall_has_ended {
                self.jump_or_sweep(point, side, cost, id);
                if self.moves == Moves::Eight {
                    self.sweep(point, ahead + side, cost, id);
                }
            }
        }
    }

    #[inline]
    fn jump_or_sweep(&mut self, from: Point, step: Offset, cost: u64, parent: u32) {
        let is_horizontal = step.down == 0;
        let is_vertical = step.right == 0;
        if is_horizontal || (is_vertical && self.moves == Moves::Eight) {
            self.jump(from, step, cost, parent);
        } else {
            self.sweep(from, step, cost, parent);
        }
    }

    /// Goes straight from a point that costs `cost`, and makes the next jump point a successor of
    /// `parent`.
    #[inline(always)]
    fn jump(&mut self, from: Point, step: Offset, cost: u64, parent: u32) {
        let distance = if step.down == 0 {
            self.rows.jump(from, step.right, self.goal)
        } else {
            self.cols
                .jump(from.transposed(), step.down, self.goal.transposed())
        };
        if let Some(distance) = distance {
            let cost = cost + distance as u64 * Length::STRAIGHT;
            self.relax(from + step * distance, step, cost, parent);
        }
    }

    /// Takes `step` until a wall is in the way, and from each cell the two jumps that may follow
    /// it.
    fn sweep(&mut self, mut point: Point, step: Offset, mut cost: u64, parent: u32) {
        let is_vertical = step.right == 0;
        let step_cost = if is_vertical {
            Length::STRAIGHT
        } else {
            Length::DIAGONAL
        };
        let vertical_part = Offset::new(step.down, 0);
        let horizontal_part = Offset::new(0, step.right);
        while self.rows.lines.can_step(point, step) {
            self.swept += 1;
            point = point + step;
            cost += step_cost;
            if point == self.goal {
                self.relax(point, Offset::ZERO, cost, parent);
                return;
            }
            if is_vertical {
                self.jump(point, Offset::new(0, 1), cost, parent);
                self.jump(point, Offset::new(0, -1), cost, parent);
            } else {
                self.jump(point, horizontal_part, cost, parent);
                self.jump(point, vertical_part, cost, parent);
            }
        }
    }

    /// Records a way to `point` and puts it on the frontier, unless one as cheap is known.
    fn relax(&mut self, point: Point, heading: Offset, cost: u64, parent: u32) {
        self.generated += 1;
        let node = Node {
            point,
            cost,
            parent,
            heading: (heading.down as i8, heading.right as i8),
            is_expanded: false,
        };
        let index = self.index(point);
        match self.nodes.get_mut(self.node_of[index] as usize) {
            Some(known) if known.point == point => {
                if known.cost <= cost {
                    return;
                }
                *known = node;
            }
            _ => {
                self.node_of[index] = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
        let estimate = self.unobstructed(point, self.goal).units();
        // Of equally promising nodes, the newest is likely to be nearest to the goal.
        self.frontier
            .push(cost + estimate, self.node_of[index], Ties::NewestFirst);
    }

    /// The two ends of each leg of the route to a node, the last leg first.
    fn legs(&self, mut id: u32) -> impl Iterator<Item = (Point, Point)> {
        std::iter::from_fn(move || {
            if id == START_NODE {
                return None;
            }
            let node = &self.nodes[id as usize];
            id = node.parent;
            Some((self.nodes[id as usize].point, node.point))
        })
    }

    fn length_to(&self, id: u32) -> Length {
        let mut length = Length::default();
        for (from, to) in self.legs(id) {
            length = length.plus(self.unobstructed(from, to));
        }
        length
    }

    pub fn trace(&self, goal: Cell, steps: &mut Vec<Direction>) {
        let goal_node = self.node_of[self.index(Point::of(goal))];
        // The legs come last first, so each is added as the way back, and all are turned at the end.
        for (from, to) in self.legs(goal_node) {
            let leg_start = steps.len();
            push_leg(from, to, self.moves, steps);
            reverse_steps(&mut steps[leg_start..]);
        }
        reverse_steps(steps);
    }
}
