//! A growing row of bits.

/// The word after the last bit is always there and zero, so that 64 bits can be read from anywhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub fn new() -> Self {
        Self::zeros(0)
    }

    pub fn zeros(len: usize) -> Self {
        Self {
            words: vec![0; len / 64 + 2],
            len,
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// The 64 bits from `index` on, the first in the lowest place.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let pair = &self.words[index / 64..][..2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (index % 64)) as u64
    }

    #[inline]
    pub fn push(&mut self, bit: bool) {
        self.append(u64::from(bit), 1);
    }

    /// Adds the low `count` bits of `bits`, whose other bits are zero.
    #[inline]
    pub fn append(&mut self, bits: u64, count: usize) {
        let (word, shifted) = (self.len / 64, u128::from(bits) << (self.len % 64));
        self.words[word] |= shifted as u64;
        self.len += count;
        if self.len / 64 > word {
            self.words[word + 1] = (shifted >> 64) as u64;
            self.words.push(0);
        }
    }

    /// The first set bit at or after `index`. There must be one.
    #[inline]
    pub fn next_set(&self, index: usize) -> usize {
        let mut word = index / 64;
        let mut bits = self.words[word] & u64::MAX << (index % 64);
        while bits == 0 {
            word += 1;
            bits = self.words[word];
        }
        word * 64 + bits.trailing_zeros() as usize
    }

    /// The last set bit at or before `index`. There must be one.
    #[inline]
    pub fn previous_set(&self, index: usize) -> usize {
        let mut word = index / 64;
        let mut bits = self.words[word] & u64::MAX >> (63 - index % 64);
        while bits == 0 {
            word -= 1;
            bits = self.words[word];
        }
        word * 64 + bits.ilog2() as usize
    }

    pub fn from_fn(len: usize, bit_at: impl Fn(usize) -> bool) -> Self {
        let window_at = |first: usize| {
            (first..len.min(first + 64)).fold(0, |window, index| {
                window | u64::from(bit_at(index)) << (index - first)
            })
        };
        Self::from_windows(len, window_at)
    }

    /// `len` bits, taken 64 at a time from `window_at`.
    pub fn from_windows(len: usize, window_at: impl Fn(usize) -> u64) -> Self {
        let mut bits = Self::new();
        for index in (0..len).step_by(64) {
            let count = (len - index).min(64);
            bits.append(window_at(index) & low_bits(count), count);
        }
        bits
    }
}

/// A word with its lowest `count` bits set, or all of them.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 {
        u64::MAX
    } else {
        (1 << count) - 1
    }
}
