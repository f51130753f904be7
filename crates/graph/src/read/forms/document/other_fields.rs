//! The fields of edge records that have numbers but no name for a weight, such as `km`.

use breadth_text::offset_in;

use crate::read::table::is_no_weight;

pub struct OtherFields<'a> {
    text: &'a str,
    /// The first two that differ. They are slices of the text, so that an error can point at them.
    pub seen: Vec<&'a str>,
    /// The one that holds the weights, once that is known.
    pub chosen: Option<&'a str>,
}

impl<'a> OtherFields<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            seen: Vec::new(),
            chosen: None,
        }
    }

    /// Records that `key`, a slice of the text, has a number. Says whether that is the weight.
    pub fn offer(&mut self, key: &str) -> bool {
        if let Some(chosen) = self.chosen {
            return key == chosen;
        }
        if self.seen.len() < 2 && !self.seen.contains(&key) && !is_no_weight(key) {
            let start = offset_in(self.text, key);
            self.seen.extend(self.text.get(start..start + key.len()));
        }
        false
    }
}
