//! Reading a graph from text.
//!
//! 1. `input` undoes gzip and the encoding, and cuts the text into blocks of whole lines.
//! 2. `forms` tells the form from a sample of the first lines, and reads the file's head.
//! 3. `body` parses the blocks on every core, each `line` by what the sample showed.
//!
//! `table` is what the four forms with one edge a line share.

mod body;
mod contents;
mod error;
mod file;
mod form;
mod forms;
mod input;
mod line;
mod options;
mod pairs;
mod table;
#[cfg(test)]
mod tests;

pub use error::{LoadError, ReadError};
pub use file::GraphFile;
pub use form::Form;
pub use options::ReadOptions;
pub use pairs::{Pair, Pairs};
