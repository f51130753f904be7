//! Where searches keep their states. The tuned code lives here, so that the algorithms read as in a textbook.

mod expansion;
mod seen;
mod tree;

pub(crate) use expansion::{Batch, for_each_successor};
pub(crate) use tree::Tree;

use crate::{Budget, Stop};

/// The bytes of a vector's buffer.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// Makes room for `more` items, if the budget allows the new buffer beside the `held` bytes that include the old one.
#[inline]
pub(crate) fn reserve<T>(
    items: &mut Vec<T>,
    more: usize,
    held: usize,
    budget: &mut Budget,
) -> Result<(), Stop> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let capacity = (items.len() + more).max(items.capacity() * 2).max(64);
    budget.hold(held.saturating_add(capacity.saturating_mul(size_of::<T>())))?;
    items
        .try_reserve_exact(capacity - items.len())
        .map_err(|_| Stop::Memory)?;
    breadth_machine::prefer_huge_pages(items);
    Ok(())
}
