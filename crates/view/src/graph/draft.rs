//! The graph as it is now, and as it was before each change.

use breadth_draw::graph::sketch::Sketch;
use eframe::egui::Ui;

use crate::history::History;

pub struct Draft {
    sketch: Sketch,
    history: History<Sketch>,
    /// Grows with each change, so that what was made of the graph can tell that it is stale.
    revision: u64,
    /// The graph from before the user began to type. One Undo takes back all of the typing.
    before_typing: Option<Sketch>,
}

impl Draft {
    pub fn new(sketch: Sketch) -> Self {
        Self {
            sketch,
            history: History::default(),
            revision: 0,
            before_typing: None,
        }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes a change that can be undone.
    pub fn replace(&mut self, sketch: Sketch) {
        self.end_typing();
        if sketch != self.sketch {
            let before = std::mem::replace(&mut self.sketch, sketch);
            self.history.record(before);
            self.revision += 1;
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        let mut sketch = self.sketch.clone();
        change(&mut sketch);
        self.replace(sketch);
    }

    /// What the text in a field is a change to.
    pub fn before_typing(&self) -> &Sketch {
        self.before_typing.as_ref().unwrap_or(&self.sketch)
    }

    /// Makes a change that is undone together with those since [`end_typing`](Self::end_typing).
    pub fn replace_by_typing(&mut self, sketch: Sketch) {
        if sketch == self.sketch {
            return;
        }
        let before = std::mem::replace(&mut self.sketch, sketch);
        if self.before_typing.is_none() {
            self.history.record(before.clone());
            self.before_typing = Some(before);
        }
        self.revision += 1;
    }

    pub fn end_typing(&mut self) {
        self.before_typing = None;
    }

    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Shows Undo and Redo.
    pub fn history_buttons(&mut self, ui: &mut Ui) {
        if self.history.buttons(ui, &mut self.sketch) {
            self.end_typing();
            self.revision += 1;
        }
    }

    /// Follows the keys for Undo and Redo.
    pub fn follow_keys(&mut self, ui: &Ui) {
        if self.history.follow_keys(ui, &mut self.sketch) {
            self.end_typing();
            self.revision += 1;
        }
    }
}
