//! Reading a graph from text.

mod contents;
mod error;
mod file;
mod form;
mod forms;
mod options;

pub use error::{LoadError, ReadError};
pub use file::GraphFile;
pub use form::Form;
pub use options::ReadOptions;
