//! What the app asks of each of its tabs, and what it gives them.

use eframe::egui::{Context, Ui};

use crate::address::Query;
use crate::app::Notices;
use crate::preferences::Preferences;
use crate::snapshot::Snapshot;

pub trait Tab {
    /// Fills the window below the app's own bar.
    fn show(&mut self, ui: &mut Ui, shared: &mut Shared);

    /// The result so far. It is the window's title, and a screen reader hears of each change.
    fn title(&self) -> String;

    /// Takes a file or a text that was opened, dropped or pasted, and returns a note if it had to
    /// guess. After an error nothing changed.
    fn open(&mut self, context: &Context, bytes: &[u8]) -> Result<Option<String>, String>;

    /// Adds the keys that describe what is shown. It is called in every frame.
    fn write_address(&self, query: &mut Query);

    /// Shows what `query` describes. A key that is missing or bad has its default.
    fn read_address(&mut self, query: &mut Query);

    /// What "Copy as text" copies.
    fn as_text(&self) -> Option<Text> {
        None
    }

    /// What "Save picture" saves.
    fn picture(&self) -> Option<Snapshot>;

    /// The browser went back or forward. Undo must not lead to where it came from.
    fn forget_history(&mut self) {}

    /// Another tab takes its place.
    fn leave(&mut self) {}
}

/// A tab's subject in a form that the window and the command line read.
pub struct Text {
    pub text: String,
    /// What the text cannot hold, as a sentence.
    pub caveat: Option<&'static str>,
}

/// The parts of the app that a tab may use.
#[derive(Default)]
pub struct Shared {
    pub notices: Notices,
    pub preferences: Preferences,
    /// Whether a file can be dropped on the window.
    pub can_drop: bool,
}

impl Shared {
    /// How to bring in something of one's own, such as "a maze".
    pub fn how_to_open(&self, what: &str) -> String {
        if self.can_drop {
            format!("Open, drop or paste {what} of your own.")
        } else {
            format!("Open or paste {what} of your own.")
        }
    }
}
