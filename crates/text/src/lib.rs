//! Text as people save it: any common encoding and separator, titles above the data, and errors that point at a place.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod cells;
mod decode;
mod error;
mod title;

pub use cells::{cells, is_blank, is_separator, whole_number};
pub use decode::decode;
pub use error::{TextError, excerpt, line_number, offset_in};
pub use title::{is_fence, is_title, skipped_title};
