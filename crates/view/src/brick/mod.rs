//! The Brick tab: the `view` turns `taps` and `settings` into a `live_game`. Its `controls` change
//! the settings, and its `address` describes them.

mod address;
mod banner;
mod controls;
mod live_game;
mod settings;
mod taps;
mod view;

#[cfg(test)]
pub use live_game::Phase;
#[cfg(not(target_arch = "wasm32"))]
pub use settings::{CONTROLS, Control, PHYSICS, Settings};
pub use view::BrickView;
