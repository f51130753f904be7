//! Why reading fails.

use breadth_text::TextError;

breadth_text::define_read_error!("a game file or a network");

impl ReadError {
    /// An error about the file as a whole.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(TextError::new(message))
    }
}
