//! Finding many states in a store that does not know their numbers.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::identity::sealed::Identity;
use super::table::{Load, Table};
use super::{Id, Store};
use crate::{Budget, Limits};

/// A hash table of all states, built on demand while a search is at rest.
///
/// One question is answered sooner by a scan than by building a table, so the table is built for
/// the second. It must be dropped when the search goes on.
#[derive(Default)]
pub(crate) struct Lookup {
    was_asked: AtomicBool,
    /// `None` if the memory limit leaves no room for it.
    table: OnceLock<Option<Table>>,
}

impl Lookup {
    /// The number of `state` in `store`, if it is there.
    pub fn id_of<S>(
        &self,
        store: &Store<S>,
        identity: &impl Identity<S>,
        state: &S,
        budget: &Budget,
    ) -> Option<Id> {
        if store.knows_ids(identity) || !self.was_asked.swap(true, Ordering::Relaxed) {
            return store.id_of(identity, state);
        }
        let Some(table) = self.table.get_or_init(|| build(store, identity, budget)) else {
            return store.id_of(identity, state);
        };
        if !identity.is_in_range(state) {
            return None;
        }
        let hash = identity.hash(state);
        table.find(identity, store.states(), hash, state).ok()
    }
}

fn build<S>(store: &Store<S>, identity: &impl Identity<S>, search: &Budget) -> Option<Table> {
    let held = search.bytes_in(search.held);
    let spare = search.limits.memory.saturating_sub(held);
    let mut budget = Budget::paused(Limits::new().memory(spare));
    let mut table = Table::default();
    table
        .resize(0..store.states().len(), 0, Load::Usual, &mut budget)
        .ok()?;
    table.refill(identity, store.states(), &budget).ok()?;
    Some(table)
}
