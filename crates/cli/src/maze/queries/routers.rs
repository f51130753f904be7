//! The map, prepared for many queries.

use breadth::Stats;
use breadth_maze::{Cell, Grid, Maze, Method, Moves, Router};
use breadth_shell::Result;

use crate::options::Options;

/// A route stays on land or on water, whichever it begins on. So each has a router of its own.
pub struct Routers<'a> {
    maze: &'a Maze,
    moves: Moves,
    land: Router<'a>,
    /// It is prepared when a row first begins on water.
    water: Option<Router<'a>>,
}

impl<'a> Routers<'a> {
    pub fn new(maze: &'a Maze, moves: Moves, options: &Options) -> Result<Self> {
        Ok(Self {
            maze,
            moves,
            land: prepare(maze.grid(), moves, options)?,
            water: None,
        })
    }

    /// The method that answers the queries on land.
    pub fn method(&self) -> Method {
        self.land.method()
    }

    pub fn for_start(&mut self, start: Cell, options: &Options) -> Result<&mut Router<'a>> {
        let water = match self.maze.water() {
            Some(water) if water.is_open(start) => water,
            _ => return Ok(&mut self.land),
        };
        match &mut self.water {
            Some(router) => Ok(router),
            unprepared => Ok(unprepared.insert(prepare(water, self.moves, options)?)),
        }
    }
}

fn prepare<'a>(grid: &'a Grid, moves: Moves, options: &Options) -> Result<Router<'a>> {
    let router = Router::with_limits(grid, moves, options.limits());
    router.map_err(|stop| options.stopped(stop, &Stats::default(), ""))
}
