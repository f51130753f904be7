//! A state's words, scrambled so that sorting them sorts by hash.

use super::Encoded;

/// The constants of SplitMix64's finaliser, and their inverses modulo 2⁶⁴. Work folders depend on them.
const FACTORS: [u64; 2] = [0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
const INVERSES: [u64; 2] = [0x96de_1b17_3f11_9089, 0x3196_42b2_d24d_8ec3];

/// The first word is a hash of all the words, made so that it can be undone. So any range of codes is an even share
/// of the states, and a sorted layer is already split into parts of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Code<WORDS> {
    #[inline]
    pub fn of<P: Encoded<WORDS>>(space: &P, state: &P::State) -> Self {
        const { assert!(WORDS > 0, "a state needs at least one word") };
        let mut words = space.encode(state);
        words[0] = mix(words[0] ^ hash(&words[1..]));
        Self(words)
    }

    #[inline]
    pub fn state<P: Encoded<WORDS>>(self, space: &P) -> P::State {
        let mut words = self.0;
        words[0] = unmix(words[0]) ^ hash(&words[1..]);
        space.decode(words)
    }
}

/// By hand, because the derived order of arrays does not compile to one comparison for one word.
impl<const WORDS: usize> Ord for Code<WORDS> {
    #[inline]
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let first = self.0[0].cmp(&other.0[0]);
        if WORDS == 1 {
            first
        } else {
            first.then_with(|| self.0.cmp(&other.0))
        }
    }
}

impl<const WORDS: usize> PartialOrd for Code<WORDS> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

#[inline]
fn hash(words: &[u64]) -> u64 {
    words.iter().fold(0, |hash, word| mix(hash ^ word))
}

#[inline]
fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 32).wrapping_mul(FACTORS[0]);
    (word ^ word >> 32).wrapping_mul(FACTORS[1])
}

#[inline]
fn unmix(word: u64) -> u64 {
    let word = word.wrapping_mul(INVERSES[1]);
    let word = (word ^ word >> 32).wrapping_mul(INVERSES[0]);
    word ^ word >> 32
}
