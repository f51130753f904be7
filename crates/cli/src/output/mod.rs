//! Standard output, and the pieces that all commands print or write.

mod film;
mod json;
mod stdout;

pub use film::{FILM_BYTES, check_film_name, write_film, write_frames};
pub use json::{Streamed, WithKey, joined, search_json, write_json};
pub use stdout::{BOLD, DIM, Out, stdout, width, write_work};
