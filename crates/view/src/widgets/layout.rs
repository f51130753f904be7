//! How a tab divides the room that there is.
//!
//! A wide window shows the controls beside the stage. A smaller one has them in a drawer, which
//! buttons in the bottom bar open and close.

use eframe::egui::{Button, CentralPanel, Context, Frame, Id, Panel, ScrollArea, Ui, Vec2, vec2};

use super::controls::centred;
use super::{keys, style};

/// The least size that has room for everything at once.
const WIDE: Vec2 = vec2(900.0, 560.0);
const LEAST_LOW_WIDTH: f32 = 560.0;
/// The controls of a wide window take this share of it, within these bounds.
const CONTROLS_SHARE: f32 = 0.2;
const CONTROLS_WIDTHS: [f32; 2] = [292.0, 380.0];
/// A drawer takes this share of the height or of the width.
const DRAWER_SHARE: f32 = 0.4;
const LEAST_DRAWER_WIDTH: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Wide,
    /// Such as a phone held upright. The drawer is at the bottom.
    Tall,
    /// Such as a phone on its side. The drawer is on the right.
    Low,
}

impl Shape {
    pub fn of(context: &Context) -> Self {
        let size = context.content_rect().size();
        if size.x >= WIDE.x && size.y >= WIDE.y {
            Self::Wide
        } else if size.y < WIDE.y && size.x >= LEAST_LOW_WIDTH {
            Self::Low
        } else {
            Self::Tall
        }
    }
}

/// What the drawer can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Code,
    Controls,
}

/// The parts of a tab beside its stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Controls,
    /// It runs along the bottom.
    Bar,
}

/// Calls `show` for each part that is in sight.
pub fn panels(ui: &mut Ui, mut show: impl FnMut(&mut Ui, Part)) {
    let shape = Shape::of(ui);
    if shape == Shape::Wide {
        let [least, most] = CONTROLS_WIDTHS;
        let width = (ui.available_width() * CONTROLS_SHARE).clamp(least, most);
        let panel = Panel::left("controls").exact_size(width).resizable(false);
        panel.show(ui, |ui| {
            scrolled(ui, "controls", |ui| show(ui, Part::Controls))
        });
    }
    let bar = Panel::bottom("bottom bar").frame(bar_frame(ui));
    bar.show(ui, |ui| show(ui, Part::Bar));
    drawer(ui, Page::Controls, |ui| show(ui, Part::Controls));
}

/// The page of the drawer that is open. A wide window has no drawer.
pub fn open_page(context: &Context) -> Option<Page> {
    let page = context.data(|data| data.get_temp(Id::NULL)).flatten();
    page.filter(|_| Shape::of(context) != Shape::Wide)
}

/// Shows `contents` in the drawer, if `page` is open.
pub fn drawer(ui: &mut Ui, page: Page, contents: impl FnOnce(&mut Ui)) {
    if open_page(ui) != Some(page) {
        return;
    }
    let share = ui.content_rect().size() * DRAWER_SHARE;
    let panel = match Shape::of(ui) {
        Shape::Low => Panel::right("side drawer").exact_size(share.x.max(LEAST_DRAWER_WIDTH)),
        _ => Panel::bottom("drawer").exact_size(share.y),
    };
    let name = format!("{page:?}");
    let panel = panel.resizable(false);
    panel.show(ui, |ui| scrolled(ui, &name, contents));
}

/// A button that opens `page`, or closes it.
pub fn drawer_button(ui: &mut Ui, page: Page, width: f32) {
    let is_open = open_page(ui) == Some(page);
    let name = match page {
        Page::Code => "Code",
        Page::Controls => "Tools",
    };
    let button = Button::new(name).selected(is_open);
    if ui.add(centred(button, vec2(width, 0.0))).clicked() {
        let next = (!is_open).then_some(page);
        ui.data_mut(|data| data.insert_temp(Id::NULL, next));
    }
}

/// Scrolls where there is too little room, and keeps the control that Tab reaches in sight.
fn scrolled(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.show(ui, |ui| {
        ui.add_space(4.0);
        contents(ui);
        ui.add_space(4.0);
        if let Some(control) = keys::focused_control(ui)
            && control.gained_focus()
            && ui.min_rect().contains_rect(control.rect)
        {
            ui.scroll_to_rect(control.rect.expand(8.0), None);
        }
    });
}

/// The rest of the window, in the colour that lies behind a scene.
pub fn stage(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let background = style::colour(style::theme(ui).background);
    let margin = if Shape::of(ui) == Shape::Wide { 8 } else { 4 };
    let frame = Frame::new().inner_margin(margin).fill(background);
    CentralPanel::default().frame(frame).show(ui, contents);
}

/// The frame of a bar along an edge.
pub fn bar_frame(ui: &Ui) -> Frame {
    let margin = if Shape::of(ui) == Shape::Wide { 8 } else { 4 };
    Frame::side_top_panel(ui.style()).inner_margin(margin)
}

/// The width of each of `count` controls that fill the rest of a row.
pub fn equal_width(ui: &Ui, count: usize) -> f32 {
    let gaps = ui.spacing().item_spacing.x * (count - 1) as f32;
    ((ui.available_width() - gaps) / count as f32).floor()
}

/// Puts `contents` at the right end of a row, by their width in the frame before. A right-to-left
/// layout would make Tab run through them backwards.
pub fn right_aligned(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with(name);
    let known_width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.add_space((ui.available_width() - known_width).max(0.0).floor());
    let width = ui.scope(contents).response.rect.width();
    if (width - known_width).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.request_repaint();
    }
}
