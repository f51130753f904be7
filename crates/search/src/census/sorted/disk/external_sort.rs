//! Sorting a file of keys, which may be larger than the memory.
//!
//! A partition usually fits in the buffer, and is then read once and sorted. One that does not is
//! read in several passes, which needs no more disk. Each pass keeps the smallest keys that no
//! earlier pass has given out: whenever the buffer is full, it is sorted and its upper half is left
//! for a later pass, along with every larger key that is still to come.
//!
//! ```text
//!   given out earlier   |   kept in this pass   |   left for later
//! ----------------------+-----------------------+--------------------> keys
//!                     floor                  ceiling
//! ```

use super::buffers::BufferSizes;
use super::key_file::KeyReader;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::sorted::key::SortKey;

pub struct ExternalSorter<'a, const W: usize> {
    context: &'a Context<'a>,
    /// It never grows.
    buffer: Vec<SortKey<W>>,
}

impl<'a, const W: usize> ExternalSorter<'a, W> {
    /// A sorter with room for a file of `largest` keys, or else with all that the limit allows.
    pub fn new(largest: u64, sizes: BufferSizes, context: &'a Context<'a>) -> Result<Self> {
        // Two more, so that even half of the buffer is never empty.
        let len = (largest + 2).min(sizes.sort_len::<W>() as u64);
        let buffer = context.allocate(len as usize, sizes.reserved_bytes())?;
        Ok(Self { context, buffer })
    }

    /// Hands the different keys of a file to `visit`, in order. `open` is called for each pass.
    pub fn for_each_distinct(
        &mut self,
        open: impl Fn() -> Result<KeyReader<W>>,
        mut visit: impl FnMut(SortKey<W>) -> Result,
    ) -> Result {
        let mut floor = None;
        loop {
            let ceiling = self.load_smallest(open()?, floor)?;
            for key in self.buffer.drain(..) {
                visit(key)?;
            }
            if ceiling.is_none() {
                return Ok(());
            }
            floor = ceiling;
        }
    }

    /// One pass: fills the buffer with the smallest keys from `floor` on, sorted and distinct.
    /// Returns the smallest key that was left for later, if any was.
    fn load_smallest(
        &mut self,
        file: KeyReader<W>,
        floor: Option<SortKey<W>>,
    ) -> Result<Option<SortKey<W>>> {
        let mut ceiling = None;
        for key in file {
            if self.buffer.len() == self.buffer.capacity() {
                self.sort_buffer()?;
                let half = self.buffer.capacity() / 2;
                if let Some(&first_dropped) = self.buffer.get(half) {
                    ceiling = Some(first_dropped);
                    self.buffer.truncate(half);
                }
            }
            let key = key?;
            let is_given_out = floor.is_some_and(|floor| key < floor);
            let is_for_later = ceiling.is_some_and(|ceiling| key >= ceiling);
            if !is_given_out && !is_for_later {
                self.buffer.push(key);
            }
        }
        self.sort_buffer()?;
        Ok(ceiling)
    }

    fn sort_buffer(&mut self) -> Result {
        self.context.workers.sort(&mut self.buffer);
        self.buffer.dedup();
        // Sorting expands nothing, but takes long enough that the limits must be checked.
        self.context.spend(0, 0)
    }
}
