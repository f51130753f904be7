//! Taps from the keys, the mouse and a touch screen.

use breadth_brick::Action;
use eframe::egui::{Event, Key, PointerButton, Pos2, Rect, TouchPhase, Ui};

use crate::widgets::{is_uncovered, keys};

/// This frame's taps in order: keys, and presses in `room` on either side of `middle`. A key that
/// is held does not repeat.
pub fn taps(ui: &Ui, room: Rect, middle: f32) -> Vec<Action> {
    let events = ui.input(|input| input.events.clone());
    // The first finger also arrives as the pointer, and must not count twice.
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    let has_touch = events.iter().any(is_touch);
    let tap_at = |at: Pos2| {
        let side = if at.x < middle {
            Action::Left
        } else {
            Action::Right
        };
        is_uncovered(ui, room, at).then_some(side)
    };
    let tap_of = |event: &Event| match *event {
        Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        } if keys::is_for_the_tab(ui, key) => {
            // Alt with an arrow is the browser's Back, but some layouts type brackets with AltGr.
            let is_shortcut = keys::ARROWS.contains(&key) && !keys::is_plain(modifiers);
            // Other layouts have no bracket keys, so a key's position counts as well.
            let tap = tap_of_key(key).or(physical_key.and_then(tap_of_key));
            tap.filter(|_| !is_shortcut)
        }
        Event::Touch {
            pos,
            phase: TouchPhase::Start,
            ..
        } => tap_at(pos),
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            ..
        } if !has_touch => tap_at(pos),
        _ => None,
    };
    events.iter().filter_map(tap_of).collect()
}

fn tap_of_key(key: Key) -> Option<Action> {
    match key {
        Key::OpenBracket | Key::ArrowLeft => Some(Action::Left),
        Key::CloseBracket | Key::ArrowRight => Some(Action::Right),
        _ => None,
    }
}
