//! Why reading fails.

breadth_text::define_read_error!("a board or a list of moves");

pub type Result<T> = std::result::Result<T, breadth_text::TextError>;
