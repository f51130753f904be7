//! The functions that the scripts in `web/page` export. They are described there.

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use web_sys::js_sys::Promise;
use web_sys::{File, HtmlCanvasElement};

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);

    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(query: &str) -> String;

    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(query: &str, is_new_entry: bool);

    #[wasm_bindgen(js_name = onAddress)]
    pub fn on_address(listener: &Closure<dyn Fn(String)>);
}

#[wasm_bindgen(raw_module = "./announce.js")]
extern "C" {
    #[wasm_bindgen(js_name = announceResult)]
    pub fn announce_result(text: &str);

    #[wasm_bindgen(js_name = announceError)]
    pub fn announce_error(text: &str);
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    pub fn copy(text: &str) -> Promise;
}

#[wasm_bindgen(raw_module = "./controls.js")]
extern "C" {
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str);

    #[wasm_bindgen(js_name = onPress)]
    pub fn on_press(listener: &Closure<dyn Fn(String)>);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = savePicture)]
    pub fn save_picture(name: &str, canvas: &HtmlCanvasElement);

    #[wasm_bindgen(js_name = newCanvas)]
    pub fn new_canvas(width: u32, height: u32) -> HtmlCanvasElement;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();

    #[wasm_bindgen(js_name = onFile)]
    pub fn on_file(listener: &Closure<dyn Fn(File)>);
}

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTouch)]
    pub fn is_touch() -> bool;

    #[wasm_bindgen(js_name = passFocusOn)]
    pub fn pass_focus_on(is_backward: bool);
}

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    pub type Job;

    #[wasm_bindgen(constructor)]
    pub fn new(request: Vec<u8>, wake: &Closure<dyn Fn()>) -> Job;

    #[wasm_bindgen(method, catch)]
    pub fn poll(job: &Job) -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(method)]
    pub fn cancel(job: &Job);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadPreferences)]
    pub fn load_preferences() -> Option<String>;

    #[wasm_bindgen(js_name = storePreferences)]
    pub fn store_preferences(text: &str);
}
