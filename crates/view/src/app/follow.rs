//! Keeping the address and the tab in step, both ways.

use eframe::egui::Context;

use super::App;
use crate::address::Query;
use crate::launch::Mode;
use crate::platform::Entry;
use crate::tab::Tab;
use crate::widgets;

/// Safari allows a page 100 changes of its address in 30 seconds.
const SECONDS_BETWEEN_CHANGES: f64 = 0.35;
/// In bytes before escaping, which can triple them. Firefox takes addresses of up to 1 MiB.
const MAX_QUERY_SIZE: usize = 300_000;
/// The key that stands in for a subject that does not fit.
const TOO_LARGE: &str = "too-large";

#[derive(Default)]
pub struct Follower {
    /// The tab's state in the last frame.
    seen: Query,
    /// The state that the address bar stands for, which the user may have spelt another way.
    written: Query,
    /// The time before which the address is not changed again.
    rests_until: f64,
}

impl App {
    /// The state of the tab.
    pub(super) fn query(&mut self) -> Query {
        let mut query = self.query_of_mode();
        self.tab().write_address(&mut query);
        query
    }

    fn query_of_mode(&self) -> Query {
        let mut query = Query::default();
        query.add("mode", self.mode.name().to_lowercase());
        query
    }

    /// Shows what the address bar already says.
    pub(super) fn go_to(&mut self, query: Query) {
        self.follow_link(query);
        self.tab().forget_history();
        self.follower.written = self.follower.seen.clone();
    }

    /// Shows what `query` describes, and says what is wrong with it.
    pub(super) fn follow_link(&mut self, mut query: Query) {
        let shown = Mode::of(&mut query);
        self.switch_to(shown);
        self.tab().read_address(&mut query);
        // Brick's settings may come with any tab.
        if shown != Mode::Brick && Mode::Brick.is_implied_by(&query) {
            self.brick.read_address(&mut query);
        }
        if query.take(TOO_LARGE, |_| Ok(())).is_some() {
            query
                .complain("What was shown here was too large for an address. Open its file again.");
        }

        self.follower.seen = self.query();
        self.shared.notices.clear();
        if let Some(note) = query.note.take() {
            self.shared.notices.note(note);
        }
        let problems = query.into_problems();
        if !problems.is_empty() {
            self.shared.notices.error(problems.join("\n"));
        }
    }

    /// Brings the address up to date, unless the user is in the middle of a change.
    pub(super) fn follow_tab(&mut self, context: &Context) {
        if context.input(|input| input.pointer.any_down()) {
            return;
        }
        let query = self.query();
        if !query.has_subject_of(&self.follower.seen) {
            // It was about what is no longer there.
            self.shared.notices.clear_old();
        }
        self.follower.seen = query;
        if self.follower.seen == self.follower.written {
            return;
        }

        let now = widgets::now(context);
        if now < self.follower.rests_until {
            context.request_repaint_after_secs((self.follower.rests_until - now) as f32);
            return;
        }
        let entry = if self.follower.seen.has_subject_of(&self.follower.written) {
            Entry::Same
        } else {
            Entry::New
        };
        let address = as_address(&self.follower.seen).unwrap_or_else(|| {
            let mut stand_in = self.query_of_mode();
            stand_in.add(TOO_LARGE, "");
            stand_in.to_string()
        });
        self.host.set_address(&address, entry);
        self.follower.written = self.follower.seen.clone();
        self.follower.rests_until = now + SECONDS_BETWEEN_CHANGES;
    }
}

/// `None` if it is too large for a browser.
pub fn as_address(query: &Query) -> Option<String> {
    (query.size() <= MAX_QUERY_SIZE).then(|| query.to_string())
}
