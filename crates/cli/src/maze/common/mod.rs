//! What `solve`, `distances` and `regions` share.
//!
//! Their `flags` make a request, and that makes a `question` of a maze. Each command is a `task`,
//! whose steps `run` takes for one maze and `cases` for each of a batch. The rest shows answers:
//! in the `terminal`, as a `distance_table` and in `files`.

mod cases;
mod cost_flag;
pub mod distance_table;
pub mod files;
mod flags;
mod question;
mod run;
mod task;
pub mod terminal;

pub use flags::{InputFlags, TravelFlags, cells_at};
pub use question::{ChosenEnds, Question, Request};
pub use run::run;
pub use task::{Task, Unanswered, solved_json};
