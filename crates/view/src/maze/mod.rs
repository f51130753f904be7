//! The maze mode: the `view` lets the user change a `draft`, which the `painter` draws with its
//! searches.

mod draft;
mod painter;
mod view;

pub use view::MazeView;
