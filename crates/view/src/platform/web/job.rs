//! A job in a web worker.

use breadth::Cancel;
use eframe::egui::Context;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use web_sys::js_sys::{Function, Uint8Array};

use super::scripts;
use crate::jobs;

/// A request that [`jobs::run`] is working on. Dropping it cancels the work.
pub struct Job {
    job: scripts::Job,
    /// The script calls it until the job is cancelled.
    _wake: Closure<dyn Fn()>,
}

impl Job {
    /// Each reply wakes the window.
    pub fn start(context: &Context, request: Vec<u8>) -> Self {
        let context = context.clone();
        let wake = Closure::new(move || context.request_repaint());
        let job = scripts::Job::new(request, &wake);
        Self { job, _wake: wake }
    }

    /// The next reply, if there is one. It is an error if none can come any more.
    pub fn poll(&mut self) -> Result<Option<Vec<u8>>, String> {
        let as_text = |reason: JsValue| reason.as_string().unwrap_or_default();
        self.job.poll().map_err(as_text)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

/// The worker's side. A busy worker gets no message, so the page cancels by terminating it.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(request: &[u8], reply: &Function) {
    if !cfg!(feature = "page-jobs") {
        return;
    }
    jobs::run(request, &Cancel::new(), &mut |bytes| {
        let bytes = Uint8Array::from(bytes.as_slice());
        // If it cannot be sent, the page learns that the job ended without a result.
        let _ = reply.call1(&JsValue::NULL, &bytes);
    });
}
