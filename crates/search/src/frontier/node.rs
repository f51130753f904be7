//! A state's place in the search tree.

use crate::control::Origin;
use crate::store::{Id, Store};
use crate::{Event, Fate, Side};

/// A state as the frontier gives it back.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub id: Id,
    pub depth: u32,
    pub side: Side,
}

impl Node {
    #[inline]
    pub fn forward(id: Id, depth: u32) -> Self {
        Self {
            id,
            depth,
            side: Side::Forward,
        }
    }

    /// Where the successors of this node come from.
    #[inline]
    pub fn origin_of_successors(self) -> Origin {
        Origin {
            parent: Some(self.id),
            depth: self.depth + 1,
            side: self.side,
        }
    }

    /// The event that says that this node is being expanded.
    pub fn expanded<S>(self, store: &Store<S>) -> Event<'_, S> {
        let origin = Origin {
            parent: store.parent(self.id),
            depth: self.depth,
            side: self.side,
        };
        origin.event(store.state(self.id), Fate::Expanded, Some(self.id))
    }
}
