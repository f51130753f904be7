//! Sets of numbers as words of bits. Number 0 is the lowest bit of the first word.

pub const WORD_BITS: usize = u64::BITS as usize;

/// The word that has the bit of `number`, and that bit alone.
#[inline]
pub fn word_and_mask(number: u32) -> (usize, u64) {
    (number as usize / WORD_BITS, 1 << (number % u64::BITS))
}

/// The numbers whose bits are set in `word`, which is the one at `index`.
#[inline]
pub fn ones_in(index: usize, mut word: u64) -> impl Iterator<Item = u32> {
    let first = (index * WORD_BITS) as u32;
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let number = first + word.trailing_zeros();
        // This clears the lowest set bit.
        word &= word - 1;
        Some(number)
    })
}
