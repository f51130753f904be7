//! Recording the search of a maze.

use std::borrow::Borrow;
use std::f64::consts::SQRT_2;
use std::rc::Rc;

use breadth::{Backward, Limits, Observer, Space, Successors};
use breadth_maze::{Answer, Cell, GridSearch, Movement, Terrain};

use super::search::{Ending, FoundPath, PathCost, Recording};
use crate::algorithm::{Algorithm, FrontierKind};

impl<'a> Recording<'a, Cell> {
    /// Sets up a search from the starts to the goals, and remembers about `max_nodes` cells of it.
    /// With no goals, the search spreads as far as it can.
    pub fn terrain(
        terrain: impl Borrow<Terrain> + 'a,
        [starts, goals]: [&[Cell]; 2],
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let has_costs = moves_differ(terrain.borrow());
        let asked_for = algorithm.maze_algorithm();
        let mut search = GridSearch::on(terrain, starts, goals, asked_for, limits);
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

impl Recording<'static, Cell> {
    /// The same as [`terrain`](Self::terrain), but it runs the very algorithm that is named: BFS
    /// ignores costs, and Dijkstra's algorithm keeps its priority queue where there are none.
    pub fn maze(
        terrain: Rc<Terrain>,
        ends: [&[Cell]; 2],
        algorithm: Algorithm,
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let is_by_steps = algorithm.frontier_kind() == FrontierKind::Queue;
        let has_costs = moves_differ(&terrain);
        let is_replaced = if has_costs {
            is_by_steps
        } else {
            algorithm == Algorithm::Dijkstra
        };
        if !is_replaced {
            return Self::terrain(terrain, ends, algorithm, limits, max_nodes);
        }
        let is_open = |cell: &Cell| terrain.grid().is_open(*cell);
        let ends = ends.map(|cells| cells.iter().copied().filter(is_open).collect());
        let space = Steps(Rc::clone(&terrain));
        let cost_of = move |cells: &[Cell]| has_costs.then(|| cost_of(&terrain, cells));
        Self::by_steps(space, ends, algorithm, limits, max_nodes, cost_of)
    }
}

/// Whether the route with the fewest steps may not be the cheapest.
fn moves_differ(terrain: &Terrain) -> bool {
    terrain.costs().is_some() || terrain.movement() == Movement::Eight
}

fn cost_of(terrain: &Terrain, cells: &[Cell]) -> PathCost {
    let mut sum = 0.0;
    for &[from, to] in cells.array_windows() {
        let is_diagonal = from.row != to.row && from.col != to.col;
        let is_longer = is_diagonal && terrain.movement() == Movement::Eight;
        sum += f64::from(terrain.cost(to)) * if is_longer { SQRT_2 } else { 1.0 };
    }
    PathCost::Sum(sum)
}

/// A terrain on which every move counts as one.
struct Steps(Rc<Terrain>);

impl Space for Steps {
    type State = Cell;
    type Action = ();

    fn successors(&self, &cell: &Cell, out: &mut Successors<Cell, ()>) {
        for neighbour in self.0.neighbours(cell) {
            out.push((), neighbour);
        }
    }
}

/// Every move can be taken back.
impl Backward for Steps {
    fn predecessors(&self, cell: &Cell, out: &mut Successors<Cell, ()>) {
        self.successors(cell, out);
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
