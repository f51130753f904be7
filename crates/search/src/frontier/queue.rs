//! First in, first out: the frontier of breadth-first search.

use std::ops::Range;

use super::Node;
use crate::Side;
use crate::store::{Id, Store};

/// The store numbers states in the order found, which is the order of a queue. So the queue need
/// hold no states. It is a position in the store, and adding a state there pushes it.
///
/// ```text
/// store:  [ expanded | rest of the layer | next layer, so far ]
///                    ^ layer.start       ^ layer.end
/// ```
pub(crate) struct Queue {
    layer: Range<Id>,
    layers_begun: u32,
    side: Side,
}

impl Queue {
    pub fn new(side: Side) -> Self {
        Self {
            layer: 0..0,
            layers_begun: 0,
            side,
        }
    }

    /// The next state of the current layer, which stays in the queue.
    #[inline]
    pub fn front(&self) -> Option<Node> {
        if self.layer.is_empty() {
            return None;
        }
        Some(Node {
            id: self.layer.start,
            depth: self.layers_begun - 1,
            side: self.side,
        })
    }

    /// Removes so many states from the front.
    #[inline]
    pub fn pop(&mut self, count: u32) {
        self.layer.start += count;
    }

    /// The states of the current layer that are not yet expanded.
    #[inline]
    pub fn rest_of_layer(&self) -> Range<Id> {
        self.layer.clone()
    }

    /// The same states, each with its number.
    #[inline]
    pub fn states<'a, S>(
        &self,
        store: &'a Store<S>,
    ) -> impl Iterator<Item = (Id, &'a S)> + use<'a, S> {
        let Range { start, end } = self.layer;
        (start..end).zip(&store.states()[start as usize..end as usize])
    }

    /// The states found from the current layer so far.
    #[inline]
    pub fn next_layer<S>(&self, store: &Store<S>) -> Range<Id> {
        self.layer.end..store.len()
    }

    /// Goes on to the next layer, when the current one is used up.
    #[inline]
    pub fn begin_layer<S>(&mut self, store: &Store<S>) {
        self.layer = self.next_layer(store);
        self.layers_begun += 1;
    }

    /// How many layers have been begun, which is the depth of the next.
    #[inline]
    pub fn layers_begun(&self) -> u32 {
        self.layers_begun
    }
}
