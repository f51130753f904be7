//! The graph as a text that can be edited. The picture follows each key.

use breadth_draw::graph::sketch::Sketch;
use eframe::egui::{Label, RichText, ScrollArea, TextEdit, TextStyle, Ui};

use super::draft::Draft;
use super::text;
use crate::widgets::{self, keys};

const ROWS: usize = 5;
const MAX_HEIGHT: f32 = 170.0;
const HOW_TO_WRITE: &str = "An edge a line: A - B, or A -> B, or with a weight A - B: 5.";

#[derive(Default)]
pub struct EdgeList {
    text: String,
    /// The revision of the draft that the text stands for.
    revision: Option<u64>,
    /// Why the text is not the graph that is shown.
    error: Option<String>,
    /// What was guessed in reading it.
    notes: Vec<String>,
}

impl EdgeList {
    pub fn show(&mut self, ui: &mut Ui, draft: &mut Draft) {
        if self.revision != Some(draft.revision()) {
            *self = Self {
                text: text::write(draft.sketch()),
                revision: Some(draft.revision()),
                ..Self::default()
            };
        }
        widgets::help(ui, HOW_TO_WRITE);
        // One character more than is read, so that a text which was cut is refused.
        let field = TextEdit::multiline(&mut self.text)
            .font(TextStyle::Monospace)
            .char_limit(text::MAX_BYTES + 1)
            .desired_rows(ROWS)
            .desired_width(f32::INFINITY);
        let area = ScrollArea::vertical()
            .id_salt("edges")
            .max_height(MAX_HEIGHT);
        let area = area.min_scrolled_height(MAX_HEIGHT);
        let field = area.show(ui, |ui| ui.add(field)).inner;
        let field = field.accessible_name("Edge list");
        if field.gained_focus() {
            draft.end_typing();
        }
        if field.changed() {
            self.read_into(draft);
        }

        if let Some(error) = &self.error {
            let colour = ui.visuals().error_fg_color;
            ui.add(Label::new(RichText::new(error).monospace().color(colour)).wrap());
            if field.lost_focus() {
                keys::announce(ui, error);
            }
        }
        for note in &self.notes {
            widgets::help(ui, note);
        }
    }

    fn read_into(&mut self, draft: &mut Draft) {
        self.notes.clear();
        self.error = None;
        match text::read(self.text.as_bytes()) {
            Ok(reading) => {
                let sketch = in_place_of(draft.before_typing(), reading.sketch);
                draft.replace_by_typing(sketch);
                self.revision = Some(draft.revision());
                self.notes = reading.notes;
            }
            Err(error) => self.error = Some(error),
        }
    }
}

/// Gives `typed` what a text does not say: the positions and the ends of `earlier`.
fn in_place_of(earlier: &Sketch, mut typed: Sketch) -> Sketch {
    let namesake = |node: usize| typed.find(&earlier.nodes().get(node)?.name);
    let start = namesake(earlier.start);
    let goal = earlier.goal.and_then(namesake);
    typed.start = start.unwrap_or(typed.start);
    typed.goal = goal.or(typed.goal);
    if typed.edges().is_empty() {
        typed.is_directed = earlier.is_directed;
    }
    typed.place_like(earlier);
    typed
}
