//! What a running app does differently on a desktop and on a page: its `host`, and how a [`Job`]
//! runs beside it.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod thread;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Desktop;
pub use host::{Entry, Host, Urgency};
#[cfg(not(target_arch = "wasm32"))]
pub use thread::Job;
#[cfg(target_arch = "wasm32")]
pub use web::{Job, Page};
