//! The window, on the desktop and as a web page.
//!
//! `start` reads the command line or the page's address into a `launch`, and opens the `app`. That
//! shows one `tab`: `maze`, `puzzle`, `graph` or `brick`. The first three show their searches with
//! `search`, and all are made of `widgets`. Each tab writes its state into an `address`, and reads
//! it back from one. What differs between a desktop and a page is in `platform`.

mod address;
mod advice;
mod app;
mod brick;
mod graph;
mod history;
mod inbox;
mod jobs;
mod launch;
mod maze;
mod platform;
mod preferences;
mod puzzle;
mod search;
mod snapshot;
mod start;
mod tab;
#[cfg(test)]
mod tests;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    breadth_shell::main(start::desktop::run)
}

/// The page calls what `start::web` exports.
#[cfg(target_arch = "wasm32")]
fn main() {}
