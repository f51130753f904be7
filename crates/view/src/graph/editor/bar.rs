//! The bar that is shown while a node or an edge is chosen: its name or its weight,
//! and what can be done with it.

use breadth_draw::graph::sketch::Sketch;
use breadth_graph::Weight;
use eframe::egui::text::CCursorRange;
use eframe::egui::{
    Align2, Area, Button, Frame, Id, Key, Label, RichText, Shadow, TextEdit, Ui, vec2,
};

use super::action::{Action, refusal};
use super::{Item, Picture};
use crate::graph::draft::Draft;
use crate::widgets::{Shape, keys};

/// How far above the picture the bar begins: beside the result, or over a small screen's header.
const RISE_WHEN_WIDE: f32 = 28.0;
const RISE_WHEN_SMALL: f32 = 51.0;
const WIDTH_BESIDE_HEADER: f32 = 480.0;
const MARGIN: i8 = 3;
const FIELD_WIDTH: f32 = 92.0;
const PROBLEM_WIDTH: f32 = 240.0;
/// One more than a name may have, so that a text which was cut is refused.
const MAX_CHARACTERS: usize = Sketch::MAX_NAME_CHARACTERS + 1;

#[derive(Default)]
pub struct Bar {
    /// What the field was last filled for.
    item: Option<Item>,
    text: String,
    /// Why the text was not taken.
    problem: Option<String>,
    wants_focus: bool,
}

impl Bar {
    pub fn focus_field(&mut self) {
        self.wants_focus = true;
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        item: Item,
        picture: &Picture,
        draft: &mut Draft,
    ) -> Option<Action> {
        let is_node = matches!(item, Item::Node(_));
        let id = Id::unique(("graph bar", is_node, draft.sketch().is_directed));
        above(ui, picture, id, |ui| {
            self.contents(ui, item, picture, draft)
        })
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        item: Item,
        picture: &Picture,
        draft: &mut Draft,
    ) -> Option<Action> {
        let row = ui.horizontal(|ui| {
            self.field(ui, item, picture, draft);
            buttons(ui, item, draft.sketch())
        });
        if let Some(problem) = &self.problem {
            ui.set_max_width(row.response.rect.width().max(PROBLEM_WIDTH));
            let text = RichText::new(problem).color(ui.visuals().error_fg_color);
            ui.add(Label::new(text.small()).wrap());
        }
        row.inner
    }

    fn field(&mut self, ui: &mut Ui, item: Item, picture: &Picture, draft: &mut Draft) {
        let id = Id::unique("graph bar field");
        let is_typing = ui.memory(|memory| memory.has_focus(id));
        if self.item.replace(item) != Some(item) {
            self.problem = None;
            self.text = text_of(item, draft.sketch());
        } else if !is_typing && self.problem.is_none() {
            self.text = text_of(item, draft.sketch());
        }
        let name = match item {
            Item::Node(_) => "Name",
            Item::Edge(_) => "Weight",
        };
        let field = TextEdit::singleline(&mut self.text)
            .id(id)
            .hint_text(name)
            .char_limit(MAX_CHARACTERS)
            .desired_width(FIELD_WIDTH)
            .min_size(vec2(0.0, ui.spacing().interact_size.y))
            .align(Align2::LEFT_CENTER);
        let mut output = field.show(ui);
        let field = output.response.response.clone().accessible_name(name);

        let takes_focus = std::mem::take(&mut self.wants_focus);
        if takes_focus {
            field.request_focus();
        }
        if takes_focus || field.gained_focus() {
            draft.end_typing();
            let all = CCursorRange::select_all(&output.galley);
            output.state.cursor.set_char_range(Some(all));
            output.state.store(ui, id);
        }
        if field.changed() {
            self.take_text(item, draft);
            ui.request_repaint();
        }
        if field.lost_focus() {
            keys::announce(ui, self.problem.as_deref().unwrap_or("Done."));
            if ui.input(|input| input.key_pressed(Key::Enter)) {
                picture.surface.response.request_focus();
            }
        }
    }

    /// A text that cannot be taken leaves the graph as it was before the typing.
    fn take_text(&mut self, item: Item, draft: &mut Draft) {
        let mut sketch = draft.before_typing().clone();
        let text = self.text.trim();
        let taken = match item {
            Item::Node(node) => rename(&mut sketch, node, text),
            Item::Edge(edge) => weigh(&mut sketch, edge, text),
        };
        self.problem = taken.err();
        draft.replace_by_typing(sketch);
    }
}

/// Takes the bar's place while the other end of a new edge is being chosen.
pub fn ask_for_other_end(ui: &Ui, picture: &Picture) -> Option<Action> {
    above(ui, picture, Id::unique("graph join bar"), |ui| {
        let row = ui.horizontal(|ui| {
            ui.label("Choose the other end.");
            ui.button("Cancel").clicked()
        });
        row.inner.then_some(Action::Choose(None))
    })
}

/// Shows `contents` above the picture, where they hide no node. An area keeps its size, so each
/// kind of bar needs an `id` of its own.
fn above<R>(ui: &Ui, picture: &Picture, id: Id, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let room = picture.surface.response.rect;
    let rise = match Shape::of(ui) {
        Shape::Wide => RISE_WHEN_WIDE,
        Shape::Tall | Shape::Low => RISE_WHEN_SMALL,
    };
    let area = Area::new(id)
        .pivot(Align2::RIGHT_TOP)
        .fixed_pos(room.right_top() - vec2(0.0, rise))
        .fade_in(false);
    let frame = Frame::popup(ui.style())
        .inner_margin(MARGIN)
        .shadow(Shadow::NONE);
    let widened = |ui: &mut Ui| {
        // Over a narrow picture it covers the whole header, or it would cut a control in two.
        if room.width() < WIDTH_BESIDE_HEADER {
            ui.set_min_width(room.width() - 2.0 * f32::from(MARGIN));
        }
        contents(ui)
    };
    area.show(ui, |ui| frame.show(ui, widened).inner).inner
}

fn text_of(item: Item, sketch: &Sketch) -> String {
    match item {
        Item::Node(node) => sketch.nodes()[node].name.clone(),
        Item::Edge(edge) => {
            let weight = sketch.edges()[edge].weight;
            weight.map(|weight| weight.to_string()).unwrap_or_default()
        }
    }
}

fn rename(sketch: &mut Sketch, node: usize, name: &str) -> Result<(), String> {
    if name.is_empty() {
        return Err("A node needs a name.".into());
    }
    if sketch.find(name).is_some_and(|other| other != node) {
        return Err("Another node has this name.".into());
    }
    sketch.rename_node(node, name).map_err(refusal)
}

fn weigh(sketch: &mut Sketch, edge: usize, text: &str) -> Result<(), String> {
    let weight = (!text.is_empty())
        .then(|| text.parse::<Weight>())
        .transpose();
    let weight = weight.map_err(|_| "A weight is a number from 0 up, such as 2.5.")?;
    sketch.set_weight(edge, weight);
    Ok(())
}

fn buttons(ui: &mut Ui, item: Item, sketch: &Sketch) -> Option<Action> {
    let mut offers = Vec::new();
    match item {
        Item::Node(node) => {
            let start = Button::new("Start").selected(sketch.start == node);
            let goal = Button::new("Goal").selected(sketch.goal == Some(node));
            offers.push((
                Button::new("Join"),
                "Join to another node",
                "J",
                Action::Join,
            ));
            offers.push((start, "Make it the start", "S", Action::MakeStart(node)));
            offers.push((goal, "Make it the goal", "G", Action::ToggleGoal(node)));
        }
        Item::Edge(edge) if sketch.is_directed => {
            offers.push((
                Button::new("Reverse"),
                "Reverse",
                "R",
                Action::Reverse(edge),
            ));
        }
        Item::Edge(_) => {}
    }
    offers.push((
        Button::new("Delete"),
        "Delete",
        "Delete",
        Action::Delete(item),
    ));

    let mut asked_for = None;
    for (button, name, key, action) in offers {
        let response = ui.add(button).accessible_name(name);
        if response.on_hover_text(format!("Key: {key}")).clicked() {
            asked_for = Some(action);
        }
    }
    asked_for
}
