//! Random numbers that a seed names in every release and on every platform: PCG, sampled with integers only.
//!
//! This crate is internal to Breadth and promises nothing about its API.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// A stream of random numbers.
pub struct Random(Pcg64);

impl Random {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        // Multiplying by an odd constant puts neighbouring seeds far apart in the generator's state.
        Self(Pcg64::new(
            u128::from(seed).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835),
            0,
        ))
    }

    /// Part `part` of the stream of `seed`. Parts are some 2⁴⁰ numbers long, and any can be reached at once.
    pub fn part(seed: u64, part: u64) -> Self {
        let mut random = Self::new(seed);
        // An odd length, because numbers a power of two apart share their low bits.
        random.0.advance(u128::from(part) * 0x100_9e37_79b9);
        random
    }

    /// A number in `0..bound`, or 0 if that is empty. The bias is below `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`, from 24 random bits.
    pub fn fraction(&mut self) -> f32 {
        self.below(1 << 24) as f32 / (1 << 24) as f32
    }

    /// Puts `items` in an order that is uniform over all orders.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
