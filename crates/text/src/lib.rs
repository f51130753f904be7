//! Text as people save it: any common encoding and separator, titles above the data, what programs print around it,
//! and errors that point at a place.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod cells;
mod decode;
mod error;
mod labels;
mod lines;
mod program;
mod reshape;
mod title;

pub use cells::{cells, is_blank, is_separator, whole_number};
pub use decode::{decode, decode_expecting};
pub use error::{TextError, excerpt, line_number, offset_in};
pub use labels::{column_labels, without_labels};
pub use lines::{Line, LineError, Lines};
pub use program::{list_opening, without_program_text};
pub use title::{
    is_fence, is_title, skip_titles, skipped_title, without_closing_fence, without_comment,
};
