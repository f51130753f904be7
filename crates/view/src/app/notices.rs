//! Errors and notes. They float over the window, so that nothing moves when one comes or goes.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{
    Align, Align2, Area, Context, Frame, Id, Key, Label, Layout, Order, RichText, ScrollArea,
    Stroke, Ui,
};

use crate::platform::{Host, Urgency};
use crate::widgets::{self, Shape, keys};

const MAX_WIDTH: f32 = 620.0;
const SIDE_MARGIN: f32 = 20.0;
/// A note stays this long, and longer for each character.
const LEAST_SECONDS: f64 = 2.0;
const SECONDS_PER_CHARACTER: f64 = 0.07;

#[derive(Default)]
pub struct Notices {
    current: Option<Notice>,
    /// What a screen reader was last told, beside errors.
    result: String,
}

struct Notice {
    text: String,
    is_error: bool,
    /// `None` until it has been shown.
    shown_at: Option<f64>,
}

impl Notices {
    /// It stays until it is dismissed, or the user changes what it is about.
    pub fn error(&mut self, text: impl Into<String>) {
        self.post(text.into(), true);
    }

    /// It goes when there has been time to read it.
    pub fn note(&mut self, text: impl Into<String>) {
        self.post(text.into(), false);
    }

    fn post(&mut self, text: String, is_error: bool) {
        self.current = Some(Notice {
            text,
            is_error,
            shown_at: None,
        });
    }

    pub(super) fn clear(&mut self) {
        self.current = None;
    }

    /// Spares a notice that has not been shown yet.
    pub(super) fn clear_old(&mut self) {
        self.current.take_if(|notice| notice.shown_at.is_some());
    }

    /// The error that is shown.
    pub fn error_text(&self) -> Option<&str> {
        let notice = self.current.as_ref()?;
        notice.is_error.then_some(&notice.text)
    }

    pub(super) fn show(&mut self, ui: &Ui, host: &dyn Host) {
        let now = widgets::now(ui);
        if let Some(notice) = &mut self.current
            && notice.shown_at.is_none()
        {
            notice.shown_at = Some(now);
            if notice.is_error {
                host.announce(&notice.text, Urgency::Error);
            } else {
                keys::announce(ui, &notice.text);
            }
        }
        if let Some(result) = keys::take_announcement(ui) {
            host.announce(&result, Urgency::Result);
            self.result = result;
        }
        live_region(ui, "result", &self.result, Live::Polite);
        let error = self.error_text().unwrap_or_default();
        live_region(ui, "error", error, Live::Assertive);

        self.current.take_if(|notice| !notice.show(ui, now));
    }
}

impl Notice {
    /// Says whether it stays.
    fn show(&self, ui: &Ui, now: f64) -> bool {
        if !self.is_error {
            let duration = LEAST_SECONDS + SECONDS_PER_CHARACTER * self.text.len() as f64;
            let left = self.shown_at.unwrap_or(now) + duration - now;
            if left <= 0.0 {
                return false;
            }
            ui.request_repaint_after_secs(left as f32);
        }
        let above_the_bar = match Shape::of(ui) {
            Shape::Low => 58.0,
            Shape::Wide | Shape::Tall => 100.0,
        };
        // An area keeps its size, so each text gets its own. A click goes through a note.
        let area = Area::new(Id::unique(("notice", &self.text)))
            .order(Order::Foreground)
            .anchor(Align2::CENTER_BOTTOM, [0.0, -above_the_bar])
            .interactable(self.is_error);
        let mut frame = Frame::popup(ui.style()).inner_margin(10);
        if self.is_error {
            frame = frame.stroke(Stroke::new(2.0, ui.visuals().error_fg_color));
        }
        let shown = area.show(ui, |ui| frame.show(ui, |ui| self.contents(ui)).inner);
        shown.inner && !keys::pressed(ui, Key::Escape)
    }

    /// Says whether it stays.
    fn contents(&self, ui: &mut Ui) -> bool {
        let screen = ui.content_rect().size();
        ui.set_max_width(MAX_WIDTH.min(screen.x - 2.0 * SIDE_MARGIN));
        if !self.is_error {
            ui.add(Label::new(&self.text).wrap());
            return true;
        }
        // An error may point at a column of the input, which takes a fixed-width font.
        let text = RichText::new(&self.text).monospace();
        let scrolled = ScrollArea::vertical().max_height(screen.y / 2.0);
        scrolled.show(ui, |ui| ui.add(Label::new(text).wrap()));
        let at_the_right = Layout::right_to_left(Align::Center);
        let row = ui.horizontal(|ui| ui.with_layout(at_the_right, |ui| ui.button("Dismiss")));
        !row.inner.inner.clicked()
    }
}

/// A node that is not drawn, and that a screen reader reads out when its text changes.
fn live_region(context: &Context, name: &str, text: &str, urgency: Live) {
    context.accesskit_node_builder(Id::unique(("live region", name)), |node| {
        node.set_role(Role::Status);
        node.set_live(urgency);
        node.set_label(text);
    });
}
