//! A grid whose costs are not all whole numbers. The tuned searches count in integers, so this is a
//! space for the engine.

use std::f64::consts::SQRT_2;

use breadth::{AStar, Limits, Outcome, Space, Stats, Stop, Successors, Weighted};
use breadth_maze::{Cell, Movement, Terrain};

#[derive(Clone, Copy)]
pub struct Fractional<'a> {
    /// The walls and the moves.
    pub terrain: &'a Terrain,
    /// The cost of entering each cell, row after row.
    pub costs: &'a [f64],
}

impl Fractional<'_> {
    /// Dijkstra's algorithm, to the nearest goal.
    pub fn solve(
        self,
        starts: &[Cell],
        goals: &[Cell],
        limits: Limits,
    ) -> (Outcome<Cell, (), f64>, Stats) {
        let mut goals: Vec<usize> = goals.iter().map(|&goal| self.index(goal)).collect();
        goals.sort_unstable();
        let is_goal = |&cell: &Cell| goals.binary_search(&self.index(cell)).is_ok();
        let mut search = AStar::new(self)
            .dense(self.costs.len(), |&cell| self.index(cell))
            .limits(limits)
            .start(self.open_among(starts), is_goal);
        (search.run(), search.stats())
    }

    /// Writes the distance of each cell that can be reached into `table`.
    pub fn distances(self, starts: &[Cell], limits: Limits, table: &mut [f64]) -> Result<(), Stop> {
        let mut search = AStar::new(self)
            .dense(self.costs.len(), |&cell| self.index(cell))
            .limits(limits)
            .start(self.open_among(starts), |_| false);
        if let Outcome::Stopped(stop) = search.run() {
            return Err(stop);
        }
        for (&cell, distance) in search.distances() {
            table[self.index(cell)] = distance;
        }
        Ok(())
    }

    fn open_among(self, cells: &[Cell]) -> impl Iterator<Item = Cell> {
        let cells = cells.iter().copied();
        cells.filter(move |&cell| self.terrain.grid().is_open(cell))
    }

    fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.terrain.grid().cols() as usize + cell.col as usize
    }
}

impl Space for Fractional<'_> {
    type State = Cell;
    type Action = ();

    fn successors(&self, &cell: &Cell, out: &mut Successors<Cell, ()>) {
        for neighbour in self.terrain.neighbours(cell) {
            out.push((), neighbour);
        }
    }
}

impl Weighted for Fractional<'_> {
    type Cost = f64;

    fn cost(&self, from: &Cell, _: &(), &to: &Cell) -> f64 {
        let cost = self.costs[self.index(to)];
        let is_diagonal = from.row != to.row && from.col != to.col;
        if is_diagonal && self.terrain.movement() == Movement::Eight {
            cost * SQRT_2
        } else {
            cost
        }
    }
}
