//! What a maze and its search look like.
//!
//! A [`MazeLook`] makes a scene of a [`Map`] from layers: the cells as pixels (`ground`, coloured
//! by `cost_scale` and `shading`), the `lines` between them, what is written in them
//! (`search_marks`, `cost_marks`, `cell_numbers`, `regions`), and the `route` with its `ends`. Each
//! layer holds only the cells in sight. The window adds `rulers`. For files, `page` gives it a size
//! and a `key`, and `still`, `on_picture`, `sheet` and `film` each make one kind.

mod cell_numbers;
mod cost_marks;
mod cost_scale;
mod ends;
mod film;
mod ground;
mod key;
mod lines;
mod look;
mod map;
mod on_picture;
mod page;
mod regions;
mod route;
mod rulers;
mod search_marks;
mod shading;
mod sheet;
mod still;
mod verdict;

pub use cost_scale::ground_colour;
pub use film::maze_film;
pub use look::MazeLook;
pub use map::Map;
pub use on_picture::maze_on_picture;
pub use page::{LEAST_PICTURE_BYTES, full_picture_bytes};
pub use rulers::{draw_rulers, maze_framing};
pub use search_marks::Measure;
pub use shading::Shading;
pub use sheet::{maze_sheet, maze_sheet_bytes};
pub use still::maze_picture;
pub use verdict::{WALLS_SEPARATE, why_no_route};
