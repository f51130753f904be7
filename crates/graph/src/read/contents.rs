//! What the reader of a form hands back.

use super::Form;
use crate::Direction;
use crate::build::Builder;

/// All that a file says, before its graph is built.
pub(crate) struct Contents {
    pub builder: Builder,
    pub form: Form,
    /// The file's own, which the options may overrule.
    pub direction: Direction,
    /// Whether the file has weights, whether or not they were asked for.
    pub has_weights: bool,
    /// The numbers of the default start and goal.
    pub ends: Option<(u32, u32)>,
    pub notes: Vec<String>,
}
