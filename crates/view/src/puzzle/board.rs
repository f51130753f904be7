//! The board beside its goal, over the solver's buttons and what it says.

use breadth_draw::{Point, board_layout, board_scene};
use breadth_puzzle::{Board, Move};
use eframe::egui::{Align2, Button, Key, Panel, Rect, Response, Sense, TextStyle, Ui, Vec2, vec2};

use super::view::PuzzleView;
use crate::widgets::layout::{self, Page};
use crate::widgets::{self, Shape, keys, style};

const SLIDE_SECONDS: f64 = 0.12;
/// The goal's side, as a share of the board's.
const GOAL_SHARE: f32 = 0.42;
const GOAL_LABEL_HEIGHT: f32 = 20.0;
const STATUS_TEXT_SIZE: f32 = 14.0;
const OBSTACLE_TEXT_SIZE: f32 = 13.0;
/// For three lines.
const STATUS_HEIGHT: f32 = 50.0;
/// On a small screen, the board with its buttons takes this share of the room.
const PANEL_SHARE: f32 = 0.46;
const PANEL_WIDTH: f32 = 264.0;
/// Beside an open drawer it takes this much of the height, and hides the tree.
const LEAST_PANEL_HEIGHT: f32 = 230.0;

impl PuzzleView {
    /// On a small screen the board has a panel beside the tree, unless the code or a second tree
    /// needs its room.
    pub(super) fn board_panel(&mut self, ui: &mut Ui) {
        let page = layout::open_page(ui);
        let compares = self.search.algorithms().len() > 1;
        if page == Some(Page::Code) || page.is_none() && compares {
            return;
        }
        let room = ui.available_size();
        let panel = match (Shape::of(ui), page) {
            (Shape::Low, None) => Panel::left("board beside").exact_size(PANEL_WIDTH),
            (Shape::Low, Some(_)) => Panel::left("board beside").exact_size(room.x),
            (_, None) => {
                Panel::top("board above").exact_size((room.y * PANEL_SHARE).max(LEAST_PANEL_HEIGHT))
            }
            (_, Some(_)) => Panel::top("board above").exact_size(room.y),
        };
        let frame = layout::bar_frame(ui);
        panel.frame(frame).resizable(false).show(ui, |ui| {
            let below = ui.spacing().interact_size.y + STATUS_HEIGHT;
            let gaps = 2.0 * ui.spacing().item_spacing.y;
            self.board_and_solver(ui, ui.available_height() - below - gaps);
        });
    }

    pub(super) fn board_and_solver(&mut self, ui: &mut Ui, max_side: f32) {
        let width = ui.available_width();
        let side = (width / (1.0 + GOAL_SHARE)).min(max_side).max(1.0).floor();
        let (_, row) = ui.allocate_space(vec2(width, side));
        let both = Rect::from_center_size(row.center(), vec2(side * (1.0 + GOAL_SHARE), side));
        let (board, beside) = both.split_left_right_at_x(both.left() + side);
        self.show_board(ui, board);
        self.show_goal(ui, beside);

        // Why there is nothing to solve takes longer to say, and gets the buttons' room too.
        if let Some(obstacle) = self.obstacle() {
            let buttons = ui.spacing().interact_size.y + ui.spacing().item_spacing.y;
            let (_, room) = ui.allocate_space(vec2(width, buttons + STATUS_HEIGHT));
            return widgets::text_box(ui, room, &obstacle, OBSTACLE_TEXT_SIZE);
        }
        ui.horizontal(|ui| self.solver_buttons(ui));
        let (_, status) = ui.allocate_space(vec2(width, STATUS_HEIGHT));
        widgets::text_box(ui, status, &self.status(), STATUS_TEXT_SIZE);
    }

    fn show_board(&mut self, ui: &Ui, room: Rect) {
        let response = ui.interact(room, ui.scope_id().with("board"), Sense::click());
        widgets::label_as_image(&response, "The board");
        keys::take_arrows(&response);
        keys::focus_on_request(ui, &response);
        let now = widgets::now(ui);
        let wanted = self.wanted_moves(&response);
        for &step in &wanted {
            if self.game.slide(step) {
                self.stop();
                self.sliding = Some((step, now));
            }
        }
        if response.has_focus() && (response.gained_focus() || !wanted.is_empty()) {
            keys::announce(ui, &in_words(&self.game.board));
        }

        let sliding = self.slide_under_way(now);
        if sliding.is_some() {
            ui.request_repaint();
        }
        let board = self.game.board.clone();
        self.paint_board(ui, room, &board, sliding);
    }

    /// For a click on a tile, or for an arrow, which points the way that a tile is to slide.
    fn wanted_moves(&self, board: &Response) -> Vec<Move> {
        let cells = board_layout(&self.game.board, board.rect.size().into());
        if board.clicked()
            && let Some(pointer) = board.interact_pointer_pos()
            && let Some((row, col)) = cells.cell_at((pointer - board.rect.min).into())
        {
            return self.game.moves_to(row as usize, col as usize);
        }
        let move_of = |(arrow, _)| match arrow {
            Key::ArrowUp => Move::Down,
            Key::ArrowDown => Move::Up,
            Key::ArrowLeft => Move::Right,
            _ => Move::Left,
        };
        let presses = keys::presses_on(board, &keys::ARROWS);
        presses.into_iter().map(move_of).collect()
    }

    /// The latest move and the part of its way that its tile has gone, until it arrives.
    fn slide_under_way(&self, now: f64) -> Option<(Move, f32)> {
        let (step, began) = self.sliding?;
        let part = ((now - began) / SLIDE_SECONDS) as f32;
        (part < 1.0).then_some((step, part))
    }

    fn show_goal(&mut self, ui: &Ui, beside: Rect) {
        let top = beside.center().y - (beside.width() - GOAL_LABEL_HEIGHT) / 2.0;
        let room = Rect::from_min_size([beside.left(), top].into(), Vec2::splat(beside.width()));
        let font = TextStyle::Small.resolve(ui.style());
        let colour = ui.visuals().text_color();
        let painter = ui.painter();
        painter.text(
            room.center_top(),
            Align2::CENTER_BOTTOM,
            "Goal",
            font,
            colour,
        );

        let goal = self.goal_board();
        let response = ui.interact(room, ui.scope_id().with("goal"), Sense::hover());
        widgets::label_as_image(&response, &format!("The goal. {}", in_words(&goal)));
        self.paint_board(ui, room, &goal, None);
    }

    fn paint_board(&mut self, ui: &Ui, room: Rect, board: &Board, sliding: Option<(Move, f32)>) {
        let size = Point::from(room.size());
        let mut scene = board_scene(board, &self.goal_board(), sliding, size, style::theme(ui));
        // The panel shows through around the board.
        scene.background = scene.background.faded(0);
        self.canvas.paint(ui, room, scene);
    }

    /// One button stops whatever is under way, so that no button comes or goes.
    fn solver_buttons(&mut self, ui: &mut Ui) {
        let width = layout::equal_width(ui, 3);
        let mut button = |name: &str, is_enabled| {
            let button = widgets::centred(Button::new(name), vec2(width, 0.0));
            ui.add_enabled(is_enabled, button).clicked()
        };
        let wants_hint = button("Hint", self.can_solve());
        let wants_play = button("Solve", self.can_solve());
        let is_busy = self.solving.is_some() || self.playing.is_some();
        if button("Cancel", is_busy) {
            self.stop();
        }
        if wants_hint || wants_play {
            self.ask_solver(ui);
            // A whole move is due at once.
            self.playing = wants_play.then_some(1.0);
            self.announce_hint(ui);
            ui.request_repaint();
        }
    }

    pub(super) fn announce_hint(&self, ui: &Ui) {
        if let Some(step) = self.game.hint() {
            keys::announce(ui, &in_tiles(&self.game.board, step));
        }
    }

    fn status(&self) -> String {
        if let Some(solving) = &self.solving {
            return solving.progress.clone();
        }
        let hint = self.game.hint().filter(|_| self.can_solve());
        match (self.verdict(), hint) {
            (Some(verdict), Some(step)) => {
                format!("{verdict}\n{}", in_tiles(&self.game.board, step))
            }
            (Some(verdict), None) => verdict,
            (None, _) => "Press a tile to slide it. Blue tiles are at home.".into(),
        }
    }
}

/// A move is the blank's, but people slide the tile, which goes the opposite way.
fn in_tiles(board: &Board, step: Move) -> String {
    let mut after = board.clone();
    after.slide(step);
    let tile = board.tiles()[after.blank()];
    let way = match step.opposite() {
        Move::Up => "up ↑",
        Move::Left => "left ←",
        Move::Right => "right →",
        Move::Down => "down ↓",
    };
    format!("Next: slide {tile} {way}")
}

/// The rows, for a screen reader.
fn in_words(board: &Board) -> String {
    let word_of = |&tile: &u16| match tile {
        0 => "blank".into(),
        _ => tile.to_string(),
    };
    let row_of = |tiles: &[u16]| tiles.iter().map(word_of).collect::<Vec<_>>().join(" ");
    let rows: Vec<String> = board
        .tiles()
        .chunks(board.size().cols())
        .map(row_of)
        .collect();
    rows.join("; ")
}
