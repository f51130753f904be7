//! Mazes on the general engine: the textbook algorithms, which can be paused and watched.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::fmt;

use breadth::{
    AStar, Backward, Bfs, Bidirectional, BoxedSearch, Dfs, Event, Limits, Observer, Space, Stats,
    Successors, Weighted,
};

use crate::{Answer, Cell, Direction, Grid, Length, Moves};

/// With more goals than this, working out A*'s estimate costs more than it saves.
const MAX_GUIDING_GOALS: usize = 64;

/// The algorithm to ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest that gives a shortest route.
    #[default]
    Auto,
    /// Breadth-first search. With eight moves its layers go by cost, which is Dijkstra's algorithm.
    Bfs,
    /// Breadth-first search from both ends. With eight moves Dijkstra's algorithm stands in.
    Bidirectional,
    /// Depth-first search, whose route is not the shortest.
    Dfs,
    /// A* with the distance that ignores walls.
    AStar,
}

/// The method that ran. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Breadth-first search on the engine.
    Bfs,
    /// Bidirectional breadth-first search on the engine.
    Bidirectional,
    /// Depth-first search on the engine.
    Dfs,
    /// A* on the engine.
    AStar,
    /// Dijkstra's algorithm on the engine.
    Dijkstra,
    /// A bidirectional queue without branches, for narrow corridors.
    Queue,
    /// Hadlock's method on 8×8 bitboards, for open ground.
    Bitboards,
    /// Jump point search, for eight moves and for wide corridors.
    JumpPoints,
    /// The lowest common ancestor, for many queries in a maze without loops.
    Tree,
}

impl Method {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Bfs => ("bfs", "breadth-first search"),
            Self::Bidirectional => ("bidirectional", "bidirectional breadth-first search"),
            Self::Dfs => ("dfs", "depth-first search"),
            Self::AStar => ("astar", "A*"),
            Self::Dijkstra => ("dijkstra", "Dijkstra's algorithm (breadth-first by cost)"),
            Self::Queue => ("queue", "breadth-first search from both ends"),
            Self::Bitboards => ("bitboards", "Hadlock's method on bitboards"),
            Self::JumpPoints => ("jump-points", "jump point search"),
            Self::Tree => ("tree", "an index of the maze's tree"),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}

/// A grid as a state space.
pub(crate) struct Walk<G> {
    pub grid: G,
    pub moves: Moves,
}

impl<G: Borrow<Grid>> Space for Walk<G> {
    type State = Cell;
    type Action = Direction;

    #[inline]
    fn successors(&self, &cell: &Cell, out: &mut Successors<Cell, Direction>) {
        for &direction in self.moves.directions() {
            if let Some(next) = self.grid.borrow().step(cell, direction) {
                out.push(direction, next);
            }
        }
    }
}

impl<G: Borrow<Grid>> Backward for Walk<G> {
    fn predecessors(&self, cell: &Cell, out: &mut Successors<Cell, Direction>) {
        self.successors(cell, out);
    }
}

impl<G: Borrow<Grid>> Weighted for Walk<G> {
    type Cost = u64;

    fn cost(&self, _: &Cell, direction: &Direction, _: &Cell) -> u64 {
        if direction.is_diagonal() {
            Length::DIAGONAL
        } else {
            Length::STRAIGHT
        }
    }
}

/// Those of `cells` that are open.
pub(crate) fn open_among(grid: &Grid, cells: &[Cell]) -> Vec<Cell> {
    cells
        .iter()
        .copied()
        .filter(|&cell| grid.is_open(cell))
        .collect()
}

/// A textbook search of a grid that can run in slices and be watched. [`solve`](crate::solve) is faster.
pub struct GridSearch<'a> {
    search: Engine<'a>,
    method: Method,
}

enum Engine<'a> {
    BySteps(BoxedSearch<'a, Cell, Direction>),
    ByCost(BoxedSearch<'a, Cell, Direction, u64>),
}

impl<'a> GridSearch<'a> {
    /// Sets up a search for the nearest pair of a start and a goal. `grid` may be a reference, a `Grid` or an `Rc`.
    /// Ends that are not open are ignored.
    pub fn new(
        grid: impl Borrow<Grid> + 'a,
        starts: &[Cell],
        goals: &[Cell],
        moves: Moves,
        algorithm: Algorithm,
        limits: Limits,
    ) -> Self {
        let (area, cols) = (grid.borrow().area(), grid.borrow().cols() as usize);
        let index = move |cell: &Cell| cell.row as usize * cols + cell.col as usize;
        let (starts, goals) = (
            open_among(grid.borrow(), starts),
            open_among(grid.borrow(), goals),
        );
        let (only_goal, goal_set) = (
            goals.first().copied(),
            goals.iter().copied().collect::<HashSet<_>>(),
        );
        let is_goal = move |cell: &Cell| {
            if goal_set.len() > 1 {
                goal_set.contains(cell)
            } else {
                Some(*cell) == only_goal
            }
        };
        let walk = Walk { grid, moves };
        let method = match (algorithm, moves) {
            (Algorithm::Dfs, _) => Method::Dfs,
            (Algorithm::AStar, _) | (Algorithm::Auto, Moves::Eight)
                if goals.len() <= MAX_GUIDING_GOALS =>
            {
                Method::AStar
            }
            (Algorithm::AStar, _) | (_, Moves::Eight) => Method::Dijkstra,
            (Algorithm::Bidirectional, _) => Method::Bidirectional,
            _ => Method::Bfs,
        };
        let search = match method {
            Method::Bfs => Engine::BySteps(
                Bfs::new(walk)
                    .dense(area, index)
                    .limits(limits)
                    .start(starts, is_goal)
                    .boxed(),
            ),
            Method::Dfs => Engine::BySteps(
                Dfs::new(walk)
                    .dense(area, index)
                    .limits(limits)
                    .start(starts, is_goal)
                    .boxed(),
            ),
            Method::Bidirectional => Engine::BySteps(
                Bidirectional::new(walk)
                    .dense(area, index)
                    .limits(limits)
                    .start(starts, goals)
                    .boxed(),
            ),
            _ => {
                let guides = if method == Method::AStar {
                    goals
                } else {
                    Vec::new()
                };
                let estimate = move |&cell: &Cell| {
                    guides
                        .iter()
                        .map(|&goal| Length::unobstructed(cell, goal, moves).units())
                        .min()
                        .unwrap_or(0)
                };
                Engine::ByCost(
                    AStar::new(walk)
                        .heuristic(estimate)
                        .limits(limits)
                        .start(starts, is_goal)
                        .boxed(),
                )
            }
        };
        Self { search, method }
    }

    /// Runs for at most this many expansions. See [`breadth::Search::run_for`].
    ///
    /// The cost and the estimate of an event are in steps: 1 for a straight one and √2 for a
    /// diagonal one.
    pub fn run_for(
        &mut self,
        expansions: u64,
        observer: &mut (impl Observer<Cell> + ?Sized),
    ) -> Answer {
        match &mut self.search {
            Engine::BySteps(search) => Answer::of(search.run_for(expansions, observer)),
            Engine::ByCost(search) => {
                Answer::of(search.run_for(expansions, &mut InSteps(observer)))
            }
        }
    }

    /// Replaces the limits, so that a stopped search can go on. The work so far counts against the
    /// new ones.
    pub fn set_limits(&mut self, limits: Limits) {
        match &mut self.search {
            Engine::BySteps(search) => search.set_limits(limits),
            Engine::ByCost(search) => search.set_limits(limits),
        }
    }

    /// The work so far.
    pub fn stats(&self) -> Stats {
        match &self.search {
            Engine::BySteps(search) => search.stats(),
            Engine::ByCost(search) => search.stats(),
        }
    }

    /// The method that stands behind the algorithm asked for.
    pub fn method(&self) -> Method {
        self.method
    }
}

/// Passes events on with their costs in steps, where the search counts in the units of [`Length`].
struct InSteps<'a, O: ?Sized>(&'a mut O);

impl<O: Observer<Cell> + ?Sized> Observer<Cell> for InSteps<'_, O> {
    fn observe(&mut self, mut event: Event<'_, Cell>) {
        let in_steps = |units: f64| units / Length::STRAIGHT as f64;
        event.cost = event.cost.map(in_steps);
        event.estimate = event.estimate.map(in_steps);
        self.0.observe(event);
    }

    #[inline]
    fn is_watching(&self) -> bool {
        self.0.is_watching()
    }
}
