//! What people and programs write around their data.

pub mod comment;
pub mod labels;
pub mod program;
mod reshape;
pub mod title;
