//! Who gets a key, and what a screen reader is told.
//!
//! | Key | Goes to |
//! |---|---|
//! | Any, while a text field has the focus | The field |
//! | Tab, Shift+Tab | The next control, and after the last one out of the page's canvas |
//! | Enter | The control that has the focus |
//! | Arrows | The slider or picture that has the focus, or else the tab. They never move the focus |
//! | Space, letters | The tab, wherever the focus is |

use eframe::egui::{
    Context, Event, FocusDirection, Id, Key, LayerId, Modifiers, Order, Popup, Rect, Response,
    Sense, Stroke, StrokeKind, Ui, Vec2,
};

use super::style;

pub const ARROWS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowRight,
    Key::ArrowDown,
    Key::ArrowLeft,
];

/// Whether Space was pressed in this frame.
#[derive(Clone, Copy, Default)]
struct Space(bool);

/// The last control that had the focus and uses the arrows.
#[derive(Clone, Copy)]
struct ArrowsOwner(Id);

/// Whether a menu or a list was open when this frame began.
#[derive(Clone, Copy)]
struct MenuOpen(bool);

#[derive(Clone, Default)]
struct Announcement(String);

/// Takes from egui the keys that it would use otherwise.
pub fn begin_frame(ui: &Ui) {
    let mut space = Space(false);
    if !ui.text_edit_focused() {
        space.0 = ui.input(|input| input.events.iter().any(is_new_space));
        // It would press the button that has the focus.
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space));
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, space));
    let menu = MenuOpen(Popup::is_any_open(ui));
    ui.data_mut(|data| data.insert_temp(Id::NULL, menu));

    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    if ARROWS.into_iter().any(is_pressed) && !is_pressed(Key::Tab) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
}

fn is_new_space(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { key: Key::Space, pressed: true, repeat: false, modifiers, .. }
            if is_plain(*modifiers)
    )
}

/// The way that one of the [`ARROWS`] points.
pub fn direction_of(arrow: Key) -> Vec2 {
    match arrow {
        Key::ArrowUp => Vec2::UP,
        Key::ArrowDown => Vec2::DOWN,
        Key::ArrowLeft => Vec2::LEFT,
        _ => Vec2::RIGHT,
    }
}

/// With any other modifier than Shift, a key is the browser's or the system's.
pub fn is_plain(modifiers: Modifiers) -> bool {
    !(modifiers.alt || modifiers.ctrl || modifiers.command)
}

/// Whether `key` was pressed for the tab.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    if key == Key::Space {
        let space: Option<Space> = ui.data(|data| data.get_temp(Id::NULL));
        return space.unwrap_or_default().0;
    }
    is_for_the_tab(ui, key) && !presses(ui, &[key]).is_empty()
}

pub fn is_for_the_tab(context: &Context, key: Key) -> bool {
    let owner: Option<ArrowsOwner> = context.data(|data| data.get_temp(Id::NULL));
    let has_focus = |owner: ArrowsOwner| context.memory(|memory| memory.has_focus(owner.0));
    let is_taken = ARROWS.contains(&key) && owner.is_some_and(has_focus);
    !is_taken && !context.text_edit_focused()
}

/// A press in this frame then closes the menu, and is meant for nothing under it.
pub fn was_menu_open(context: &Context) -> bool {
    let menu = context.data(|data| data.get_temp(Id::NULL));
    matches!(menu, Some(MenuOpen(true)))
}

/// P goes straight to the picture that can be edited, past all the controls before it.
pub fn focus_on_request(ui: &Ui, picture: &Response) {
    if pressed(ui, Key::P) {
        picture.request_focus();
        ui.request_repaint();
    }
}

/// Gives the arrows to a control while it has the focus.
pub fn take_arrows(control: &Response) {
    if control.has_focus() {
        let owner = ArrowsOwner(control.id);
        control
            .ctx
            .data_mut(|data| data.insert_temp(Id::NULL, owner));
    }
}

/// This frame's presses of `keys` in order, if `control` has the focus. Each comes with whether
/// Shift was down.
pub fn presses_on(control: &Response, keys: &[Key]) -> Vec<(Key, bool)> {
    if control.has_focus() {
        presses(&control.ctx, keys)
    } else {
        Vec::new()
    }
}

fn presses(context: &Context, keys: &[Key]) -> Vec<(Key, bool)> {
    let press_of = |event: &Event| match *event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if keys.contains(&key) && is_plain(modifiers) => Some((key, modifiers.shift)),
        _ => None,
    };
    context.input(|input| input.events.iter().filter_map(press_of).collect())
}

pub fn focused_control(context: &Context) -> Option<Response> {
    let id = context.memory(|memory| memory.focused())?;
    context.read_response(id)
}

/// Draws a ring around the control that has the focus.
pub fn ring_the_focus(ui: &Ui) {
    let Some(control) = focused_control(ui) else {
        return;
    };
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("focus ring")));
    let stroke = Stroke::new(2.0, style::colour(style::theme(ui).ink));
    if control.interact_rect.is_positive() {
        painter.rect_stroke(control.interact_rect, 3.0, stroke, StrokeKind::Outside);
    }
}

/// The way in which the focus leaves the app, if it does. Call it after all controls.
///
/// egui moves the focus round in a circle. This puts a control that cannot be seen between the last
/// and the first, where Tab and Shift+Tab both arrive when they have passed all others.
pub fn focus_leaves(ui: &Ui) -> Option<FocusDirection> {
    let exit = ui.interact(Rect::ZERO, Id::unique("exit"), Sense::FOCUSABLE);
    if !exit.has_focus() {
        return None;
    }
    let direction = exit.focused_via();
    exit.surrender_focus();
    direction
}

/// Has a screen reader say `text`, after whatever else this frame has for it.
pub fn announce(context: &Context, text: &str) {
    context.data_mut(|data| {
        let Announcement(so_far) = data.get_temp_mut_or_default(Id::NULL);
        if !so_far.is_empty() {
            so_far.push_str(if so_far.ends_with('.') { " " } else { ". " });
        }
        so_far.push_str(text);
    });
}

pub fn take_announcement(context: &Context) -> Option<String> {
    let Announcement(text) = context.data_mut(|data| data.remove_temp(Id::NULL))?;
    (!text.is_empty()).then_some(text)
}
