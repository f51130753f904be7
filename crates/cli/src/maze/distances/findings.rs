//! The distances, and what sums them up.

use std::sync::Arc;
use std::time::{Duration, Instant};

use breadth::{Limits, Stop};
use breadth_maze::{Cell, Distances};

use crate::maze::common::Question;
use crate::maze::common::distance_table::Distance;

pub struct Findings {
    pub distances: Arc<Distances>,
    /// The open cells that can be reached, with the starts, and those that cannot.
    pub reached: usize,
    pub unreached: usize,
    /// The greatest distance, which is 0 if nothing is reached.
    pub farthest: Distance,
    /// The first cell that is so far away.
    pub farthest_cell: Option<Cell>,
    pub elapsed: Duration,
}

impl Findings {
    pub fn of(question: &Question, limits: Limits) -> Result<Self, Stop> {
        let terrain = &question.terrain;
        let began = Instant::now();
        let distances = terrain.distances(&question.ends.starts, limits)?;
        let elapsed = began.elapsed();

        let mut reached = 0;
        let mut unreached = 0;
        let mut farthest = Distance::Whole(0);
        let mut farthest_cell = None;
        let grid = question.grid();
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            let distance = Distance::at(cell, terrain, &distances);
            if distance == Distance::None {
                unreached += 1;
                continue;
            }
            reached += 1;
            if farthest_cell.is_none() || distance > farthest {
                farthest = distance;
                farthest_cell = Some(cell);
            }
        }
        Ok(Self {
            distances: Arc::new(distances),
            reached,
            unreached,
            farthest,
            farthest_cell,
            elapsed,
        })
    }
}
