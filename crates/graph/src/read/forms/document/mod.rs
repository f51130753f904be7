//! What the two forms share that are read as a whole and not line by line: DOT and literals.

mod collector;
mod other_fields;
mod signs;
mod surroundings;
#[cfg(test)]
pub(super) mod testing;

pub(super) use collector::{Collector, is_number};
pub(super) use signs::plain_sign;
pub(super) use surroundings::{
    MAX_TITLE_LINES, first_line, ignored_rest, note_titles, without_comments,
};

/// How many brackets may be open at once. The parsers are recursive, so this bounds their stack.
pub(super) const MAX_NESTING: usize = 100;
