//! A growing vector of bits, which can be read and written a machine word at a time.

/// Bit `index` is bit `index % 64` of word `index / 64`, so within a word a later bit is a higher
/// one.
///
/// The bits past the end are zero, and one more word follows the word in which the end lies. So 64
/// bits can be read from any index without a test for the end.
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

    pub fn from_fn(len: usize, bit_at: impl Fn(usize) -> bool) -> Self {
        Self::from_windows(len, |first| {
            let mut window = 0;
            for index in first..len.min(first + 64) {
                window |= u64::from(bit_at(index)) << (index - first);
            }
            window
        })
    }

    /// `len` bits, taken 64 at a time from `window_at`, which gets the index of the first.
    pub fn from_windows(len: usize, window_at: impl Fn(usize) -> u64) -> Self {
        let mut bits = Self::new();
        for index in (0..len).step_by(64) {
            let count = (len - index).min(64);
            bits.append(window_at(index) & low_bits(count), count);
        }
        bits
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.words.len() * size_of::<u64>()
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        (self.words[index / 64] >> (index % 64)) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.words[index / 64];
        let shift = index % 64;
        let cleared = *word & !(1 << shift);
        *word = cleared | (u64::from(value) << shift);
    }

    /// The 64 bits from `index` on, with the first as the lowest.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        let pair = &self.words[index / 64..][..2];
        window_across(pair[0], pair[1], index % 64)
    }

    /// Sets those of the 64 bits from `index` on that are set in `window`. None is past the end.
    #[inline]
    pub fn set_window(&mut self, index: usize, window: u64) {
        let shifted = u128::from(window) << (index % 64);
        self.words[index / 64] |= shifted as u64;
        self.words[index / 64 + 1] |= (shifted >> 64) as u64;
    }

    #[inline]
    pub fn push(&mut self, bit: bool) {
        self.append(u64::from(bit), 1);
    }

    /// Adds the low `count` bits of `bits`, whose other bits are zero.
    #[inline]
    pub fn append(&mut self, bits: u64, count: usize) {
        let last = self.len / 64;
        // In 128 bits nothing is shifted out. The low half goes after the bits that the last word
        // has, and the high half is what does not fit there.
        let shifted = u128::from(bits) << (self.len % 64);
        self.words[last] |= shifted as u64;
        self.len += count;
        if self.len / 64 > last {
            self.words[last + 1] = (shifted >> 64) as u64;
            self.words.push(0);
        }
    }

    /// The first set bit at or after `index`. There must be one.
    #[inline]
    pub fn next_set(&self, index: usize) -> usize {
        let from_index_on = u64::MAX << (index % 64);
        let mut word = index / 64;
        let mut bits = self.words[word] & from_index_on;
        while bits == 0 {
            word += 1;
            bits = self.words[word];
        }
        let lowest_set = bits.trailing_zeros();
        word * 64 + lowest_set as usize
    }

    /// The last set bit at or before `index`. There must be one.
    #[inline]
    pub fn previous_set(&self, index: usize) -> usize {
        let up_to_index = u64::MAX >> (63 - index % 64);
        let mut word = index / 64;
        let mut bits = self.words[word] & up_to_index;
        while bits == 0 {
            word -= 1;
            bits = self.words[word];
        }
        let highest_set = bits.ilog2();
        word * 64 + highest_set as usize
    }
}

/// The 64 bits that begin at bit `first` of the word `low` and go on into the word `high`.
///
/// With words of 8 bits, and `first` = 3:
///
/// ```text
///   high     low
/// ponmlkji hgfedcba
///      kji hgfed      the window
/// ```
///
/// Shifting both as one number needs no special case for `first` = 0, where `high` alone would have
/// to be shifted by all its 64 bits.
#[inline]
pub(crate) fn window_across(low: u64, high: u64, first: usize) -> u64 {
    let both = (u128::from(high) << 64) | u128::from(low);
    (both >> first) as u64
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
