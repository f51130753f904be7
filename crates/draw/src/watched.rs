//! A real search, run in slices into a trace.

use std::borrow::Borrow;

use breadth::{
    AStar, Bfs, Bidirectional, Dfs, Limits, Observer, Outcome, Space, Stats, Stop, Successors,
    Weighted,
};
use breadth_maze::{Algorithm, Answer, Cell, Grid, GridSearch, Method, Moves};
use breadth_puzzle::{Board, Move, Slides};

use crate::{Pricing, Textbook, Trace, grouped};

/// The tiles of all the boards that a puzzle's trace remembers.
const TRACED_TILES: usize = 600_000;

/// How a search ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending<S> {
    /// The states of a path, and whether it is proven shortest.
    Found(Vec<S>, bool),
    /// There is no path.
    Unreachable,
    /// The search gave up.
    Stopped(Stop),
}

type Slice<'a, S> = Box<dyn FnMut(u64, &mut dyn Observer<S>) -> (Ending<S>, Stats) + 'a>;

/// A search with its trace.
pub struct Watched<'a, S> {
    /// The algorithm that runs.
    pub textbook: Textbook,
    /// What it has done.
    pub trace: Trace<S>,
    /// Its work, also beyond the trace.
    pub stats: Stats,
    /// How it ended, once it has.
    pub ending: Option<Ending<S>>,
    slice: Option<Slice<'a, S>>,
}

impl<'a, S: Clone> Watched<'a, S> {
    fn new(textbook: Textbook, max_nodes: usize, pricing: Pricing<S>, slice: Slice<'a, S>) -> Self {
        let trace = Trace::new(max_nodes, textbook.has_priorities().then_some(pricing));
        Self {
            textbook,
            trace,
            stats: Stats::default(),
            ending: None,
            slice: Some(slice),
        }
    }

    /// Runs for at most this many expansions.
    pub fn advance(&mut self, expansions: u64) {
        let Some(slice) = &mut self.slice else { return };
        let (ending, stats) = if self.trace.is_cut() {
            slice(expansions, &mut ())
        } else {
            slice(expansions, &mut self.trace)
        };
        self.stats = stats;
        if !matches!(ending, Ending::Stopped(Stop::Slice)) {
            (self.ending, self.slice) = (Some(ending), None);
        }
    }

    /// How it ended, if it has by `position`.
    pub fn ending_at(&self, position: f64) -> Option<&Ending<S>> {
        self.ending
            .as_ref()
            .filter(|_| position >= self.trace.end())
    }

    /// The path, if it is found by `position`.
    pub fn path_at(&self, position: f64) -> &[S] {
        if let Some(Ending::Found(states, _)) = self.ending_at(position) {
            states
        } else {
            &[]
        }
    }

    /// The line of the [pseudocode](Textbook::pseudocode) that ran last at `position`.
    pub fn line_at(&self, position: f64) -> usize {
        let moment = self.trace.at(position);
        match (self.ending_at(position), moment.latest()) {
            (Some(Ending::Found(..)), _) => 6,
            (Some(_), _) => 1,
            (None, Some((fate, _))) if moment.expanded() > 0 => Textbook::line_of(fate),
            _ => 0,
        }
    }

    /// The counts at `position`, in a few words.
    pub fn summary(&self, position: f64) -> String {
        let (moment, all) = (self.trace.at(position), grouped(self.stats.expanded));
        match self.ending_at(position) {
            Some(Ending::Found(states, shortest)) => {
                format!(
                    "{} steps, {} · {all} expanded",
                    grouped(states.len() - 1),
                    if *shortest {
                        "shortest"
                    } else {
                        "not proven shortest"
                    }
                )
            }
            Some(Ending::Unreachable) => format!("no way through · {all} expanded"),
            Some(Ending::Stopped(stop)) => format!("gave up: {stop} · {all} expanded"),
            None if self.trace.is_beyond(position) => {
                format!("searching on, unrecorded · {all} expanded")
            }
            None => format!(
                "{} expanded · {} seen",
                grouped(moment.expanded()),
                grouped(moment.nodes().len())
            ),
        }
    }
}

impl<'a> Watched<'a, Cell> {
    /// Watches a maze from the first to the second of `ends`, and remembers at most `max_nodes` cells.
    pub fn maze(
        grid: impl Borrow<Grid> + 'a,
        [starts, goals]: [&[Cell]; 2],
        (moves, algorithm): (Moves, Algorithm),
        limits: Limits,
        max_nodes: usize,
    ) -> Self {
        let mut search = GridSearch::new(grid, starts, goals, moves, algorithm, limits);
        let textbook = match search.method() {
            Method::Bidirectional => Textbook::Bidirectional,
            Method::Dfs => Textbook::Dfs,
            Method::AStar => Textbook::AStar,
            Method::Dijkstra => Textbook::Dijkstra,
            _ => Textbook::Bfs,
        };
        let slice = move |expansions, observer: &mut dyn Observer<Cell>| {
            let ending = match search.run_for(expansions, observer) {
                Answer::Found(route) => {
                    Ending::Found(route.cells().collect(), route.is_proven_shortest())
                }
                Answer::Unreachable => Ending::Unreachable,
                Answer::Stopped(stop) => Ending::Stopped(stop),
            };
            (ending, search.stats())
        };
        let guides = if textbook == Textbook::AStar {
            goals.to_vec()
        } else {
            Vec::new()
        };
        let pricing = move |from: Option<&Cell>, &to: &Cell| {
            let estimate = guides
                .iter()
                .map(|&goal| unobstructed(to, goal, moves))
                .reduce(f32::min);
            [
                from.map_or(0.0, |&from| unobstructed(from, to, moves)),
                estimate.unwrap_or(0.0),
            ]
        };
        Self::new(textbook, max_nodes, Box::new(pricing), Box::new(slice))
    }
}

impl Watched<'static, Board> {
    /// Watches a puzzle. A* goes by Manhattan distance.
    pub fn puzzle(board: &Board, goal: &Board, textbook: Textbook, limits: Limits) -> Self {
        let (starts, cells, wanted) = ([board.clone()], board.size().cells(), goal.clone());
        let (limits, is_goal) = (
            limits.heap_per_state(cells * 2 + 16),
            move |board: &Board| *board == wanted,
        );
        let mut search = match textbook {
            Textbook::Bfs => Bfs::new(Slides)
                .limits(limits)
                .start(starts, is_goal)
                .boxed(),
            Textbook::Bidirectional => Bidirectional::new(Slides)
                .limits(limits)
                .start(starts, [goal.clone()])
                .boxed(),
            Textbook::Dfs => Dfs::new(Slides)
                .limits(limits)
                .start(starts, is_goal)
                .boxed(),
            Textbook::AStar => AStar::new(UnitSlides)
                .heuristic(manhattan(goal))
                .limits(limits)
                .start(starts, is_goal)
                .boxed(),
            Textbook::Dijkstra => AStar::new(UnitSlides)
                .limits(limits)
                .start(starts, is_goal)
                .boxed(),
        };
        let slice = move |expansions, observer: &mut dyn Observer<Board>| {
            let ending = match search.run_for(expansions, observer) {
                Outcome::Found(path) => {
                    Ending::Found(path.states().to_vec(), path.is_proven_shortest())
                }
                Outcome::Unreachable => Ending::Unreachable,
                Outcome::Stopped(stop) => Ending::Stopped(stop),
            };
            (ending, search.stats())
        };
        let estimate = (textbook == Textbook::AStar).then(|| manhattan(goal));
        let pricing = move |from: Option<&Board>, to: &Board| {
            [
                f32::from(u8::from(from.is_some())),
                estimate
                    .as_ref()
                    .map_or(0.0, |estimate| estimate(to) as f32),
            ]
        };
        Self::new(
            textbook,
            TRACED_TILES / cells,
            Box::new(pricing),
            Box::new(slice),
        )
    }
}

/// The cost from one cell to another if there were no walls.
fn unobstructed(from: Cell, to: Cell, moves: Moves) -> f32 {
    let (rows, cols) = (
        from.row.abs_diff(to.row) as f32,
        from.col.abs_diff(to.col) as f32,
    );
    if moves == Moves::Four {
        rows + cols
    } else {
        (rows - cols).abs() + rows.min(cols) * std::f32::consts::SQRT_2
    }
}

struct UnitSlides;

impl Space for UnitSlides {
    type State = Board;
    type Action = Move;

    fn successors(&self, board: &Board, out: &mut Successors<Board, Move>) {
        Slides.successors(board, out);
    }
}

impl Weighted for UnitSlides {
    type Cost = u32;

    fn cost(&self, _: &Board, _: &Move, _: &Board) -> u32 {
        1
    }
}

fn manhattan(goal: &Board) -> impl Fn(&Board) -> u32 + use<> {
    let (cols, mut home_of) = (goal.size().cols(), vec![0; goal.tiles().len()]);
    goal.tiles()
        .iter()
        .enumerate()
        .for_each(|(cell, &tile)| home_of[usize::from(tile)] = cell);
    move |board| {
        let tiles = board
            .tiles()
            .iter()
            .enumerate()
            .filter(|&(_, &tile)| tile != 0);
        let steps = |cell: usize, home: usize| {
            (cell / cols).abs_diff(home / cols) + (cell % cols).abs_diff(home % cols)
        };
        tiles
            .map(|(cell, &tile)| steps(cell, home_of[usize::from(tile)]) as u32)
            .sum()
    }
}
