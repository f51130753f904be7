//! The account of a search's memory.
//!
//! Every buffer of a search starts empty and grows only through [`Budget::reserve`], which adds it
//! to one running total. So no part needs to know what the others hold, and none can be forgotten.

use std::collections::{BinaryHeap, TryReserveError, VecDeque};
use std::hash::Hash;

use foldhash::HashSet;

use super::budget::Held;
use crate::{Budget, Stop};

const MIN_CAPACITY: usize = 64;

impl Budget {
    /// Makes room for `more` items, if the new buffer fits beside the old one and all others.
    #[inline]
    pub(crate) fn reserve(&mut self, buffer: &mut impl Buffer, more: usize) -> Result<(), Stop> {
        if buffer.capacity() - buffer.len() >= more {
            return Ok(());
        }
        self.grow(buffer, more)
    }

    #[cold]
    fn grow<B: Buffer>(&mut self, buffer: &mut B, more: usize) -> Result<(), Stop> {
        let old_bytes = B::bytes_for(buffer.capacity());
        let needed = buffer.len().saturating_add(more);
        let capacity = needed.max(buffer.capacity() * 2).max(MIN_CAPACITY);
        let new_bytes = B::bytes_for(capacity);
        self.allocate(new_bytes)?;
        if buffer.grow_to(capacity).is_err() {
            self.release(new_bytes);
            return Err(Stop::Memory);
        }
        self.release(old_bytes);
        Ok(())
    }

    /// Adds `bytes` to the account, if the limit allows.
    pub(crate) fn allocate(&mut self, bytes: usize) -> Result<(), Stop> {
        self.set_held(Held {
            bytes: self.held.bytes.saturating_add(bytes),
            ..self.held
        })
    }

    /// Takes `bytes` off the account.
    pub(crate) fn release(&mut self, bytes: usize) {
        self.held.bytes = self.held.bytes.saturating_sub(bytes);
    }

    /// Empties the account, when a search has dropped all that it held.
    pub(crate) fn release_all(&mut self) {
        self.held = Held::default();
    }

    /// Changes one buffer's number of states in the account from `counted` to `states`, if the
    /// limit allows for what they own on the heap.
    pub(crate) fn recount_states(
        &mut self,
        counted: &mut usize,
        states: usize,
    ) -> Result<(), Stop> {
        let others = self.held.states - *counted;
        self.set_held(Held {
            states: others + states,
            ..self.held
        })?;
        *counted = states;
        Ok(())
    }

    /// The bytes that `held` comes to.
    pub(crate) fn bytes_in(&self, held: Held) -> usize {
        let heap = held.states.saturating_mul(self.limits.heap_per_state);
        held.bytes.saturating_add(heap)
    }

    fn set_held(&mut self, held: Held) -> Result<(), Stop> {
        self.hold(self.bytes_in(held))?;
        self.held = held;
        Ok(())
    }
}

/// The bytes of a vector's buffer.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// A collection that can grow ahead of its items.
pub(crate) trait Buffer {
    fn len(&self) -> usize;
    fn capacity(&self) -> usize;
    fn bytes_for(capacity: usize) -> usize;
    fn grow_to(&mut self, capacity: usize) -> Result<(), TryReserveError>;
}

macro_rules! len_and_capacity {
    () => {
        #[inline]
        fn len(&self) -> usize {
            self.len()
        }

        #[inline]
        fn capacity(&self) -> usize {
            self.capacity()
        }
    };
}

impl<T> Buffer for Vec<T> {
    len_and_capacity!();

    fn bytes_for(capacity: usize) -> usize {
        capacity.saturating_mul(size_of::<T>())
    }

    fn grow_to(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(capacity - self.len())?;
        breadth_machine::prefer_huge_pages(self);
        Ok(())
    }
}

impl<T> Buffer for VecDeque<T> {
    len_and_capacity!();

    fn bytes_for(capacity: usize) -> usize {
        Vec::<T>::bytes_for(capacity)
    }

    fn grow_to(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(capacity - self.len())
    }
}

impl<T> Buffer for BinaryHeap<T> {
    len_and_capacity!();

    fn bytes_for(capacity: usize) -> usize {
        Vec::<T>::bytes_for(capacity)
    }

    fn grow_to(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        self.try_reserve_exact(capacity - self.len())
    }
}

impl<T: Eq + Hash> Buffer for HashSet<T> {
    len_and_capacity!();

    /// The standard table has a power of two of slots, fills seven in eight, and keeps one control
    /// byte for each.
    fn bytes_for(capacity: usize) -> usize {
        if capacity == 0 {
            return 0;
        }
        let slots = (capacity.saturating_mul(8) / 7).next_power_of_two();
        slots.saturating_mul(size_of::<T>() + 1)
    }

    fn grow_to(&mut self, capacity: usize) -> Result<(), TryReserveError> {
        self.try_reserve(capacity - self.len())
    }
}
