//! Standard output, and the pieces that all commands print or write.

mod decimal;
mod film;
mod json;
mod parts;
mod picture;
mod stdout;

pub use decimal::{push_six_places, push_whole};
pub use film::{FILM_BYTES, check_film_name, write_film, write_frames};
pub use json::{StatsJson, Streamed, WithKey, joined, search_json, write_json};
pub use parts::write_parts;
pub use picture::{check_picture_name, is_svg, no_room_for, write_picture};
pub use stdout::{BOLD, DIM, Out, stdout, stop_filtering, width, write_work};
