//! Recording the search of a maze.

use std::borrow::Borrow;

use breadth::{Limits, Observer};
use breadth_maze::{Answer, Cell, Grid, GridSearch, Moves};

use super::search::{Ending, FoundPath, Recording};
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
        let mut search = GridSearch::new(grid, starts, goals, moves, asked_for, limits);
        let running = Algorithm::of_maze_method(search.method());
        let run_for = move |expansions, observer: &mut dyn Observer<Cell>| {
            let answer = search.run_for(expansions, observer);
            (ending_of(answer), search.stats())
        };
        Self::new(running, max_nodes, Box::new(run_for))
    }
}

fn ending_of(answer: Answer) -> Ending<Cell> {
    match answer {
        Answer::Found(route) => Ok(Some(FoundPath {
            states: route.cells().collect(),
            is_proven_shortest: route.is_proven_shortest(),
        })),
        Answer::Unreachable => Ok(None),
        Answer::Stopped(stop) => Err(stop),
    }
}
