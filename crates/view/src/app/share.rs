//! Taking what is shown out of the window.

use super::App;
use super::follow::as_address;

impl App {
    pub(super) fn copy_link(&mut self) {
        let Some(address) = as_address(&self.query()) else {
            let error = "This is too large for a link. Use Copy as text.";
            return self.shared.notices.error(error);
        };
        self.host.copy(self.host.link(&address));
        self.shared.notices.note(if self.host.is_embedded() {
            "Copied the link."
        } else {
            "Copied the link. Paste it into a Breadth window, or after the page's address."
        });
    }

    pub(super) fn copy_as_text(&mut self) {
        let Some(copy) = self.tab().as_text() else {
            return;
        };
        self.host.copy(copy.text);
        self.shared.notices.note(match copy.caveat {
            Some(caveat) => format!("Copied as text. {caveat}"),
            None => "Copied as text.".into(),
        });
    }

    pub(super) fn save_picture(&mut self) {
        let Some(picture) = self.tab().picture() else {
            let error = "There is no room for a picture. Close the panel that hides it.";
            return self.shared.notices.error(error);
        };
        let name = format!("{}.png", self.mode.name().to_lowercase());
        if let Err(error) = self.host.save_picture(&name, picture) {
            let error = format!("Cannot save {name}: {error}");
            self.shared.notices.error(error);
        }
    }
}
