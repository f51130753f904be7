//! Pictures and recordings, within what is left of the limits.

pub mod film;
pub mod picture;
