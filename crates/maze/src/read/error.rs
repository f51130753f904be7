//! Why reading fails.

breadth_text::define_read_error!("a maze or a scenario file");

pub type Result<T> = std::result::Result<T, breadth_text::TextError>;
