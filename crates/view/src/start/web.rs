//! Starting in a browser.

use eframe::wasm_bindgen::JsCast;
use eframe::{AppCreator, CreationContext, WebOptions, WebRunner};
use web_sys::HtmlCanvasElement;

use super::address::read_query;
use crate::app::App;
use crate::platform::document;

pub async fn run() {
    let element = |id| document()?.get_element_by_id(id);
    let Some(canvas) = element("canvas") else {
        return;
    };
    let Some(notice) = element("notice") else {
        return;
    };
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    let create: AppCreator = Box::new(|context| Ok(Box::new(app_for_address(context))));
    let runner = WebRunner::new();
    match runner.start(canvas, WebOptions::default(), create).await {
        Ok(()) => notice.remove(),
        Err(error) => {
            let message = format!("Breadth needs WebGL, and could not start: {error:?}");
            notice.set_text_content(Some(&message));
        }
    }
}

fn app_for_address(context: &CreationContext) -> App {
    let query = &context.integration_info.web_info.location.query_map;
    // A key that is repeated has its last value.
    let pairs = query.iter().map(|(key, values)| {
        let value = values.last().map_or("", String::as_str);
        (key.as_str(), value)
    });
    App::new(&context.egui_ctx, read_query(pairs))
}
