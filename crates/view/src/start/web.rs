//! Starting in a browser.

use eframe::egui::Context;
use eframe::{AppCreator, WebOptions, WebRunner};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::future_to_promise;
use web_sys::HtmlCanvasElement;
use web_sys::js_sys::Promise;

use crate::address::Query;
use crate::app::App;
use crate::inbox::Inbox;
use crate::launch::Launch;
use crate::platform::Page;

/// Shows what `address` describes on `canvas`. That fails without WebGL.
#[wasm_bindgen]
pub fn start(canvas: HtmlCanvasElement, address: String) -> Promise {
    // In an async function, what follows the return would still be linked.
    if !cfg!(feature = "page-window") {
        return Promise::reject(&"this module was built without the window".into());
    }
    future_to_promise(run(canvas, address))
}

async fn run(canvas: HtmlCanvasElement, address: String) -> Result<JsValue, JsValue> {
    let create: AppCreator =
        Box::new(move |creation| Ok(Box::new(app_for(&creation.egui_ctx, &address))));
    let runner = WebRunner::new();
    runner.start(canvas, WebOptions::default(), create).await?;
    Ok(JsValue::UNDEFINED)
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
