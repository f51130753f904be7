//! Taps from the keys, the mouse and a touch screen.

use breadth_brick::Action;
use eframe::egui::{Event, Key, PointerButton, Pos2, Rect, TouchPhase, Ui};

/// This frame's taps in order: keys, and presses in either half of `room`. A key that is held does
/// not repeat.
pub fn taps(ui: &Ui, room: Rect) -> Vec<Action> {
    let is_typing = ui.text_edit_focused();
    ui.input(|input| {
        // The first finger also arrives as the pointer, and must not count twice.
        let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
        let has_touch = input.events.iter().any(is_touch);
        let tap_of = |event: &Event| match *event {
            // Some keyboard layouts have no bracket keys, so a key's position counts as well.
            Event::Key {
                key,
                physical_key,
                pressed: true,
                repeat: false,
                ..
            } if !is_typing => tap_of_key(key).or(physical_key.and_then(tap_of_key)),
            Event::Touch {
                pos,
                phase: TouchPhase::Start,
                ..
            } => tap_at(pos, room),
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                ..
            } if !has_touch => tap_at(pos, room),
            _ => None,
        };
        input.events.iter().filter_map(tap_of).collect()
    })
}

fn tap_of_key(key: Key) -> Option<Action> {
    match key {
        Key::OpenBracket | Key::ArrowLeft => Some(Action::Left),
        Key::CloseBracket | Key::ArrowRight => Some(Action::Right),
        _ => None,
    }
}

fn tap_at(at: Pos2, room: Rect) -> Option<Action> {
    if !room.contains(at) {
        None
    } else if at.x < room.center().x {
        Some(Action::Left)
    } else {
        Some(Action::Right)
    }
}
