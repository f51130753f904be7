//! Starting in a browser.

use eframe::egui::Context;
use eframe::{AppCreator, WebOptions, WebRunner};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::HtmlCanvasElement;

use crate::address::Query;
use crate::app::App;
use crate::inbox::Inbox;
use crate::launch::Launch;
use crate::platform::Page;

/// Shows what `address` describes on `canvas`. That fails without WebGL.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, address: String) -> Result<(), JsValue> {
    let create: AppCreator =
        Box::new(move |creation| Ok(Box::new(app_for(&creation.egui_ctx, &address))));
    let runner = WebRunner::new();
    runner.start(canvas, WebOptions::default(), create).await
}

fn app_for(context: &Context, address: &str) -> App {
    let launch = Launch {
        query: Query::parse(address),
        ..Default::default()
    };
    let inbox = Inbox::new(context);
    let page = Page::new(context, inbox.sender());
    App::new(context, launch, Box::new(page), inbox)
}
