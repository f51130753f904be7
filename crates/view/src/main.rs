//! The window, on the desktop and as a web page.

mod app;
mod brick;
mod canvas;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod inbox;
mod launch;
mod maze;
mod puzzle;
mod style;
#[cfg(test)]
mod tests;
mod watch;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop as platform;
#[cfg(target_arch = "wasm32")]
use web as platform;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    breadth_shell::main(desktop::run)
}

#[cfg(target_arch = "wasm32")]
fn main() {
    wasm_bindgen_futures::spawn_local(web::run());
}
