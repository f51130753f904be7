//! Undo and redo.

use std::collections::VecDeque;

use eframe::egui::{Button, Key, Modifiers, Ui};

const MAX_UNDO: usize = 50;
const MAX_BYTES: u64 = 256 << 20;

/// The versions of something before and after the current one, the nearest first.
pub struct History<T> {
    earlier: VecDeque<T>,
    later: VecDeque<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            earlier: VecDeque::new(),
            later: VecDeque::new(),
        }
    }
}

impl<T> History<T> {
    /// A change was made to `before`.
    pub fn record(&mut self, before: T) {
        self.earlier.truncate(MAX_UNDO - 1);
        self.earlier.push_front(before);
        self.later.clear();
    }

    /// The same for something that may be large, of which fewer versions are kept.
    pub fn record_sized(&mut self, before: T, bytes: u64) {
        self.earlier.truncate((MAX_BYTES / bytes.max(1)) as usize);
        self.record(before);
    }

    /// Shows Undo and Redo. Says whether `current` changed.
    pub fn buttons(&mut self, ui: &mut Ui, current: &mut T) -> bool {
        let undo = ui.add_enabled(!self.earlier.is_empty(), Button::new("Undo"));
        let redo = ui.add_enabled(!self.later.is_empty(), Button::new("Redo"));
        let undoes = undo.on_hover_text("Key: Ctrl+Z").clicked();
        let redoes = redo.on_hover_text("Key: Ctrl+Y").clicked();
        self.travel(undoes, redoes, current)
    }

    /// Follows Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z. Says whether `current` changed.
    pub fn follow_keys(&mut self, ui: &Ui, current: &mut T) -> bool {
        // A text field has an undo of its own.
        if ui.text_edit_focused() {
            return false;
        }
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        // Ctrl+Z also matches with Shift, so it is asked for last.
        let redoes = pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || pressed(Modifiers::COMMAND, Key::Y);
        let undoes = pressed(Modifiers::COMMAND, Key::Z);
        self.travel(undoes, redoes, current)
    }

    fn travel(&mut self, undoes: bool, redoes: bool, current: &mut T) -> bool {
        let (from, to) = match (undoes, redoes) {
            (true, _) => (&mut self.earlier, &mut self.later),
            (_, true) => (&mut self.later, &mut self.earlier),
            _ => return false,
        };
        let Some(version) = from.pop_front() else {
            return false;
        };
        to.push_front(std::mem::replace(current, version));
        true
    }
}
