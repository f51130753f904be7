//! Starting in a browser.

use eframe::wasm_bindgen::JsCast;
use web_sys::{Document, HtmlCanvasElement};

use crate::app::App;
use crate::launch::Launch;

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub async fn run() {
    let element = |id| document()?.get_element_by_id(id);
    let (Some(canvas), Some(notice)) = (element("canvas"), element("notice")) else {
        return;
    };
    let create = |context: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
        let query = &context.integration_info.web_info.location.query_map;
        let launch = Launch::from_query(
            query
                .iter()
                .map(|(key, values)| (&**key, values.last().map_or("", String::as_str))),
        );
        Ok(Box::new(App::new(&context.egui_ctx, launch)))
    };
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    match eframe::WebRunner::new()
        .start(canvas, eframe::WebOptions::default(), Box::new(create))
        .await
    {
        Ok(()) => notice.remove(),
        Err(error) => notice.set_text_content(Some(&format!(
            "Breadth needs WebGL, and could not start: {error:?}"
        ))),
    }
}

pub fn set_title(_: &eframe::egui::Context, title: &str) {
    document().inspect(|document| document.set_title(title));
}

/// A page has no threads, so `job` runs when this frame is done.
pub fn in_background(job: impl FnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async { job() });
}
