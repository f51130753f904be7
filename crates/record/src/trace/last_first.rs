//! The events of a search with a stack, in the order in which its states are pushed.
//!
//! The engine tells of a state's successors from first to last, and then pushes the new ones from
//! last to first, so that the first is on top. A trace that took them as told would show each new
//! state going under the one before it.

use breadth::{Event, Fate, Observer};

use super::log::{Sighting, Trace};

/// Hands the successors of each expansion to a trace, the last one first.
pub(crate) struct LastFirst<'a, S> {
    trace: &'a mut Trace<S>,
    successors: Vec<Sighting<S>>,
}

impl<'a, S: Clone + PartialEq> LastFirst<'a, S> {
    pub fn new(trace: &'a mut Trace<S>) -> Self {
        Self {
            trace,
            successors: Vec::new(),
        }
    }

    /// The expansion is over.
    pub fn flush(&mut self) {
        while let Some(successor) = self.successors.pop() {
            // Of two edges to one new state, the second would now seem to find it seen already.
            let is_added_later =
                |other: &Sighting<S>| other.id.is_some() && other.state == successor.state;
            if successor.id.is_some() || !self.successors.iter().any(is_added_later) {
                self.trace.add_successor(successor);
            }
        }
    }
}

impl<S: Clone + PartialEq> Observer<S> for LastFirst<'_, S> {
    fn observe(&mut self, event: Event<'_, S>) {
        if event.fate == Fate::Expanded {
            self.flush();
            self.trace.observe(event);
        } else {
            self.successors.extend(Sighting::of(&event));
        }
    }

    fn is_watching(&self) -> bool {
        self.trace.is_watching()
    }
}
