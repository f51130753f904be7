//! The browser as the app's host. Whatever touches the document is JavaScript in `web/page`, which
//! `scripts` declares.

mod job;
mod mirror;
mod page;
mod scripts;

pub use job::Job;
pub use page::Page;
