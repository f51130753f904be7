//! The window, on the desktop and as a web page.
//!
//! `start` reads the command line or the page's address into a `launch`, and opens the `app`. That
//! shows one of three modes: `maze`, `puzzle` or `brick`. The first two show their searches with
//! `search`, and all are made of `widgets`.

mod app;
mod brick;
mod inbox;
mod launch;
mod maze;
mod platform;
mod puzzle;
mod search;
mod start;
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
