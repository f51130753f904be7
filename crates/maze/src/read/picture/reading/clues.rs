//! What is known of a picture beside its ink.

use crate::Cell;
use crate::maze::NamedEnds;
use crate::read::picture::marks::{Colours, Mark};

pub struct Clues<'a> {
    pub colours: &'a Colours,
    pub named: &'a NamedEnds,
    /// Whether nearly every pixel is plainly ink or plainly floor.
    pub is_crisp: bool,
    /// Whether its light is uneven. A photo also has pencil marks and dirt, which may block a
    /// corridor.
    pub is_photo: bool,
}

impl Clues<'_> {
    /// The pixels that may be ends.
    pub fn ends(&self) -> impl Iterator<Item = Cell> {
        let marks = self.colours.marks.iter().map(Mark::middle);
        marks.chain(self.named.cells())
    }

    /// The middles of the green and the red spots.
    pub fn plain_marks(&self) -> impl Iterator<Item = Cell> {
        let marks = self.colours.marks.iter();
        marks.filter(|mark| mark.is_plain()).map(Mark::middle)
    }
}
