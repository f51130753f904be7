//! What is shown of a pilot's mind in one frame.

use std::rc::Rc;

use breadth_brick::Plan;

/// The frames in which a displayed search grows while the game waits.
pub const GROWING_FRAMES: u32 = 24;

/// What is shown of a pilot's mind.
#[derive(Clone, Debug, Default)]
pub enum Thought {
    /// Nothing.
    #[default]
    Hidden,
    /// A searching pilot's plan, if it has one yet, and for how many frames it has been growing.
    /// More than [`GROWING_FRAMES`] means that the game has gone on.
    Plan(Option<Rc<Plan>>, u32),
    /// The values of idling and of a tap left and right.
    Values([f32; 3]),
}

impl Thought {
    /// What is shown a frame later, when the pilot has made `new_plan` or has `values`.
    #[must_use]
    pub fn next(self, new_plan: Option<&Plan>, values: Option<[f32; 3]>) -> Self {
        if let Some(values) = values {
            return Self::Values(values);
        }
        if let Some(plan) = new_plan {
            return Self::Plan(Some(Rc::new(plan.clone())), 0);
        }
        match self {
            Self::Plan(plan, _) => Self::Plan(plan, GROWING_FRAMES + 1),
            _ => Self::Plan(None, 0),
        }
    }
}
