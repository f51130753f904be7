//! Reading a whole file of a puzzle's command.

use std::path::Path;

use breadth_shell::{Input, Result};

const MAX_BYTES: usize = 256 << 20;

/// Reads `path`, or standard input if it is `-` or `None`. `expected` says what should be in it.
pub fn read_file(path: Option<&Path>, expected: &str) -> Result<Input> {
    Input::read(path, MAX_BYTES, expected)
}
