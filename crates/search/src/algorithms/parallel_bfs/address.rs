//! Which partition a state belongs to, and where it is there.

use crate::store::Id;

/// A state's partition and its number there, in one word. See [`Addresses`].
pub(crate) type Address = u32;

/// How states are spread over partitions, and how an address names one. With four partitions:
///
/// ```text
///  31                       2 1         0
/// [ number in the partition  | partition ]
/// ```
#[derive(Clone, Copy)]
pub(super) struct Addresses {
    partitions: usize,
    partition_bits: u32,
}

impl Addresses {
    pub fn new(partitions: usize) -> Self {
        Self {
            partitions,
            partition_bits: partitions.next_power_of_two().ilog2(),
        }
    }

    /// The partition that owns the states with this hash. It goes by the lowest byte, which the
    /// hash table never uses, so that each partition's table is still filled evenly.
    #[inline]
    pub fn owner(self, hash: u64) -> usize {
        usize::from(hash as u8) * self.partitions / 256
    }

    #[inline]
    pub fn join(self, partition: usize, id: Id) -> Address {
        id << self.partition_bits | partition as u32
    }

    #[inline]
    pub fn split(self, address: Address) -> (usize, Id) {
        let partition = address & ((1 << self.partition_bits) - 1);
        (partition as usize, address >> self.partition_bits)
    }

    /// A partition has fewer states than this, so that no address has all its bits set.
    pub fn max_states(self) -> usize {
        (Address::MAX >> self.partition_bits) as usize
    }
}
