//! The browser as the app's host. Whatever touches the document is JavaScript in `web/page`, which
//! `scripts` declares; only `paint` draws from here.

mod job;
mod mirror;
mod page;
mod paint;
mod scripts;

pub use job::Job;
pub use page::Page;
