//! Telling boards that a search has met lately.

/// An odd number whose bits look random: 2⁶⁴ divided by the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A hash table in which a new board takes the place of an old one. So it never grows, and what it
/// forgets is only searched twice.
pub(super) struct Recent {
    slots: Vec<Slot>,
    /// Slots from an earlier epoch count as empty, so that clearing takes no time.
    epoch: u32,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The key, in halves, since a `u128` would be padded.
    key: [u64; 2],
    depth: u32,
    epoch: u32,
}

impl Recent {
    pub const BYTES_PER_SLOT: usize = size_of::<Slot>();

    pub fn new(slots: usize) -> Self {
        Self {
            slots: vec![Slot::default(); slots],
            epoch: 1,
        }
    }

    pub fn clear(&mut self) {
        self.epoch += 1;
    }

    /// Notes that the board with this `key` is reached in `depth` moves, and says whether that is news: as far as the
    /// table knows, it was not reached before in as few.
    #[inline]
    pub fn insert(&mut self, key: u128, depth: u32) -> bool {
        let index = self.index(key);
        let slot = &mut self.slots[index];
        let key = halves(key);
        if slot.key == key && slot.epoch == self.epoch && slot.depth <= depth {
            return false;
        }
        *slot = Slot {
            key,
            depth,
            epoch: self.epoch,
        };
        true
    }

    /// Starts fetching the slot of `key` from memory.
    #[inline]
    pub fn prefetch(&self, key: u128) {
        breadth_machine::prefetch(&self.slots[self.index(key)].epoch);
    }

    #[inline]
    fn index(&self, key: u128) -> usize {
        let [low, high] = halves(key);
        let hash = (low ^ high.wrapping_mul(MULTIPLIER)).wrapping_mul(MULTIPLIER);
        // The hash as a fraction of 2⁶⁴, times the length. That uses its high bits, the best ones.
        ((u128::from(hash) * self.slots.len() as u128) >> u64::BITS) as usize
    }
}

#[inline]
fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> u64::BITS) as u64]
}
