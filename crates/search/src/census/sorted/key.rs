//! A state's words, scrambled so that sorting them sorts by hash.
//!
//! A large layer has to be split into partitions that each fit in memory. Ranges of the states' own
//! words would be very uneven, since the states of a real puzzle cluster. Ranges of a hash are
//! even, but storing a hash beside each state would double the size of a one-word state.
//!
//! So the hash is made invertible, and takes the place of the state's first word:
//!
//! ```text
//! state   [ w0,                         w1, w2, … ]
//! key     [ mix(w0 ^ hash(w1, w2, …)),  w1, w2, … ]
//! ```
//!
//! The first word now depends on the whole state, and nothing is lost. `mix` can be undone, and the
//! other words are still there, so their hash can be worked out again and XORed away.
//!
//! Work folders store keys, so none of this may change within a version of their format.

use std::cmp::Ordering;

use crate::census::spaces::Encoded;

/// The two multipliers of SplitMix64's finaliser.
const FACTORS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
/// Their inverses: `FACTORS[i] * INVERSES[i]` is 1 modulo 2⁶⁴.
const INVERSES: [u64; 2] = [0x96de_1b17_3f11_9089, 0x3196_42b2_d24d_8ec3];

/// A state as a sorted layer stores it. Equal ranges of keys hold about equally many states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortKey<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> SortKey<WORDS> {
    #[inline]
    pub fn of<P: Encoded<WORDS>>(space: &P, state: &P::State) -> Self {
        const { assert!(WORDS > 0, "a state needs at least one word") };
        let mut words = space.encode(state);
        words[0] = mix(words[0] ^ hash_words(&words[1..]));
        Self(words)
    }

    /// Appends its words to `bytes`, little-endian.
    #[cfg(feature = "disk")]
    #[inline]
    pub fn append_to(self, bytes: &mut Vec<u8>) {
        bytes.extend_from_slice(self.0.map(u64::to_le_bytes).as_flattened());
    }

    /// The keys that were appended to `bytes`.
    #[cfg(feature = "disk")]
    pub fn all_in(bytes: &[u8]) -> impl Iterator<Item = Self> {
        let (words, _) = bytes.as_chunks();
        let (keys, _) = words.as_chunks();
        keys.iter().map(|words| Self(words.map(u64::from_le_bytes)))
    }

    /// The state that this is the key of.
    #[inline]
    pub fn state<P: Encoded<WORDS>>(self, space: &P) -> P::State {
        let mut words = self.0;
        words[0] = unmix(words[0]) ^ hash_words(&words[1..]);
        space.decode(words)
    }

    /// The hash of the whole state, by which keys are ordered first.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.0[0]
    }
}

/// The order of the arrays. It is written out because the derived order does not compile to a
/// single comparison for a single word.
impl<const WORDS: usize> Ord for SortKey<WORDS> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let by_hash = self.hash().cmp(&other.hash());
        if WORDS == 1 {
            by_hash
        } else {
            by_hash.then_with(|| self.0.cmp(&other.0))
        }
    }
}

impl<const WORDS: usize> PartialOrd for SortKey<WORDS> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[inline]
fn hash_words(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, word| mix(hash ^ word))
}

/// Scrambles a word, so that every bit of it affects the high bits of the result.
///
/// A multiplication carries each bit only upward, so before each one the high half is folded onto
/// the low half. Both steps can be undone. An odd factor has an inverse modulo 2⁶⁴, and the fold is
/// its own inverse.
#[inline]
fn mix(word: u64) -> u64 {
    let word = fold_halves(word).wrapping_mul(FACTORS[0]);
    fold_halves(word).wrapping_mul(FACTORS[1])
}

/// Undoes the steps of [`mix`], from the last to the first.
#[inline]
fn unmix(word: u64) -> u64 {
    let word = fold_halves(word.wrapping_mul(INVERSES[1]));
    fold_halves(word.wrapping_mul(INVERSES[0]))
}

/// XORs the high half onto the low half. The high half stays, so doing it twice changes nothing:
///
/// ```text
/// [ high | low ]  →  [ high | low ^ high ]  →  [ high | low ]
/// ```
#[inline]
fn fold_halves(word: u64) -> u64 {
    word ^ (word >> 32)
}
