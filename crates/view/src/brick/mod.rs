//! The Brick mode: the `view` turns `taps` and `settings` into a `live_game`.

mod live_game;
mod settings;
mod taps;
mod view;

#[cfg(test)]
pub use live_game::Phase;
pub use settings::{Control, Settings};
pub use view::BrickView;
