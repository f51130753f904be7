//! What the app needs from the desktop or the browser that it runs in.

use eframe::egui::{DroppedFileHandle, FocusDirection};

use crate::snapshot::Snapshot;

/// Where an address goes in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// Back leads to the address before it.
    New,
    /// It replaces the address before it.
    Same,
}

/// Whether a screen reader interrupts what it is saying.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    Result,
    Error,
}

/// No method waits for the user or for a file. Whatever comes of one later, including an error, is
/// sent to the [inbox](crate::inbox). The defaults suit a host that is not a page.
pub trait Host {
    fn set_title(&self, title: &str);

    /// Shows `query`, which begins with `?` or `#?`, in the address bar.
    fn set_address(&self, _query: &str, _entry: Entry) {}

    /// The link to give to others for `query`.
    fn link(&self, query: &str) -> String {
        query.into()
    }

    /// Tells a screen reader that does not get the live regions of AccessKit.
    fn announce(&self, _text: &str, _urgency: Urgency) {}

    fn copy(&self, text: String);

    /// Offers to save the picture as a PNG under this name. It fails if that cannot be drawn.
    fn save_picture(&self, name: &str, picture: Snapshot) -> Result<(), String>;

    /// Lets the user choose a file, and reads it.
    fn choose_file(&self);

    fn read_dropped(&self, file: DroppedFileHandle);

    fn can_drop(&self) -> bool;

    /// Whether the main pointer is a finger.
    fn is_touch(&self) -> bool {
        false
    }

    fn load_preferences(&self) -> Option<String>;

    /// Does nothing where nothing can be stored.
    fn store_preferences(&self, text: &str);

    /// Whether there are controls around the app, which Tab has to reach.
    fn is_embedded(&self) -> bool {
        false
    }

    /// Tab or Shift+Tab has passed the last control of an embedded app.
    fn pass_focus_on(&self, _direction: FocusDirection) {}
}
