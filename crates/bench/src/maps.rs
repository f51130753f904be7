//! Many queries on the Moving AI maps, against a flat-array queue and `pathfinding`'s `astar`.

use std::path::Path;

use breadth_maze::{Cell, Grid, Maze, Moves, Router, Scenario, read_scenarios};

use crate::measure::{Result, geometric_mean, timed};

/// The usual fast BFS: one flat array with a border of walls, reused buffers and an early exit.
struct FlatQueue {
    stride: usize,
    /// 0 for an open cell, and the maximum for a wall.
    blank: Vec<u32>,
    steps: Vec<u32>,
    queue: Vec<u32>,
}

impl FlatQueue {
    fn new(grid: &Grid) -> Self {
        let stride = grid.cols() as usize + 2;
        let mut blank = vec![u32::MAX; stride * (grid.rows() as usize + 2)];
        grid.cells()
            .filter(|&cell| grid.is_open(cell))
            .for_each(|cell| blank[index(cell, stride)] = 0);
        Self {
            stride,
            steps: blank.clone(),
            blank,
            queue: Vec::new(),
        }
    }

    fn length(&mut self, row: &Scenario) -> Option<f64> {
        let (start, goal) = (index(row.start, self.stride), index(row.goal, self.stride));
        if self.queue.len() > self.blank.len() / 8 {
            self.steps.copy_from_slice(&self.blank);
        } else {
            self.queue
                .iter()
                .for_each(|&cell| self.steps[cell as usize] = 0);
        }
        self.queue.clear();
        self.queue.push(start as u32);
        self.steps[start] = 1;
        let mut head = 0;
        while self.steps[goal] == 0 {
            let cell = *self.queue.get(head)? as usize;
            head += 1;
            for next in [cell - self.stride, cell + 1, cell + self.stride, cell - 1] {
                if self.steps[next] == 0 {
                    self.steps[next] = self.steps[cell] + 1;
                    self.queue.push(next as u32);
                }
            }
        }
        Some(f64::from(self.steps[goal] - 1))
    }

    fn astar_cost(&self, row: &Scenario) -> Option<f64> {
        const STRAIGHT: u64 = 1_000_000;
        const DIAGONAL: u64 = 1_414_214;
        const STEPS: [(i32, i32); 8] = [
            (-1, 0),
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 1),
            (1, 1),
            (1, -1),
            (-1, -1),
        ];
        let is_open =
            |row: i32, col: i32| self.blank[row as usize * self.stride + col as usize] == 0;
        let [start, goal] =
            [row.start, row.goal].map(|cell| (cell.row as i32 + 1, cell.col as i32 + 1));
        let successors = |&(row, col): &(i32, i32)| {
            let allowed = move |&(down, right): &(i32, i32)| {
                is_open(row + down, col + right)
                    && is_open(row + down, col)
                    && is_open(row, col + right)
            };
            let cost = |down, right| {
                if down * right == 0 {
                    STRAIGHT
                } else {
                    DIAGONAL
                }
            };
            STEPS
                .into_iter()
                .filter(allowed)
                .map(move |(down, right)| ((row + down, col + right), cost(down, right)))
        };
        let octile = |&(row, col): &(i32, i32)| {
            let (rows, cols) = (
                u64::from(row.abs_diff(goal.0)),
                u64::from(col.abs_diff(goal.1)),
            );
            rows.abs_diff(cols) * STRAIGHT + rows.min(cols) * DIAGONAL
        };
        let (_, cost) =
            pathfinding::prelude::astar(&start, successors, octile, |&cell| cell == goal)?;
        Some(cost as f64 / STRAIGHT as f64)
    }
}

fn index(cell: Cell, stride: usize) -> usize {
    (cell.row as usize + 1) * stride + cell.col as usize + 1
}

fn assert_right(who: &str, found: &[Option<f64>], expected: &[f64]) {
    let is_right = |(found, expected): (&Option<f64>, &f64)| {
        found.is_some_and(|found| (found - expected).abs() <= 0.01)
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(is_right),
        "{who} is wrong"
    );
}

/// Runs every `every`th row of each map in `folder`.
pub fn run(folder: &Path, moves: Moves, every: usize) -> Result {
    let files = std::fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    let mut maps: Vec<_> = files
        .into_iter()
        .filter(|path| path.extension().is_some_and(|kind| kind == "map"))
        .collect();
    maps.sort();
    let peer = if moves == Moves::Four {
        "Flat-array queue"
    } else {
        "pathfinding's astar"
    };
    println!(
        "| Map | Rows | {peer} | Breadth, preparing included | Method | Speed-up |\n|---|---|---|---|---|---|"
    );
    let mut gains = Vec::new();
    for map in maps {
        let maze = Maze::read(&std::fs::read(&map)?)?;
        let rows = read_scenarios(&std::fs::read(map.with_extension("map.scen"))?, drop)?;
        let rows = rows
            .into_iter()
            .step_by(every)
            .collect::<std::result::Result<Vec<_>, _>>()?;
        let expected: Vec<f64> = match moves {
            Moves::Eight => rows.iter().map(|row| row.cost).collect(),
            Moves::Four => {
                let lengths = std::fs::read_to_string(map.with_extension("map.len4"))?;
                lengths
                    .lines()
                    .step_by(every)
                    .map(str::parse)
                    .collect::<std::result::Result<_, _>>()?
            }
        };
        let (found, theirs) = timed(|| {
            let mut flat = FlatQueue::new(maze.grid());
            rows.iter()
                .map(|row| {
                    if moves == Moves::Four {
                        flat.length(row)
                    } else {
                        flat.astar_cost(row)
                    }
                })
                .collect::<Vec<_>>()
        });
        assert_right(peer, &found, &expected);
        let (found, ours) = timed(|| -> Result<_> {
            let mut router = Router::new(maze.grid(), moves)?;
            let costs = rows.iter().map(|row| {
                Ok(router
                    .length(row.start, row.goal)?
                    .map(|length| length.cost()))
            });
            Ok((costs.collect::<Result<Vec<_>>>()?, router.method()))
        });
        let (found, method) = found?;
        assert_right("Breadth", &found, &expected);
        let (name, method) = (map.file_stem().unwrap_or_default().display(), method.name());
        println!(
            "| {name} | {} | {theirs:.2} s | {ours:.3} s | {method} | {:.1}× |",
            rows.len(),
            theirs / ours
        );
        gains.push(theirs / ours);
    }
    println!(
        "| Geometric mean | | | | | {:.1}× |",
        geometric_mean(&gains)
    );
    Ok(())
}
