//! Watching one search, or two side by side, whatever their states are.

mod explain;
mod legend;
mod playback;
mod view;

pub use legend::legend;
pub use view::{Pane, SearchView, TIME_SLICE};
