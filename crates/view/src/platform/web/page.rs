//! The page's answers to what the app asks of its host.

use eframe::egui::{Context, DroppedFileHandle, FocusDirection};
use wasm_bindgen::prelude::Closure;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;
use web_sys::js_sys::Uint8Array;

use super::{mirror, paint, scripts};
use crate::inbox::{Arrival, MAX_BYTES, Sender};
use crate::platform::{Entry, Host, Urgency};
use crate::snapshot::Snapshot;

pub struct Page {
    inbox: Sender,
}

impl Page {
    /// Its listeners stay for as long as the page is open.
    pub fn new(context: &Context, inbox: Sender) -> Self {
        mirror::install(context);

        let sender = inbox.clone();
        let follow = Closure::new(move |address| sender.send(Arrival::Address(address)));
        scripts::on_address(&follow);
        follow.forget();

        let sender = inbox.clone();
        let open = Closure::new(move |file| deliver(file, sender.clone()));
        scripts::on_file(&open);
        open.forget();

        Self { inbox }
    }
}

impl Host for Page {
    fn set_title(&self, title: &str) {
        scripts::set_title(title);
    }

    fn set_address(&self, query: &str, entry: Entry) {
        scripts::set_address(query, entry == Entry::New);
    }

    fn link(&self, query: &str) -> String {
        scripts::link_to(query)
    }

    fn announce(&self, text: &str, urgency: Urgency) {
        match urgency {
            Urgency::Result => scripts::announce_result(text),
            Urgency::Error => scripts::announce_error(text),
        }
    }

    fn copy(&self, text: String) {
        // It begins at once, since Safari allows it only during the click.
        let copying = JsFuture::from(scripts::copy(&text));
        let inbox = self.inbox.clone();
        spawn_local(async move {
            if copying.await.is_err() {
                let error = "Nothing was copied: the browser does not allow it here.";
                inbox.send(Arrival::Error(error.into()));
            }
        });
    }

    fn save_picture(&self, name: &str, picture: Snapshot) -> Result<(), String> {
        let canvas = paint::canvas_of(&picture).map_err(|_| "the browser cannot draw it")?;
        scripts::save_picture(name, &canvas);
        Ok(())
    }

    fn choose_file(&self) {
        scripts::choose_file();
    }

    fn read_dropped(&self, file: DroppedFileHandle) {
        if let Some(file) = file.web_file() {
            deliver(file.clone(), self.inbox.clone());
        }
    }

    fn can_drop(&self) -> bool {
        !self.is_touch()
    }

    fn is_touch(&self) -> bool {
        scripts::is_touch()
    }

    fn load_preferences(&self) -> Option<String> {
        scripts::load_preferences()
    }

    fn store_preferences(&self, text: &str) {
        scripts::store_preferences(text);
    }

    fn is_embedded(&self) -> bool {
        true
    }

    fn pass_focus_on(&self, direction: FocusDirection) {
        scripts::pass_focus_on(direction == FocusDirection::Previous);
    }
}

fn deliver(file: File, inbox: Sender) {
    spawn_local(async move { inbox.send(read(&file).await) });
}

async fn read(file: &File) -> Arrival {
    let name = file.name();
    if file.size() > MAX_BYTES as f64 {
        let limit = MAX_BYTES >> 20;
        return Arrival::Error(format!("{name} is larger than the limit of {limit} MiB."));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Arrival::File(Uint8Array::new(&buffer).to_vec()),
        Err(_) => Arrival::Error(format!(
            "Cannot read {name}. It may be a folder, or be gone."
        )),
    }
}
