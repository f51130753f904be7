//! Each search in a column of its own: the choice of algorithm, the result, the pane and the
//! explanation. Every part has a height that depends on the room alone, so that no text moves the
//! pane, and the panes of two searches have one size.

use std::rc::Rc;

use breadth_draw::{Point, Scene, summary};
use breadth_record::{Algorithm, Recording};
use eframe::egui::{Align, ComboBox, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::explain;
use super::view::SearchView;
use crate::widgets::{self, Canvas, Shape, Viewport, layout};

const GAP: f32 = 12.0;
/// In a narrower column, the algorithms are a list that drops down.
const WIDTH_FOR_BUTTONS: f32 = 520.0;
const LIST_WIDTH: f32 = 104.0;
/// In a narrower column, a result may need two lines.
const WIDTH_FOR_ONE_LINE: f32 = 700.0;
const RESULT_LINE_HEIGHT: f32 = 19.0;
const RESULT_TEXT_SIZE: f32 = 16.0;
/// On a small screen the result stands beside the list, on up to three lines.
const SMALL_HEADER_HEIGHT: f32 = 49.0;
const SMALL_RESULT_TEXT_SIZE: f32 = 14.0;
/// Nothing could be seen in a smaller pane.
const LEAST_PANE_SIDE: f32 = 40.0;

/// One search, and where to draw it.
pub struct Pane<'a, S> {
    /// 0 for the first one.
    pub index: usize,
    pub recording: &'a Recording<'static, S>,
    pub position: f64,
    pub room: Rect,
    pub viewport: &'a mut Viewport,
    canvas: &'a mut Canvas,
}

impl<S> Pane<'_, S> {
    /// The size for its scene.
    pub fn size(&self) -> Point {
        self.room.size().into()
    }

    pub fn paint(&mut self, ui: &Ui, scene: impl Into<Rc<Scene>>) {
        self.canvas.paint(ui, self.room, scene);
    }
}

impl<S: Clone + PartialEq> SearchView<S> {
    pub(super) fn show_columns(
        &mut self,
        ui: &mut Ui,
        name: &dyn Fn(&S) -> String,
        draw: &mut dyn FnMut(&mut Ui, Pane<S>),
    ) {
        let is_wide = Shape::of(ui) == Shape::Wide;
        let columns = divide(ui, self.recordings.len());
        for (index, column) in columns.into_iter().enumerate() {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(index).max_rect(column));
            ui.shrink_clip_rect(column.expand(2.0));
            let mut room = if is_wide {
                self.wide_header(ui, index, column)
            } else {
                self.small_header(ui, index, column)
            };

            let recording = &self.recordings[index];
            let position = self.playback.position();
            if is_wide && self.explains {
                let top = room.bottom() - explain::height(room.size());
                let (above, below) = room.split_top_bottom_at_y(top);
                explain::under_pane(ui, below.with_min_y(top + 4.0), recording, position, name);
                room = above;
            }
            if room.size().min_elem() >= LEAST_PANE_SIDE {
                let pane = Pane {
                    index,
                    recording,
                    position,
                    room: Rect::from_min_size(room.min.round(), room.size().floor()),
                    viewport: &mut self.viewport,
                    canvas: &mut self.canvases[index],
                };
                draw(ui, pane);
            }
        }
    }

    /// Returns the room below it.
    fn wide_header(&mut self, ui: &mut Ui, index: usize, column: Rect) -> Rect {
        let row_height = ui.spacing().interact_size.y;
        let (row, rest) = column.split_top_bottom_at_y(column.top() + row_height);
        let in_row = &mut row_in(ui, row);
        if column.width() >= WIDTH_FOR_BUTTONS {
            let with_name = |&algorithm: &Algorithm| (algorithm, algorithm.name());
            for (algorithm, name) in self.offered.iter().map(with_name) {
                widgets::option(in_row, &mut self.chosen[index], algorithm, name);
            }
        } else {
            self.algorithm_list(in_row, index);
        }
        if index + 1 == self.recordings.len() {
            layout::right_aligned(in_row, "zoom", |ui| self.viewport.buttons(ui));
        }

        let lines = if column.width() >= WIDTH_FOR_ONE_LINE {
            1.0
        } else {
            2.0
        };
        let (result, rest) =
            rest.split_top_bottom_at_y(rest.top() + lines * RESULT_LINE_HEIGHT + 10.0);
        self.result(ui, index, result, RESULT_TEXT_SIZE);
        rest
    }

    /// Returns the room below it.
    fn small_header(&mut self, ui: &mut Ui, index: usize, column: Rect) -> Rect {
        let (row, rest) = column.split_top_bottom_at_y(column.top() + SMALL_HEADER_HEIGHT);
        let (list, result) = row.split_left_right_at_x(row.left() + LIST_WIDTH + 8.0);
        self.algorithm_list(&mut row_in(ui, list), index);
        self.result(ui, index, result, SMALL_RESULT_TEXT_SIZE);
        rest
    }

    fn algorithm_list(&mut self, ui: &mut Ui, index: usize) {
        let chosen = &mut self.chosen[index];
        let list = ComboBox::from_id_salt("algorithm")
            .selected_text(chosen.name())
            .width(LIST_WIDTH)
            .height(f32::INFINITY)
            .truncate();
        let shown = list.show_ui(ui, |ui| {
            for &algorithm in self.offered {
                ui.selectable_value(chosen, algorithm, algorithm.name());
            }
        });
        shown.response.accessible_name("Algorithm");
    }

    fn result(&self, ui: &mut Ui, index: usize, room: Rect, text_size: f32) {
        let text = summary(&self.recordings[index], self.playback.position());
        widgets::text_box(ui, room, &text, text_size);
    }
}

fn row_in(ui: &mut Ui, room: Rect) -> Ui {
    let layout = Layout::left_to_right(Align::Center);
    ui.new_child(UiBuilder::new().max_rect(room).layout(layout))
}

/// The stage in `count` equal parts: above each other on a tall screen, and else side by side.
fn divide(ui: &Ui, count: usize) -> Vec<Rect> {
    let whole = ui.max_rect();
    let is_stacked = Shape::of(ui) == Shape::Tall && whole.width() < 2.0 * whole.height();
    let along = if is_stacked { Vec2::DOWN } else { Vec2::RIGHT };
    let pitch = ((whole.size().dot(along) + GAP) / count as f32).floor();
    let size = if is_stacked {
        vec2(whole.width(), pitch - GAP)
    } else {
        vec2(pitch - GAP, whole.height())
    };
    let part = |index| Rect::from_min_size(whole.min + along * pitch * index as f32, size);
    (0..count).map(part).collect()
}
