//! One line: what of it is data, and how that splits into cells.

mod cell;
mod content;
mod separator;
mod split;

pub(super) use cell::Cell;
pub(super) use content::{Line, is_row_count};
pub(super) use separator::masked;
pub(super) use split::Separator;
