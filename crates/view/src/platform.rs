//! What a running app does differently on a desktop and on a page.

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{in_background, set_title};
#[cfg(target_arch = "wasm32")]
pub use web::{in_background, set_title};

#[cfg(not(target_arch = "wasm32"))]
mod desktop {
    use eframe::egui::{Context, ViewportCommand};

    pub fn set_title(context: &Context, title: &str) {
        context.send_viewport_cmd(ViewportCommand::Title(title.into()));
    }

    /// Runs `job` beside the window.
    pub fn in_background(job: impl FnOnce() + Send + 'static) {
        std::thread::spawn(job);
    }
}

#[cfg(target_arch = "wasm32")]
mod web {
    use eframe::egui::Context;
    use web_sys::Document;

    pub fn document() -> Option<Document> {
        web_sys::window()?.document()
    }

    pub fn set_title(_: &Context, title: &str) {
        if let Some(document) = document() {
            document.set_title(title);
        }
    }

    /// A page has no threads, so `job` runs when this frame is done.
    pub fn in_background(job: impl FnOnce() + Send + 'static) {
        wasm_bindgen_futures::spawn_local(async { job() });
    }
}
