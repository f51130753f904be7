//! Which expansion led to which.
//!
//! Following parents back is not enough for A*. With a heuristic that is not consistent, a state
//! may get a new parent after it was expanded, and with a key even be replaced by another state.
//! The chain of parents of its old successors is then a path that nobody took. The history is only
//! ever added to, so a chain in it is always a path that was taken, at the cost that was noted.

use crate::store::Id;
use crate::{Budget, Stop};

/// The number of an expansion, in the order made.
pub(crate) type ExpansionNumber = u32;

/// Stands for the expansion that a start comes from.
const NO_EXPANSION: ExpansionNumber = ExpansionNumber::MAX;

#[derive(Default)]
pub(super) struct History {
    /// The state of each expansion, and the expansion that it came from at that time.
    expansions: Vec<(Id, ExpansionNumber)>,
}

impl History {
    /// Makes room for one more expansion.
    #[inline]
    pub fn reserve(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        if self.expansions.len() == NO_EXPANSION as usize {
            return Err(Stop::Full);
        }
        budget.reserve(&mut self.expansions, 1)
    }

    /// Notes that the state `id`, which came from the expansion `via`, is being expanded.
    #[inline]
    pub fn push(&mut self, id: Id, via: Option<ExpansionNumber>) -> ExpansionNumber {
        let number = self.expansions.len() as ExpansionNumber;
        self.expansions.push((id, via.unwrap_or(NO_EXPANSION)));
        number
    }

    pub fn state_of(&self, expansion: ExpansionNumber) -> Id {
        self.expansions[expansion as usize].0
    }

    /// The states from a start to the state `id`, which came from the expansion `via`.
    pub fn ids_to(&self, id: Id, via: Option<ExpansionNumber>) -> Vec<Id> {
        let mut via = via.unwrap_or(NO_EXPANSION);
        let mut ids = vec![id];
        while via != NO_EXPANSION {
            let (parent, earlier) = self.expansions[via as usize];
            ids.push(parent);
            via = earlier;
        }
        ids.reverse();
        ids
    }
}
