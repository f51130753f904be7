//! The Puzzle tab's state, and what it shows in each frame.

use breadth_draw::{SearchTree, counted};
use breadth_puzzle::{Board, Goal, Move, Size, Unsolvable, check_solvable, scrambles};
use breadth_record::Algorithm;
use eframe::egui::{Context, Ui};

use super::game::Game;
use super::solver::Solving;
use super::typed::Typed;
use crate::address::Query;
use crate::advice::without_advice;
use crate::search::SearchView;
use crate::snapshot::Snapshot;
use crate::tab::{Shared, Tab, Text};
use crate::widgets::layout::{self, Part};
use crate::widgets::{self, Canvas, Shape};

const EXAMPLE: &str = "2 3 4/1 5 0/7 6 8";
const ALGORITHMS: &[Algorithm] = &[
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::Dfs,
    Algorithm::AStar,
];
/// The tree grows by so many expansions a second at first.
const FIRST_SPEED: f64 = 2.0;
/// A solution is played at this pace, or faster if it would take longer than half a minute.
const MIN_MOVES_PER_SECOND: f64 = 3.0;
const MAX_PLAYING_SECONDS: f64 = 30.0;

pub struct PuzzleView {
    pub game: Game,
    pub(super) goal: Goal,
    pub(super) typed: Typed,
    pub(super) search: SearchView<Board>,
    /// The layout of each pane's tree.
    pub(super) trees: [Option<SearchTree>; 2],
    pub(super) solving: Option<Solving>,
    /// Why no moves lead to the goal, if none do.
    unsolvable: Option<Unsolvable>,
    /// The part of a move that is due, while the solution is being played or waited for.
    pub(super) playing: Option<f64>,
    /// The latest move, and when it was made.
    pub(super) sliding: Option<(Move, f64)>,
    pub(super) canvas: Canvas,
}

impl PuzzleView {
    pub fn new(seed: u64) -> Self {
        let board = board_of_seed(seed, Goal::Standard);
        let defaults = [Algorithm::Bfs, Algorithm::AStar];
        let mut search = SearchView::new(ALGORITHMS, defaults, FIRST_SPEED);
        search.playback.favours_start = true;
        Self {
            typed: Typed::beside(&board),
            game: Game::new(board),
            goal: Goal::Standard,
            search,
            trees: Default::default(),
            solving: None,
            unsolvable: None,
            playing: None,
            sliding: None,
            canvas: Canvas::default(),
        }
    }

    pub(super) fn goal_board(&self) -> Board {
        self.goal.board(self.game.board.size())
    }

    /// A board that does not come from the text field, which is emptied.
    pub(super) fn replace(&mut self, board: Board) {
        self.typed = Typed::beside(&board);
        self.start_from(board);
    }

    /// Begins a game, and a search, from `board`.
    pub(super) fn start_from(&mut self, board: Board) {
        self.game = Game::new(board);
        let solvable = check_solvable(&self.game.board, &self.goal_board());
        self.unsolvable = solvable.err();
        self.stop();
        self.sliding = None;
        self.trees = Default::default();
        self.search.start_over();
    }

    /// Stops the solver, and the playing of its solution.
    pub(super) fn stop(&mut self) {
        self.solving = None;
        self.playing = None;
    }

    pub(super) fn can_solve(&self) -> bool {
        let is_solved = self.game.board == self.goal_board();
        self.unsolvable.is_none() && self.typed.problem.is_none() && !is_solved
    }

    /// Has the solver look for a solution, unless the board is on one.
    pub(super) fn ask_solver(&mut self, context: &Context) {
        if self.game.solution().is_none() && self.solving.is_none() {
            self.solving = Some(Solving::start(
                context,
                &self.game.board,
                &self.goal_board(),
            ));
        }
    }

    fn wait_for_solver(&mut self, ui: &Ui, shared: &mut Shared) {
        match self.solving.as_mut().map(Solving::poll) {
            Some(Ok(Some((moves, is_shortest)))) => {
                self.solving = None;
                self.game.continue_with(moves, is_shortest);
                self.announce_hint(ui);
            }
            Some(Err(cause)) => {
                self.stop();
                shared
                    .notices
                    .error(format!("The solver gave up: {cause}."));
            }
            Some(Ok(None)) | None => {}
        }
    }

    /// Plays the moves of the solution that fall into this frame.
    fn play(&mut self, ui: &Ui) {
        let (Some(due), Some(solution)) = (self.playing, self.game.solution()) else {
            return;
        };
        let pace = (solution.length as f64 / MAX_PLAYING_SECONDS).max(MIN_MOVES_PER_SECOND);
        let due = due + pace * widgets::frame_seconds(ui);
        let wanted = self.game.done() + due as usize;
        self.playing = (wanted < self.game.length()).then_some(due.fract());
        self.seek(wanted, widgets::now(ui));
        ui.request_repaint();
    }

    pub(super) fn seek(&mut self, wanted: usize, now: f64) {
        if let Some(step) = self.game.seek(wanted) {
            self.sliding = Some((step, now));
        }
    }

    /// Why there is nothing to solve, if that is so.
    pub(super) fn obstacle(&self) -> Option<String> {
        if let Some(problem) = &self.typed.problem {
            return Some(format!("This is not a board: {}", without_advice(problem)));
        }
        Some(match self.unsolvable? {
            Unsolvable::Parity { swaps, steps } => format!(
                "Unsolvable: the board is {} from the goal, and its blank {}. A move is one swap \
                 and one step, so these must be both odd or both even.",
                counted(swaps, "swap"),
                counted(steps, "step"),
            ),
            other => format!("Unsolvable: {other}."),
        })
    }

    /// What is known about the board for certain, if anything is.
    pub(super) fn verdict(&self) -> Option<String> {
        if let Some(obstacle) = self.obstacle() {
            return Some(obstacle);
        }
        if self.game.board == self.goal_board() {
            return Some(match self.game.done() {
                0 => "This is the goal.".into(),
                done => format!("Solved in {}!", counted(done, "move")),
            });
        }
        let solution = self.game.solution()?;
        let mut length = counted(solution.length, "move");
        if solution.after > 0 {
            length += &format!(" after your {}", solution.after);
        }
        Some(match solution.is_shortest {
            true => format!("Shortest solution: {length}"),
            false => format!("{length}, not proven shortest"),
        })
    }
}

impl Tab for PuzzleView {
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        self.wait_for_solver(ui, shared);
        self.play(ui);
        layout::panels(ui, |ui, part| match part {
            Part::Controls => self.controls(ui, shared),
            Part::Bar => self.search.bar(ui),
        });
        if Shape::of(ui) != Shape::Wide {
            self.board_panel(ui);
        }
        self.show_trees(ui);
    }

    fn title(&self) -> String {
        match self.solving {
            // The progress changes too often for a title.
            Some(_) => "Searching for a solution".into(),
            None => self.verdict().unwrap_or_else(|| self.search.status()),
        }
    }

    fn open(&mut self, _: &Context, bytes: &[u8]) -> Result<Option<String>, String> {
        let (board, notes) = self.typed.read(bytes).map_err(|error| {
            format!(
                "This is not a board: {}",
                without_advice(&format!("{error:#}"))
            )
        })?;
        self.replace(board);
        Ok(as_one_note(&notes))
    }

    fn write_address(&self, query: &mut Query) {
        self.write_game(query);
        self.search.write_address(query);
    }

    fn read_address(&mut self, query: &mut Query) {
        self.read_game(query);
        self.search.read_address(query);
    }

    fn as_text(&self) -> Option<Text> {
        Some(Text {
            text: self.game.board.to_string().replace('/', "\n") + "\n",
            caveat: None,
        })
    }

    fn picture(&self) -> Option<Snapshot> {
        self.search.picture()
    }

    fn leave(&mut self) {
        self.playing = None;
    }
}

/// Seed 0 is the example, and any other a scramble of 3×3.
pub(super) fn board_of_seed(seed: u64, goal: Goal) -> Board {
    let example: Board = EXAMPLE.parse().expect("the example is a board");
    match seed {
        0 => example,
        _ => scrambled(example.size(), goal, seed),
    }
}

pub(super) fn scrambled(size: Size, goal: Goal, seed: u64) -> Board {
    let goal = goal.board(size);
    let first = scrambles(&goal, seed).next();
    first.unwrap_or(goal)
}

/// The guesses that a reader made, if it made any.
pub(super) fn as_one_note(notes: &[String]) -> Option<String> {
    (!notes.is_empty()).then(|| format!("Note: {}.", notes.join("; ")))
}
