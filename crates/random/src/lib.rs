//! A reproducible random number generator: a seed gives the same numbers in every release and on
//! every platform.
//!
//! The generator is PCG. The sampling is done here, with integers only, because general-purpose
//! libraries may change theirs from one version to the next.
//!
//! This crate is internal to Breadth and promises nothing about its API.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// 2¹²⁸ divided by the golden ratio, made odd. Multiplying by it puts neighbouring seeds far apart
/// in the generator's state, and because it is odd, no two seeds get the same state.
const SEED_MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

/// The distance between the parts of a stream, a little over 2⁴⁰ numbers. It is odd, because states
/// that lie a power of two apart share their low bits.
const PART_LENGTH: u128 = 0x100_9e37_79b9;

/// An `f32` holds every whole number up to this one exactly.
const FRACTION_STEPS: usize = 1 << f32::MANTISSA_DIGITS;

/// A stream of random numbers.
#[derive(Debug)]
pub struct Random(Pcg64);

impl Random {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        let state = u128::from(seed).wrapping_mul(SEED_MULTIPLIER);
        Self(Pcg64::new(state, 0))
    }

    /// The stream of `seed` from its part number `part` on. A part is about 2⁴⁰ numbers long, and
    /// the generator jumps to it without drawing the numbers before.
    pub fn part(seed: u64, part: u64) -> Self {
        let mut random = Self::new(seed);
        random.0.advance(u128::from(part) * PART_LENGTH);
        random
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if that is empty. The bias is below `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        // Read the 64 random bits as a fraction from 0 to 1. Its product with `bound` then has the
        // whole part in the high half, and no division is needed:
        //
        //     random bits × bound = [ whole part, 64 bits | fractional part, 64 bits ]
        let product = u128::from(self.bits()) * bound as u128;
        (product >> u64::BITS) as usize
    }

    /// A number in `0.0..1.0`, from 24 random bits.
    pub fn fraction(&mut self) -> f32 {
        self.below(FRACTION_STEPS) as f32 / FRACTION_STEPS as f32
    }

    /// Shuffles `items` so that every order is equally likely (Fisher and Yates).
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let chosen = self.below(last + 1);
            items.swap(last, chosen);
        }
    }
}
