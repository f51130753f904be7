//! Making the next layer of the successors that are wanted and new.

mod recent;

use crate::packed::Successor;
use recent::Recent;

pub(super) struct Sieve {
    recent: Recent,
    /// The indices of the successors that are wanted, and their keys.
    wanted: Vec<u32>,
    keys: Vec<u128>,
}

impl Sieve {
    pub const BYTES_PER_SLOT: usize = Recent::BYTES_PER_SLOT;

    /// One that remembers about so many boards.
    pub fn new(slots: usize) -> Self {
        Self {
            recent: Recent::new(slots),
            wanted: Vec::new(),
            keys: Vec::new(),
        }
    }

    pub fn forget(&mut self) {
        self.recent.clear();
    }

    /// Adds to `next` the `successors` of `parents` that are wanted, unless they were lately reached
    /// in as few moves as `depth`. Their order stays.
    #[inline]
    pub fn keep<S: Successor>(
        &mut self,
        successors: &[S],
        mut is_wanted: impl FnMut(&S) -> bool,
        parents: &[S::State],
        depth: u32,
        next: &mut Vec<S::State>,
    ) {
        // The processor cannot predict which are wanted, so this loop has no branch. Each index is
        // written to the next free place, but the count goes up only for a wanted one.
        self.wanted.resize(successors.len(), 0);
        let mut count = 0;
        for (index, successor) in successors.iter().enumerate() {
            self.wanted[count] = index as u32;
            count += usize::from(is_wanted(successor));
        }
        let wanted = self.wanted[..count].iter();
        let wanted = wanted.map(|&index| &successors[index as usize]);

        self.keys.clear();
        for successor in wanted.clone() {
            let key = successor.key(parents);
            self.recent.prefetch(key);
            self.keys.push(key);
        }
        for (successor, &key) in wanted.zip(&self.keys) {
            if self.recent.insert(key, depth) {
                successor.add_to(next, key, parents);
            }
        }
    }
}
