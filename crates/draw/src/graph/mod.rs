//! What a graph and its search look like.
//!
//! The `tree` of shortest paths gives each node its layer, `layout` finds a place for every node
//! and for each of the `links`, and `look` paints them. `still` makes a picture of that, and `film`
//! a film. A [`sketch`] is a small graph whose nodes stand where the user puts them.

mod film;
mod geometry;
mod layout;
mod links;
mod look;
mod names;
mod size;
pub mod sketch;
mod still;
mod tree;

pub use film::film;
pub use names::font_note;
pub use size::{MAX_EDGES, MAX_NODES, MAX_RECORDED_NODES, PICTURE_BYTES, TooLarge, check_size};
pub use still::{picture, picture_with_names};
