//! Loading the preferences, and storing them when they change.

use eframe::egui::{Context, Theme};

use super::App;
use crate::preferences::{Preferences, ThemeName};

impl App {
    pub(super) fn load_preferences(&mut self, context: &Context) {
        self.stored = self.preferences_in_store().unwrap_or_default();
        self.shared.preferences = self.stored;
        if let Some(theme) = self.stored.theme {
            self.set_theme(context, theme);
        }
    }

    pub(super) fn set_theme(&mut self, context: &Context, theme: ThemeName) {
        self.shared.preferences.theme = Some(theme);
        context.set_theme(match theme {
            ThemeName::Light => Theme::Light,
            ThemeName::Dark => Theme::Dark,
        });
    }

    pub(super) fn store_preferences(&mut self) {
        if self.shared.preferences == self.stored {
            return;
        }
        // What a later version has stored is left alone.
        if let Some(in_store) = self.preferences_in_store() {
            self.shared.preferences.merge(in_store);
            self.host
                .store_preferences(&self.shared.preferences.write());
        }
        self.stored = self.shared.preferences;
    }

    fn preferences_in_store(&self) -> Option<Preferences> {
        Preferences::read(&self.host.load_preferences().unwrap_or_default())
    }
}
