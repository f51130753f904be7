//! What a maze and its search look like.
//!
//! A [`MazeLook`] makes a scene from layers: the cells as pixels (`ground`, coloured by
//! `shading`), the `lines` between them, the `search_marks`, and the route with its ends. The
//! window uses it as it is. For files, `page` gives it a size, and `still`, `on_picture`, `sheet`
//! and `film` each make one kind.

mod film;
mod ground;
mod lines;
mod look;
mod on_picture;
mod page;
mod search_marks;
mod shading;
mod sheet;
mod still;

pub use film::maze_film;
pub use look::MazeLook;
pub use on_picture::route_on_picture;
pub use page::{LEAST_PICTURE_BYTES, full_picture_bytes};
pub use shading::Shading;
pub use sheet::{maze_sheet, maze_sheet_bytes};
pub use still::maze_picture;
