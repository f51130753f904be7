//! From text to a tree of values. One grammar serves all languages, which differ little in this.

mod calls;
mod parser;
mod sequence;
mod start;
mod strings;
mod value;
mod words;

pub use sequence::parse;
pub use start::Start;
pub use value::{Entry, Kind, Value};
