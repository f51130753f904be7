//! Changing the graph on its picture.
//!
//! The `pointer`, the `keyboard` and the `bar` of what is chosen all ask for an `action`, whose
//! result is put into `words` for a screen reader. New nodes get their `names` in turn.

mod action;
mod bar;
mod keyboard;
mod names;
mod pointer;
mod words;

use std::rc::Rc;

use breadth_draw::graph::sketch::{Figure, Highlight, Progress, Sketch};
use breadth_draw::{Camera, Framing, Point};
use eframe::egui::Ui;

use self::action::Action;
use self::bar::Bar;
use self::pointer::Hold;
use super::draft::Draft;
use crate::app::Notices;
use crate::widgets::{Surface, keys};

/// A node that the keys choose is brought this far into the room.
const REVEAL_MARGIN: f32 = 60.0;

/// A node or an edge, by its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Node(usize),
    Edge(usize),
}

/// The picture in a pane, as it was drawn in this frame.
pub struct Picture {
    pub surface: Surface,
    pub framing: Framing,
    pub figure: Rc<Figure>,
    pub progress: Progress,
}

#[derive(Default)]
pub struct Editor {
    chosen: Option<Item>,
    /// The node that was chosen last. The keys go on from it while an edge is chosen.
    last_node: Option<usize>,
    /// The node at which a new edge begins, while its other end is being chosen.
    joining: Option<usize>,
    hold: Option<Hold>,
    /// The index of the pane that was used last.
    pane: usize,
    bar: Bar,
    /// The revision of the draft that all these indices are about.
    revision: u64,
}

impl Editor {
    /// Forgets what is chosen if something else has changed the graph.
    pub fn catch_up(&mut self, draft: &Draft) {
        if self.revision != draft.revision() {
            *self = Self {
                revision: draft.revision(),
                ..Self::default()
            };
        }
    }

    /// The graph as it would be if the node that is being dragged were dropped.
    pub fn preview(&self, sketch: &Sketch) -> Option<Sketch> {
        let (node, position) = self.hold.as_ref()?.moved_node()?;
        let mut preview = sketch.clone();
        preview.move_node(node, position);
        Some(preview)
    }

    pub fn highlight(&self, figure: &Figure, surface: &Surface) -> Highlight {
        if let Some(ends) = self.hold.as_ref().and_then(Hold::new_edge) {
            return Highlight {
                node: Some(ends[1]),
                edge: None,
                new_edge: Some(ends.map(|end| figure.centre_of(end))),
            };
        }
        let mut highlight = Highlight::default();
        match self.chosen {
            Some(Item::Node(node)) => highlight.node = Some(node),
            Some(Item::Edge(edge)) => highlight.edge = Some(edge),
            None => {}
        }
        if let Some(from) = self.joining {
            let picture = &surface.response;
            let pointer = picture
                .hover_pos()
                .map(|at| Point::from(at - picture.rect.min));
            let by_keys = highlight.node.filter(|&node| node != from);
            let loose_end = by_keys.map(|node| figure.centre_of(node)).or(pointer);
            highlight.new_edge = loose_end.map(|end| [figure.centre_of(from), end]);
        }
        highlight
    }

    /// Follows the user on the `pictures`, and shows the bar of what is chosen.
    pub fn show(
        &mut self,
        ui: &Ui,
        pictures: &[Picture],
        draft: &mut Draft,
        camera: &mut Camera,
        notices: &mut Notices,
    ) {
        let is_used = |picture: &Picture| {
            !picture.surface.gestures.is_empty() || picture.surface.response.has_focus()
        };
        let used = pictures.iter().position(is_used);
        self.pane = used.unwrap_or(self.pane);
        let Some(picture) = pictures.get(self.pane).or(pictures.first()) else {
            return;
        };

        // The picture is out of date after one change, so a frame makes no second one.
        let mut action = self.follow_pointer(picture, camera);
        if action.is_none() && self.hold.is_none() {
            let chosen_before = self.chosen;
            action = self.follow_keys(ui, picture, draft.sketch());
            if let Some(Action::Choose(chosen @ Some(item))) = action
                && chosen != chosen_before
            {
                reveal(item, picture, camera);
            }
        }
        action = action.or(self.show_bar(ui, picture, draft));

        if let Some(action) = action {
            match self.perform(action, draft, &picture.progress) {
                Ok(result) => keys::announce(ui, &result),
                Err(refusal) => notices.note(refusal),
            }
        }
        if action.is_some() || !picture.surface.gestures.is_empty() {
            ui.request_repaint();
        }
        self.revision = draft.revision();
    }

    fn show_bar(&mut self, ui: &Ui, picture: &Picture, draft: &mut Draft) -> Option<Action> {
        if self.joining.is_some() {
            return bar::ask_for_other_end(ui, picture);
        }
        let action = self.bar.show(ui, self.chosen?, picture, draft)?;
        // On a phone the bar hides the result, which these two are pressed to see.
        if matches!(action, Action::MakeStart(_) | Action::ToggleGoal(_)) {
            self.chosen = None;
        }
        Some(action)
    }
}

fn reveal(item: Item, picture: &Picture, camera: &mut Camera) {
    let point = match item {
        Item::Node(node) => picture.figure.centre_of(node),
        Item::Edge(edge) => picture.figure.middle_of(edge),
    };
    let spot = picture.surface.placement.spot(point);
    camera.reveal(spot, REVEAL_MARGIN, &picture.framing);
}
