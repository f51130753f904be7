//! Starting in a browser.

use eframe::{AppCreator, CreationContext, WebOptions, WebRunner};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use super::address::read_query;
use crate::app::App;

/// Shows the app on `canvas`. That fails without WebGL.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement) -> Result<(), JsValue> {
    let create: AppCreator = Box::new(|context| Ok(Box::new(app_for_address(context))));
    let runner = WebRunner::new();
    runner.start(canvas, WebOptions::default(), create).await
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
