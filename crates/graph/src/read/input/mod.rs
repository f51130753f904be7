//! From bytes to blocks of lines.

mod foreign;
mod gzip;
mod sample;
mod source;

pub(super) use foreign::refuse_foreign_text;
pub(super) use sample::Sample;
pub(super) use source::{BLOCK_BYTES, MAX_LINE_BYTES, Source};
