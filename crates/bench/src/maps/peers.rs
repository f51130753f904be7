//! What a user would write without Breadth: a flat-array queue, or `pathfinding`'s `astar`.

use breadth_maze::{Cell, Grid, Moves};

const OPEN: u32 = 0;
const WALL: u32 = u32::MAX;

/// The costs of steps, in millionths, since `astar` needs costs that are `Ord`.
const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
const EIGHT_STEPS: [(i32, i32); 8] = [
    (-1, 0),
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
    (-1, -1),
];

/// A map as one flat array, with a border of walls so that no step needs a test for the edge.
pub struct FlatMap {
    stride: usize,
    cells: Vec<u32>,
    /// A copy of `cells`, in which a search gives each cell that it reaches its distance plus one.
    distances: Vec<u32>,
    queue: Vec<u32>,
}

impl FlatMap {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.cols() as usize + 2;
        let mut cells = vec![WALL; stride * (grid.rows() as usize + 2)];
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            cells[index(cell, stride)] = OPEN;
        }
        Self {
            stride,
            distances: cells.clone(),
            cells,
            queue: Vec::new(),
        }
    }

    pub fn set_open(&mut self, cell: Cell, open: bool) {
        let index = index(cell, self.stride);
        self.cells[index] = if open { OPEN } else { WALL };
        self.distances[index] = self.cells[index];
    }

    /// The usual fast BFS with four moves: reused buffers and an early exit.
    pub fn bfs_length(&mut self, start: Cell, goal: Cell) -> Option<f64> {
        let start = index(start, self.stride);
        let goal = index(goal, self.stride);
        self.forget_last_search();
        self.queue.push(start as u32);
        self.distances[start] = 1;
        let mut head = 0;
        while self.distances[goal] == OPEN {
            let cell = *self.queue.get(head)? as usize;
            head += 1;
            for next in [cell - self.stride, cell + 1, cell + self.stride, cell - 1] {
                if self.distances[next] == OPEN {
                    self.distances[next] = self.distances[cell] + 1;
                    self.queue.push(next as u32);
                }
            }
        }
        Some(f64::from(self.distances[goal] - 1))
    }

    /// After a small search it is quicker to reset the cells that it reached than to copy the map.
    fn forget_last_search(&mut self) {
        if self.queue.len() > self.cells.len() / 8 {
            self.distances.copy_from_slice(&self.cells);
        } else {
            for &cell in &self.queue {
                self.distances[cell as usize] = OPEN;
            }
        }
        self.queue.clear();
    }

    /// `pathfinding`'s `astar` with the Manhattan distance for four moves, and the octile one for
    /// eight.
    pub fn astar_cost(&self, start: Cell, goal: Cell, moves: Moves) -> Option<f64> {
        let inside_border = |cell: Cell| (cell.row as i32 + 1, cell.col as i32 + 1);
        let start = inside_border(start);
        let goal = inside_border(goal);
        let is_open =
            |row: i32, col: i32| self.cells[row as usize * self.stride + col as usize] == OPEN;
        let (steps, both_ways_cost) = match moves {
            Moves::Four => (&EIGHT_STEPS[..4], 2 * STRAIGHT),
            Moves::Eight => (&EIGHT_STEPS[..], DIAGONAL),
        };

        let successors = |&(row, col): &(i32, i32)| {
            // A diagonal step may not cut a corner.
            let is_allowed = move |&(down, right): &(i32, i32)| {
                is_open(row + down, col + right)
                    && is_open(row + down, col)
                    && is_open(row, col + right)
            };
            let with_cost = move |(down, right): (i32, i32)| {
                let is_straight = down * right == 0;
                let cost = if is_straight { STRAIGHT } else { DIAGONAL };
                ((row + down, col + right), cost)
            };
            steps.iter().copied().filter(is_allowed).map(with_cost)
        };
        let estimate = |&(row, col): &(i32, i32)| {
            let rows = u64::from(row.abs_diff(goal.0));
            let cols = u64::from(col.abs_diff(goal.1));
            rows.abs_diff(cols) * STRAIGHT + rows.min(cols) * both_ways_cost
        };
        let is_goal = |&cell: &(i32, i32)| cell == goal;
        let (_, cost) = pathfinding::prelude::astar(&start, successors, estimate, is_goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}

fn index(cell: Cell, stride: usize) -> usize {
    (cell.row as usize + 1) * stride + cell.col as usize + 1
}
