//! Jump point search (Harabor and Grastien).
//!
//! Of equally short routes only those that take their diagonal steps first are followed. Such a route turns only just
//! past the corner of a wall, so A* needs to see those cells alone. Between two of them it is diagonal, then straight.
//! With four moves, vertical steps take the part of the diagonal ones.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use breadth::{Budget, Stop};

use super::jump_table::Lines;
use super::turn_round;
use crate::{Cell, Direction, Grid, Length, Moves};

/// Row and column, counting the border; or a step in each.
type Point = (i32, i32);

struct Node {
    point: Point,
    cost: u64,
    parent: u32,
    /// The straight step by which it was reached, or (0, 0).
    heading: (i8, i8),
    expanded: bool,
}

pub(crate) struct JumpPoints {
    moves: Moves,
    rows: Lines,
    cols: Lines,
    /// For each cell, its node if that node points back at the cell. So it never needs clearing.
    node_of: Vec<u32>,
    nodes: Vec<Node>,
    /// The estimate of the whole route, then roughly what is left of it, then the node.
    open: BinaryHeap<Reverse<u128>>,
    goal: Point,
    generated: u64,
}

fn point_of(cell: Cell) -> Point {
    (cell.row as i32 + 1, cell.col as i32 + 1)
}

fn cell_of((row, col): Point) -> Cell {
    Cell::new(row as u32 - 1, col as u32 - 1)
}

impl JumpPoints {
    pub fn new(grid: &Grid, moves: Moves, budget: &mut Budget) -> Result<Self, Stop> {
        let len = (grid.rows() as usize + 2) * (grid.cols() as usize + 2);
        budget.hold(len.saturating_mul(5))?;
        let (rows, cols) = (Lines::rows_of(grid), Lines::cols_of(grid));
        Ok(Self {
            moves,
            rows,
            cols,
            node_of: vec![0; len],
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            goal: (0, 0),
            generated: 0,
        })
    }

    #[inline]
    fn between(&self, a: Point, b: Point) -> Length {
        Length::unobstructed(cell_of(a), cell_of(b), self.moves)
    }

    #[inline]
    fn index(&self, (row, col): Point) -> usize {
        row as usize * self.rows.stride + col as usize
    }

    #[inline]
    fn is_open(&self, point: Point) -> bool {
        self.rows.open.get(self.index(point))
    }

    pub fn search(
        &mut self,
        from: Cell,
        to: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Length>, Stop> {
        self.nodes.clear();
        self.open.clear();
        self.goal = point_of(to);
        self.reach(point_of(from), 0, 0, (0, 0));
        let tables = self.rows.bytes() + self.cols.bytes() + self.node_of.len() * 4;
        while let Some(Reverse(key)) = self.open.pop() {
            let id = key as u32;
            let node = &mut self.nodes[id as usize];
            if node.point == self.goal {
                let length = self.legs(id).map(|(from, to)| self.between(from, to)).fold(
                    Length::default(),
                    |a, b| Length {
                        straight: a.straight + b.straight,
                        diagonal: a.diagonal + b.diagonal,
                    },
                );
                return budget.descend(length.steps() - 1).map(|()| Some(length));
            }
            if !std::mem::replace(&mut node.expanded, true) {
                budget.check()?;
                // Three times the lists' size leaves room for their next doubling.
                budget.hold(
                    tables + 3 * (self.nodes.len() * size_of::<Node>() + self.open.len() * 16),
                )?;
                self.generated = 0;
                self.expand(id);
                budget.spend(1, self.generated);
            }
        }
        Ok(None)
    }

    fn expand(&mut self, id: u32) {
        let Node {
            point,
            cost,
            heading,
            ..
        } = self.nodes[id as usize];
        let ahead = (i32::from(heading.0), i32::from(heading.1));
        if ahead == (0, 0) {
            for step in self
                .moves
                .directions()
                .iter()
                .map(|direction| direction.offset())
            {
                self.run(point, step, cost, id);
            }
            return;
        }
        self.run_straight(point, ahead, cost, id);
        for side in [(ahead.1, ahead.0), (-ahead.1, -ahead.0)] {
            let beside = (point.0 + side.0, point.1 + side.1);
            if self.is_open(beside) && !self.is_open((beside.0 - ahead.0, beside.1 - ahead.1)) {
                self.run(point, side, cost, id);
                if self.moves == Moves::Eight {
                    self.sweep(point, (ahead.0 + side.0, ahead.1 + side.1), cost, id);
                }
            }
        }
    }

    #[inline]
    fn run(&mut self, point: Point, step: Point, cost: u64, parent: u32) {
        match (step, self.moves) {
            ((0, _), _) | ((_, 0), Moves::Eight) => self.run_straight(point, step, cost, parent),
            _ => self.sweep(point, step, cost, parent),
        }
    }

    #[inline(always)]
    fn run_straight(&mut self, (row, col): Point, step: Point, cost: u64, parent: u32) {
        let distance = match step {
            (0, right) => self.rows.run((row, col), right, self.goal),
            (down, _) => self.cols.run((col, row), down, (self.goal.1, self.goal.0)),
        };
        if let Some(distance) = distance {
            let point = (row + step.0 * distance, col + step.1 * distance);
            self.reach(
                point,
                cost + distance as u64 * Length::STRAIGHT,
                parent,
                step,
            );
        }
    }

    /// Takes the kind of step that comes first, again and again, and from each cell the straight runs that may follow.
    fn sweep(
        &mut self,
        (mut row, mut col): Point,
        (down, right): Point,
        mut cost: u64,
        parent: u32,
    ) {
        let step_cost = if right == 0 {
            Length::STRAIGHT
        } else {
            Length::DIAGONAL
        };
        while self.is_open((row + down, col))
            & self.is_open((row, col + right))
            & self.is_open((row + down, col + right))
        {
            (row, col, cost) = (row + down, col + right, cost + step_cost);
            if (row, col) == self.goal {
                return self.reach(self.goal, cost, parent, (0, 0));
            }
            if right == 0 {
                self.run_straight((row, col), (0, 1), cost, parent);
                self.run_straight((row, col), (0, -1), cost, parent);
            } else {
                self.run_straight((row, col), (0, right), cost, parent);
                self.run_straight((row, col), (down, 0), cost, parent);
            }
        }
    }

    fn reach(&mut self, point: Point, cost: u64, parent: u32, heading: Point) {
        self.generated += 1;
        let node = Node {
            point,
            cost,
            parent,
            heading: (heading.0 as i8, heading.1 as i8),
            expanded: false,
        };
        let index = self.index(point);
        match self
            .nodes
            .get_mut(self.node_of[index] as usize)
            .filter(|known| known.point == point)
        {
            Some(known) if known.cost <= cost => return,
            Some(known) => *known = node,
            None => {
                self.node_of[index] = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
        let left = self.between(point, self.goal).units();
        let key = u128::from(cost + left) << 64
            | u128::from(left >> 28 << 32)
            | u128::from(self.node_of[index]);
        self.open.push(Reverse(key));
    }

    /// The legs of the route to a node, the last first.
    fn legs(&self, id: u32) -> impl Iterator<Item = (Point, Point)> {
        let ids = std::iter::successors(Some(id), |&id| Some(self.nodes[id as usize].parent))
            .take_while(|&id| id != 0);
        ids.map(|id| &self.nodes[id as usize])
            .map(|node| (self.nodes[node.parent as usize].point, node.point))
    }

    pub fn trace(&self, to: Cell, steps: &mut Vec<Direction>) {
        for (from, to) in self.legs(self.node_of[self.index(point_of(to))]) {
            let diagonal = self.between(from, to).diagonal as i32;
            let along = |from: i32, to: i32| from + (to - from).signum() * diagonal;
            let bend = if self.moves == Moves::Four {
                (to.0, from.1)
            } else {
                (along(from.0, to.0), along(from.1, to.1))
            };
            for (from, to) in [(to, bend), (bend, from)] {
                let step = Direction::between(cell_of(from), cell_of(to));
                steps.extend(
                    step.into_iter()
                        .cycle()
                        .take(self.between(from, to).steps() as usize),
                );
            }
        }
        turn_round(steps);
    }
}
