//! A maze that the user can change: the `draft`, the `recipe` that generates one, and the `brush`
//! that changes it. A draft is `read` from a file, written as `text`, and packed into `bytes`.

mod brush;
mod bytes;
mod draft;
mod read;
mod recipe;
mod text;

pub use brush::{Brush, GridPoint, TERRAINS, Tool};
pub use draft::Draft;
pub use read::{Opened, run_reading};
pub use recipe::{KINDS, MAX_SIDE, Recipe};
