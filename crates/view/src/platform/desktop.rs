//! The desktop as the app's host.

use std::fs;
use std::path::{Path, PathBuf};

use breadth_shell::{Input, write_whole};
use eframe::egui::{Context, DroppedFileHandle, ViewportCommand};
use rfd::AsyncFileDialog;

use super::host::Host;
use crate::inbox::{Arrival, MAX_BYTES, Sender};
use crate::snapshot::Snapshot;

/// Far more than the preferences take.
const MAX_PREFERENCES_BYTES: usize = 1 << 20;

pub struct Desktop {
    context: Context,
    inbox: Sender,
}

impl Desktop {
    pub fn new(context: &Context, inbox: Sender) -> Self {
        let context = context.clone();
        Self { context, inbox }
    }

    /// Runs `work` beside the window. It gives `None` if the user cancels.
    fn deliver(&self, work: impl FnOnce() -> Option<Arrival> + Send + 'static) {
        let inbox = self.inbox.clone();
        std::thread::spawn(move || {
            if let Some(arrival) = work() {
                inbox.send(arrival);
            }
        });
    }
}

impl Host for Desktop {
    fn set_title(&self, title: &str) {
        let command = ViewportCommand::Title(title.into());
        self.context.send_viewport_cmd(command);
    }

    fn copy(&self, text: String) {
        self.context.copy_text(text);
    }

    fn save_picture(&self, name: &str, picture: Snapshot) -> Result<(), String> {
        let png = picture.into_png().map_err(|error| error.to_string())?;
        let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
        self.deliver(move || {
            let file = pollster::block_on(dialog)?;
            Some(match write_whole(file.path(), |out| out.write_all(&png)) {
                Ok(()) => Arrival::Note(format!("Saved {}.", file.file_name())),
                Err(failure) => Arrival::Error(failure.message().into()),
            })
        });
        Ok(())
    }

    fn choose_file(&self) {
        let dialog = AsyncFileDialog::new().pick_file();
        self.deliver(|| Some(read(pollster::block_on(dialog)?.path())));
    }

    fn read_dropped(&self, file: DroppedFileHandle) {
        self.deliver(move || Some(read(file.path())));
    }

    /// winit prefers Wayland to X11, and reports no dropped files there.
    fn can_drop(&self) -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
    }

    fn load_preferences(&self) -> Option<String> {
        let input = Input::read(Some(&preferences_path()?), MAX_PREFERENCES_BYTES, "").ok()?;
        String::from_utf8(input.bytes).ok()
    }

    fn store_preferences(&self, text: &str) {
        let Some(path) = preferences_path() else {
            return;
        };
        // A home that cannot be written to is no reason to interrupt a game.
        let _ = path.parent().map(fs::create_dir_all);
        let _ = write_whole(&path, |out| out.write_all(text.as_bytes()));
    }
}

fn preferences_path() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("breadth").join("preferences.json"))
}

fn read(path: &Path) -> Arrival {
    match Input::read(Some(path), MAX_BYTES, "") {
        Ok(input) => Arrival::File(input.bytes),
        Err(failure) => Arrival::Error(failure.message().into()),
    }
}
