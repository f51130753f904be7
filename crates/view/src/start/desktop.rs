//! Starting on a desktop.

use breadth_shell::{Failure, Result};
use clap::Parser;
use eframe::egui::ViewportBuilder;
use eframe::{AppCreator, NativeOptions};

use super::arguments::Arguments;
use crate::app::App;
use crate::inbox::Inbox;
use crate::platform::Desktop;

const SIZE: [f32; 2] = [1280.0, 760.0];
const MIN_SIZE: [f32; 2] = [340.0, 340.0];
const WITHOUT_A_WINDOW: &str = "Without a window, --record makes a GIF: \
    breadth maze solve FILE --record OUT.gif, \
    and likewise for breadth puzzle solve and breadth brick run";

pub fn run() -> Result {
    let launch = Arguments::parse().launch()?;
    if !has_display() {
        let failure = Failure::system("there is no display to open a window on");
        return Err(failure.followed_by(WITHOUT_A_WINDOW));
    }
    let viewport = ViewportBuilder::default()
        .with_inner_size(SIZE)
        .with_min_inner_size(MIN_SIZE);
    let options = NativeOptions {
        viewport,
        ..Default::default()
    };
    let create: AppCreator = Box::new(|creation| {
        let context = &creation.egui_ctx;
        let inbox = Inbox::new(context);
        let host = Box::new(Desktop::new(context, inbox.sender()));
        Ok(Box::new(App::new(context, launch, host, inbox)))
    });
    eframe::run_native("Breadth", options, create).map_err(|error| {
        let failure = Failure::system(format!("cannot open a window on the display: {error}"));
        failure.followed_by(WITHOUT_A_WINDOW)
    })
}

/// Windows and macOS always have one. Elsewhere the environment names an X11 or Wayland server.
fn has_display() -> bool {
    let needs_a_server = cfg!(all(unix, not(target_os = "macos")));
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !needs_a_server || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}
