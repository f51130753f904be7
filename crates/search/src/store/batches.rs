//! Inserting many states at once, and taking the last of them back.

use super::identity::sealed::Identity;
use super::states::Seen;
use super::{Id, Store};

/// In a batch, a slot is fetched this many insertions before it is needed.
pub(crate) const LOOKAHEAD: usize = 24;

impl<S> Store<S> {
    /// Inserts the states of `moves` in order, each with its code and parent, faster than one by
    /// one. It leaves `moves` empty and `parents` in disorder.
    #[inline(never)]
    pub fn insert_all<A>(
        &mut self,
        identity: &impl Identity<S>,
        moves: &mut Vec<(A, S)>,
        codes: &[u64],
        parents: &mut [Id],
    ) {
        if let Seen::Bits = self.seen_in(identity) {
            return self.insert_all_as_bits(moves, codes, parents);
        }
        // Each slot is fetched well before it is needed, so the cache misses overlap.
        for &code in codes.iter().take(LOOKAHEAD) {
            self.prefetch(identity, code);
        }
        for (index, ((_, state), &parent)) in moves.drain(..).zip(&*parents).enumerate() {
            if let Some(&code) = codes.get(index + LOOKAHEAD) {
                self.prefetch(identity, code);
            }
            self.insert_coded(identity, codes[index], state, Some(parent));
        }
    }

    /// Moves the new states to the front of `moves`, and then appends them all at once.
    #[inline]
    fn insert_all_as_bits<A>(
        &mut self,
        moves: &mut Vec<(A, S)>,
        codes: &[u64],
        parents: &mut [Id],
    ) {
        const GROUP: usize = u64::BITS as usize;
        let pending = &mut moves[..parents.len()];
        let mut kept = 0;
        for (number, group) in codes.chunks(GROUP).enumerate() {
            let mut new = self.bits.insert_all(group);
            while new != 0 {
                let index = number * GROUP + new.trailing_zeros() as usize;
                pending.swap(kept, index);
                parents[kept] = parents[index];
                kept += 1;
                // Clears the lowest bit that is set.
                new &= new - 1;
            }
        }
        moves.truncate(kept);
        self.states.extend(moves.drain(..).map(|(_, state)| state));
        self.parents.extend_from_slice(&parents[..kept]);
    }

    /// Takes back the states from number `len` on, which were inserted since the last `reserve`.
    pub fn truncate(&mut self, identity: &impl Identity<S>, len: Id) {
        for id in (len..self.len()).rev() {
            let code = identity.code(self.state(id));
            match self.seen_in(identity) {
                Seen::Table => self.table.remove_last(code, id as usize),
                Seen::Bits => self.bits.remove(code),
                Seen::Ids => self.ids.remove(code),
            }
        }
        self.states.truncate(len as usize);
        self.parents.truncate(len as usize);
    }
}
