//! The puzzle mode.

mod controls;
mod guide;

use breadth::Limits;
use breadth_draw::{Watched, board_layout, board_scene, tree_scene};
use breadth_puzzle::{Board, Goal, Move, Size, Solver, read_board, scrambles};
use eframe::egui::{Panel, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::canvas::Canvas;
use crate::style;
use crate::watch::Watch;
use guide::Guide;

const EXAMPLE: &str = "2 3 4/1 5 0/7 6 8";
/// The textbook searches give up here. They would fill any memory on a 15-puzzle.
const MAX_WATCHED_STATES: u64 = 1_500_000;
const MAX_WATCHED_BYTES: usize = 200 << 20;
const SLIDE_SECONDS: f64 = 0.12;

pub struct PuzzleView {
    pub board: Board,
    pub watch: Watch<Board>,
    goal: Goal,
    solver: Solver,
    guide: Guide,
    /// The part of a move that is due, while the solution is being played.
    playing: Option<f64>,
    /// The latest move, and when it was made.
    sliding: Option<(Move, f64)>,
    size: [usize; 2],
    seed: u64,
    typed: String,
    canvas: Canvas,
}

impl PuzzleView {
    /// Seed 0 opens on the example, and any other on a scramble.
    pub fn new(seed: u64) -> Self {
        let mut view = Self {
            board: EXAMPLE.parse().expect("the example is a board"),
            watch: Watch::new(2.0),
            goal: Goal::Standard,
            solver: Solver::new(),
            guide: Guide::Idle,
            playing: None,
            sliding: None,
            size: [3, 3],
            seed,
            typed: String::new(),
            canvas: Canvas::default(),
        };
        view.watch.playback.favours_start = true;
        if seed != 0 {
            view.scramble();
        }
        view
    }

    pub fn open(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.replace(
            read_board(bytes, None, drop)
                .map_err(|error| format!("This is not a board: {error:#}"))?,
        );
        Ok(())
    }

    fn goal(&self) -> Board {
        self.goal.board(self.board.size())
    }

    fn scramble(&mut self) {
        let goal = self.goal.board(
            Size::new(self.size[0], self.size[1]).expect("the controls allow only possible sizes"),
        );
        self.replace(scrambles(&goal, self.seed).next().unwrap_or(goal));
        self.seed = self.seed.wrapping_add(1);
    }

    fn replace(&mut self, board: Board) {
        self.size = [board.size().rows(), board.size().cols()];
        (self.board, self.guide, self.playing, self.sliding) = (board, Guide::Idle, None, None);
        self.watch.restart();
        self.watch.playback.replay();
    }

    /// Moves along the solution until `wanted` of its moves are done.
    fn seek(&mut self, wanted: usize, now: f64) {
        let Guide::Ready(course) = &mut self.guide else {
            return;
        };
        while course.done != wanted.min(course.moves.len()) {
            let is_back = wanted < course.done;
            let step = if is_back {
                course.moves[course.done - 1].opposite()
            } else {
                course.moves[course.done]
            };
            course.done = if is_back {
                course.done - 1
            } else {
                course.done + 1
            };
            self.board.slide(step);
            self.sliding = Some((step, now));
        }
    }

    fn play_on(&mut self, ui: &Ui) {
        let (Some(due), Guide::Ready(course)) = (&mut self.playing, &self.guide) else {
            return;
        };
        let (now, passed) = ui.input(|input| (input.time, input.stable_dt.min(0.25)));
        // A long solution takes half a minute.
        *due += (course.moves.len() as f64 / 30.0).max(3.0) * f64::from(passed);
        let wanted = course.done + *due as usize;
        *due = due.fract();
        self.playing.take_if(|_| wanted >= course.moves.len());
        self.seek(wanted, now);
        ui.request_repaint();
    }

    /// Slides the tiles between the blank and the cell, if they are in one line.
    fn slide_from(&mut self, (row, col): (usize, usize), now: f64) {
        let cols = self.board.size().cols();
        let (blank_row, blank_col) = (self.board.blank() / cols, self.board.blank() % cols);
        let step = match (row.cmp(&blank_row) as i8, col.cmp(&blank_col) as i8) {
            (-1, 0) => Move::Up,
            (1, 0) => Move::Down,
            (0, -1) => Move::Left,
            (0, 1) => Move::Right,
            _ => return,
        };
        for _ in 0..row.abs_diff(blank_row) + col.abs_diff(blank_col) {
            self.board.slide(step);
            self.guide.follow(step);
        }
        (self.playing, self.sliding) = (None, Some((step, now)));
        self.watch.restart();
    }

    fn show_board(&mut self, ui: &mut Ui) {
        let (response, now) = (
            ui.allocate_response(vec2(ui.available_width(), 270.0), Sense::CLICK),
            ui.input(|input| input.time),
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The board"));
        let (room, size) = (response.rect, response.rect.size().into());
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked());
        if let Some((row, col)) =
            clicked.and_then(|at| board_layout(&self.board, size).cell_at((at - room.min).into()))
        {
            self.slide_from((row as usize, col as usize), now);
        }
        let sliding = self
            .sliding
            .map(|(step, since)| (step, ((now - since) / SLIDE_SECONDS) as f32))
            .filter(|&(_, part)| part < 1.0);
        if sliding.is_some() {
            ui.request_repaint();
        }
        let mut scene = board_scene(&self.board, &self.goal(), sliding, size, style::theme(ui));
        scene.background = scene.background.faded(0);
        self.canvas.paint(ui, room, &scene);
    }

    /// Returns the window's title.
    pub fn show(&mut self, ui: &mut Ui, error: &mut Option<String>) -> String {
        if self.guide.advance() {
            ui.request_repaint();
        }
        self.play_on(ui);
        Panel::left("puzzle controls")
            .exact_size(310.0)
            .resizable(false)
            .show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| {
                    self.show_board(ui);
                    self.controls(ui, error);
                })
            });
        let (board, goal) = (&self.board, self.goal());
        let limits = || {
            Limits::new()
                .states(MAX_WATCHED_STATES)
                .memory(MAX_WATCHED_BYTES)
        };
        self.watch.show(
            ui,
            |textbook| Watched::puzzle(board, &goal, textbook, limits()),
            short_name,
            |ui, lane| {
                let path = lane.watched.path_at(lane.position);
                self.canvas.paint(
                    ui,
                    lane.room,
                    &tree_scene(
                        lane.watched,
                        lane.position,
                        path,
                        lane.room.size().into(),
                        style::theme(ui),
                    ),
                );
            },
        );
        self.guide
            .status()
            .filter(|_| !matches!(self.guide, Guide::Proving(_)))
            .unwrap_or_else(|| self.watch.status())
    }
}

/// The tiles if they are few enough, and otherwise where the blank is.
fn short_name(board: &Board) -> String {
    let cols = board.size().cols();
    match board.size().cells() {
        ..=10 => board.to_string().replace(' ', "").replace('0', "_"),
        11..=16 => board.to_string(),
        _ => format!("blank at {},{}", board.blank() / cols, board.blank() % cols),
    }
}
