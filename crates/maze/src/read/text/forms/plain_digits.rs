//! The fast path for long rows of 0 and 1, which reads eight bytes at a time.
//!
//! The bytes of `0` and `1` are `0x30` and `0x31`, so they differ only in their lowest bit. Eight
//! bytes, read as one word, are therefore plain cells if they equal a pattern in all other bits.
//!
//! One multiplication then gathers the cells. Multiplying by a sum of powers of two adds up shifted
//! copies of a word, and the powers are chosen so that each cell's bit lands in the top byte,
//! beside that of the cell before. No two bits of the copies land on the same place, so nothing
//! carries. For the four cells `a b c d `:
//!
//! ```text
//! bit             59 58 57 56     48    32    16    0
//! cells                           d     c     b     a
//! shifted by                      11    26    41    56
//! product         d  c  b  a      and copies that are thrown away
//! ```

use crate::bits::{Bits, low_bits};
use crate::read::text::legend::{Legend, Meaning};

const WORDS_PER_CHUNK: usize = 4;
const CHUNK_BYTES: usize = 8 * WORDS_PER_CHUNK;

/// How the cells lie in a word.
struct WordPattern {
    cells: usize,
    /// The lowest bit of each digit.
    value_bits: u64,
    /// The word when all its cells are `0`.
    zeros: u64,
    /// The factor that moves the value bits into the top byte.
    gather: u64,
}

impl WordPattern {
    /// `01100101`.
    const RUN_TOGETHER: Self = Self {
        cells: 8,
        value_bits: 0x0101_0101_0101_0101,
        zeros: u64::from_le_bytes([b'0'; 8]),
        gather: 0x0102_0408_1020_4080,
    };

    /// `0,1,1,0,`.
    fn separated_by(separator: u8) -> Self {
        let value_bits = 0x0001_0001_0001_0001;
        let one_cell = u16::from_le_bytes([b'0', separator]);
        Self {
            cells: 4,
            value_bits,
            // Multiplying repeats it at each of the value bits.
            zeros: u64::from(one_cell) * value_bits,
            gather: 0x0100_0200_0400_0800,
        }
    }

    /// The bits that keep `word` from being plain cells.
    #[inline]
    fn wrong_bits(&self, word: u64) -> u64 {
        (word & !self.value_bits) ^ self.zeros
    }

    /// A bit for each cell of `word`, which is set for a `1`.
    #[inline]
    fn ones_in(&self, word: u64) -> u64 {
        (word & self.value_bits).wrapping_mul(self.gather) >> 56
    }
}

/// Takes at most `room` cells from the start of `line` into `open`, as long as they are 0 and 1,
/// run together or with one and the same separator. Returns the rest, which begins with a cell.
pub fn take<'a>(legend: &Legend, line: &'a str, room: usize, open: &mut Bits) -> &'a str {
    if legend.prices.is_some() {
        return line;
    }
    let line = line.trim_ascii_start();
    let bytes = line.as_bytes();
    let pattern = match bytes.get(1) {
        Some(b'0' | b'1') => WordPattern::RUN_TOGETHER,
        Some(&separator @ (b' ' | b',' | b';' | b'\t')) => WordPattern::separated_by(separator),
        _ => return line,
    };
    let cells_per_chunk = pattern.cells * WORDS_PER_CHUNK;
    // XOR with this turns the cells that are `1` into those that are open.
    let flip = match (legend.digit('0'), legend.digit('1')) {
        (Some(Meaning::Open), Some(Meaning::Wall)) => low_bits(cells_per_chunk),
        (Some(Meaning::Wall), Some(Meaning::Open)) => 0,
        _ => return line,
    };

    let mut taken_bytes = 0;
    let mut room_left = room;
    // The word after a chunk is checked too, so that the rest does not begin in the middle of `1.0`
    // or `0,,1`.
    while room_left >= cells_per_chunk
        && let Some(chunk) = bytes.get(taken_bytes..taken_bytes + CHUNK_BYTES + 8)
    {
        let (eights, _) = chunk.as_chunks::<8>();
        let words: [u64; WORDS_PER_CHUNK + 1] =
            std::array::from_fn(|index| u64::from_le_bytes(eights[index]));
        let mut wrong_bits = 0;
        for word in words {
            wrong_bits |= pattern.wrong_bits(word);
        }
        if wrong_bits != 0 {
            break;
        }
        let mut ones = 0;
        for &word in words[..WORDS_PER_CHUNK].iter().rev() {
            ones = (ones << pattern.cells) | pattern.ones_in(word);
        }
        open.append(ones ^ flip, cells_per_chunk);
        taken_bytes += CHUNK_BYTES;
        room_left -= cells_per_chunk;
    }
    &line[taken_bytes..]
}
