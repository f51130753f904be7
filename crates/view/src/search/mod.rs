//! Watching one search, or two side by side, whatever their states are.
//!
//! The `view` runs the searches and puts each in a `column`. The `playback` has the position in
//! them, and `explain` shows the pseudocode and the frontier there.

mod address;
mod column;
mod explain;
mod legend;
mod picture;
mod playback;
mod view;

pub use column::Pane;
pub use legend::{legend, legend_entry, line_entry};
pub use view::SearchView;
