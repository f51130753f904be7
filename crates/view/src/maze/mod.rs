//! The Maze tab. The `view` shows a maze of the `model`, which the `painter` draws with its
//! searches, and the `editor` changes for the pointer and the keys. Its `controls` stand beside it,
//! and its `address` describes it.

mod address;
mod controls;
mod editor;
mod model;
mod painter;
mod view;

pub use model::run_reading;
pub use view::MazeView;
