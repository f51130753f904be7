//! What the readers of mazes, boards, games and graphs share, so that they take text as people save
//! it.
//!
//! - `input` turns bytes in any common encoding into text, whole, line by line or in blocks.
//! - `markup` recognises what stands around the data: titles, comments, labels and program text.
//! - `cells` splits a line at any common separator.
//! - `error` reports a cause with its line and column.
//!
//! The readers pass slices of the one input around, so the address of a slice gives its position.
//!
//! This crate is internal to Breadth and promises nothing about its API.

mod cells;
mod error;
mod input;
mod markup;

pub use cells::{cells, is_blank, is_separator, whole_number};
pub use error::{TextError, excerpt, line_number, offset_in};
pub use input::blocks::{Block, Blocks};
pub use input::decode::{decode, decode_expecting};
pub use input::lines::{Line, LineError, Lines};
pub use markup::comment::{spreadsheet_error, without_comment};
pub use markup::labels::{column_labels, without_labels};
pub use markup::program::{list_opening, without_program_text};
pub use markup::title::{is_fence, is_title, skip_titles, skipped_title, without_closing_fence};
