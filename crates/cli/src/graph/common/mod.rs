//! What the subcommands share.
//!
//! Their `flags` say how to read the `input`, in which they choose their `ends`. A search gives an
//! `answer` or goes `unanswered`. The rest shows answers: as `text`, as `json` and in `files`.

pub mod answer;
mod ends;
mod files;
mod flags;
mod input;
pub mod json;
pub mod text;
mod unanswered;

pub use ends::{Ends, EndsRule};
pub use files::{Drawing, Files};
pub use flags::GraphFlags;
pub use input::Input;
pub use unanswered::Unanswered;
