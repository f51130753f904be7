//! What the caller may say about a file.

use breadth::Limits;

use super::Form;
use crate::Direction;

/// How to read a graph. By default the file decides, and its weights are ignored.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(crate) form: Option<Form>,
    pub(crate) direction: Option<Direction>,
    pub(crate) weighted: bool,
    pub(crate) limits: Limits,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this form, in place of telling it from the content.
    pub fn form(self, form: Form) -> Self {
        let form = Some(form);
        Self { form, ..self }
    }

    /// Overrules the direction of the form or the file.
    pub fn direction(self, direction: Direction) -> Self {
        let direction = Some(direction);
        Self { direction, ..self }
    }

    /// Whether the weights are read.
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    /// Bounds the memory and the time of reading, and lets it be cancelled.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}
