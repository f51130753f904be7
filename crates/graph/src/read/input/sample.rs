//! The lines from which a form and its layout are told.

use crate::read::line::Line;

/// A sample is full when it has so many bytes that are not comments, in so many lines.
const DATA_BYTES: usize = 64 << 10;
const DATA_LINES: usize = 8;
/// Or when it has so many bytes of any kind.
const MAX_BYTES: usize = 16 << 20;

/// A copy of the next lines of the input. Where it ends depends on the text alone.
pub struct Sample {
    pub text: String,
    /// Whether the input ends with it.
    pub is_whole: bool,
    first_line: usize,
    data_bytes: usize,
    data_lines: usize,
}

impl Sample {
    pub(super) fn new(first_line: usize) -> Self {
        Self {
            text: String::new(),
            is_whole: false,
            first_line,
            data_bytes: 0,
            data_lines: 0,
        }
    }

    /// Adds the lines of `text`, and says whether there was room for all.
    pub(super) fn add(&mut self, text: &str) -> bool {
        for line in text.split_inclusive('\n') {
            let has_enough = self.data_bytes >= DATA_BYTES && self.data_lines >= DATA_LINES;
            if has_enough || self.text.len() >= MAX_BYTES {
                return false;
            }
            self.text.push_str(line);
            if Line::with_data(0, line).is_some() {
                self.data_bytes += line.len();
                self.data_lines += 1;
            }
        }
        true
    }

    /// Every line, with its number.
    pub fn all_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.first_line..).zip(self.text.lines())
    }

    /// The lines that are neither blank nor comments.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = self.all_lines();
        lines.filter_map(|(number, line)| Line::with_data(number, line))
    }

    /// The comments above the first line of data.
    pub fn comments(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines();
        lines.take_while(|line| Line::with_data(0, line).is_none())
    }
}
