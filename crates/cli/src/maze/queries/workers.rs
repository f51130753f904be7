//! The map, prepared for many queries, and the threads that search it.

use breadth::{Limits, Stats};
use breadth_maze::{Cell, Grid, Maze, Method, Moves, OwnedRouter, Scenario, Terrain};
use breadth_shell::Result;
use rayon::ThreadPool;

use crate::batch::{share_out, thread_pool};
use crate::maze::area_of;
use crate::options::Options;

/// Under a memory limit, there are only as many threads as can each have so much.
const BYTES_PER_CELL: usize = 128;

pub struct Workers<'a> {
    maze: &'a Maze,
    moves: Moves,
    /// Those of each worker.
    limits: Limits,
    workers: Vec<Worker>,
    pool: ThreadPool,
}

/// A route stays on land or on water, whichever it begins on. So each has a router of its own.
struct Worker {
    land: OwnedRouter,
    /// It is prepared when a row first begins on water.
    water: Option<OwnedRouter>,
}

impl Worker {
    fn router_for(&mut self, start: Cell) -> &mut OwnedRouter {
        match &mut self.water {
            Some(water) if water.terrain().grid().is_open(start) => water,
            _ => &mut self.land,
        }
    }
}

impl<'a> Workers<'a> {
    pub fn new(maze: &'a Maze, moves: Moves, threads: usize, options: &Options) -> Result<Self> {
        let cells = area_of(maze.grid());
        let threads = threads
            .min(options.memory() / cells / BYTES_PER_CELL)
            .max(1);
        let limits = options.limits().memory(options.memory() / threads);
        let first = prepare(maze.grid(), moves, &limits, options)?;
        let mut routers: Vec<OwnedRouter> = (1..threads).map(|_| first.share()).collect();
        routers.insert(0, first);
        let to_worker = |land| Worker { land, water: None };
        Ok(Self {
            maze,
            moves,
            limits,
            workers: routers.into_iter().map(to_worker).collect(),
            pool: thread_pool(threads)?,
        })
    }

    pub fn count(&self) -> usize {
        self.workers.len()
    }

    /// The method that answers the queries on land.
    pub fn method(&self) -> Method {
        self.workers[0].land.method()
    }

    /// Prepares the water, if a route begins on it for the first time.
    pub fn prepare_for(&mut self, start: Cell, options: &Options) -> Result {
        if let Some(water) = self.maze.water()
            && water.is_open(start)
            && self.workers[0].water.is_none()
        {
            let first = prepare(water, self.moves, &self.limits, options)?;
            for worker in &mut self.workers {
                worker.water = Some(first.share());
            }
        }
        Ok(())
    }

    /// Lets the routers adapt to the queries so far. They share their map, so one does for all.
    pub fn adapt(&mut self) {
        let worker = &mut self.workers[0];
        worker.land.adapt();
        if let Some(water) = &mut worker.water {
            water.adapt();
        }
    }

    /// What `answer` makes of each row, in the order of the rows.
    pub fn answer_all<T: Send>(
        &mut self,
        rows: &[&Scenario],
        answer: impl Fn(&Scenario, &mut OwnedRouter) -> T + Sync,
    ) -> Vec<T> {
        share_out(&self.pool, &mut self.workers, rows, None, |row, worker| {
            answer(row, worker.router_for(row.start))
        })
    }
}

fn prepare(grid: &Grid, moves: Moves, limits: &Limits, options: &Options) -> Result<OwnedRouter> {
    let router = OwnedRouter::with_limits(Terrain::new(grid.clone(), moves), limits.clone());
    let mut router = router.map_err(|stop| options.stopped(stop, &Stats::default(), ""))?;
    router.set_auto_adapt(false);
    Ok(router)
}
