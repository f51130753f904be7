//! What a census needs to know about a space.

use crate::Space;

/// A space whose states can be numbered, for [`Census::count_dense`](crate::Census::count_dense).
pub trait Ranked: Space {
    /// Every rank is below this. Ranks that no state has only cost their two bits.
    fn ranks(&self) -> u64;

    /// The number of `state`, which no other state has.
    fn rank(&self, state: &Self::State) -> u64;

    /// The state of a number that [`rank`](Self::rank) gave.
    fn unrank(&self, rank: u64) -> Self::State;
}

/// A space whose states fit in a few words, for [`Census::count`](crate::Census::count).
pub trait Encoded<const WORDS: usize = 1>: Space {
    /// Tells this space and its encoding from any other, so that a work folder is not resumed
    /// with the wrong one, and no process with another one joins a cluster.
    fn name(&self) -> String;

    /// The words of `state`, which no other state has.
    fn encode(&self, state: &Self::State) -> [u64; WORDS];

    /// The state of words that [`encode`](Self::encode) gave.
    fn decode(&self, words: [u64; WORDS]) -> Self::State;
}
