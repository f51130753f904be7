//! Recording the search of a maze.

use std::borrow::Borrow;

use breadth::{Limits, Observer};
use breadth_maze::{Answer, Cell, Grid, GridSearch, Moves, Terrain};

use super::search::{Ending, FoundPath, PathCost, Recording};
use crate::algorithm::Algorithm;

impl<'a> Recording<'a, Cell> {
    /// Sets up a search from the starts to the goals, and remembers about `max_nodes` cells of it.
    pub fn maze(
        grid: impl Borrow<Grid> + 'a,
        [starts, goals]: [&[Cell]; 2],
        moves: Moves,
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let asked_for = algorithm.maze_algorithm();
        let search = GridSearch::new(grid, starts, goals, moves, asked_for, limits);
        Self::of_grid_search(search, goals, false, max_nodes)
    }

    /// The same on any terrain. With no goals, the search spreads as far as it can.
    pub fn terrain(
        terrain: impl Borrow<Terrain> + 'a,
        [starts, goals]: [&[Cell]; 2],
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let has_costs = terrain.borrow().costs().is_some();
        let asked_for = algorithm.maze_algorithm();
        let search = GridSearch::on(terrain, starts, goals, asked_for, limits);
        Self::of_grid_search(search, goals, has_costs, max_nodes)
    }

    fn of_grid_search(
        mut search: GridSearch<'a>,
        goals: &[Cell],
        has_costs: bool,
        max_nodes: usize,
    ) -> Self {
        let running = Algorithm::of_maze_method(search.method());
        let run_for = move |expansions, observer: &mut dyn Observer<Cell>| {
            let answer = search.run_for(expansions, observer);
            (ending_of(answer, has_costs), search.stats())
        };
        let mut recording = Self::new(running, max_nodes, Box::new(run_for));
        recording.has_goal = !goals.is_empty();
        recording
    }
}

fn ending_of(answer: Answer, has_costs: bool) -> Ending<Cell> {
    match answer {
        Answer::Found(route) => Ok(Some(FoundPath {
            states: route.cells().collect(),
            is_proven_shortest: route.is_proven_shortest(),
            cost: has_costs.then(|| PathCost::Length(route.length())),
        })),
        Answer::Unreachable => Ok(None),
        Answer::Stopped(stop) => Err(stop),
    }
}
