//! Packed boards as words, which the census sorts and writes to disk.

use breadth::Encoded;

use crate::model::Size;
use crate::packed::PackedSlides;

const WORD_BYTES: usize = size_of::<u64>();

/// The name by which a census knows its own work on disk.
fn puzzle_name(size: Size) -> String {
    format!("the {}x{} sliding puzzle", size.rows(), size.cols())
}

/// A board of up to 16 cells is one word already.
impl Encoded for PackedSlides<u64> {
    fn name(&self) -> String {
        puzzle_name(self.geometry.size)
    }

    #[inline]
    fn encode(&self, &tiles: &u64) -> [u64; 1] {
        [tiles]
    }

    #[inline]
    fn decode(&self, [tiles]: [u64; 1]) -> u64 {
        tiles
    }
}

/// A larger board has a byte for each cell, and eight cells in each word. The first is in the
/// lowest byte on every platform.
///
/// ```text
///             word 0                           word 1
/// [ cell 7 | ... | cell 1 | cell 0 ]  [ cell 15 | ... | cell 8 ]  ...
/// ```
impl<const CELLS: usize, const WORDS: usize> Encoded<WORDS> for PackedSlides<[u8; CELLS]> {
    fn name(&self) -> String {
        puzzle_name(self.geometry.size)
    }

    fn encode(&self, tiles: &[u8; CELLS]) -> [u64; WORDS] {
        let (chunks, _) = tiles.as_chunks::<WORD_BYTES>();
        std::array::from_fn(|word| u64::from_le_bytes(chunks[word]))
    }

    fn decode(&self, words: [u64; WORDS]) -> [u8; CELLS] {
        std::array::from_fn(|cell| {
            let bytes = words[cell / WORD_BYTES].to_le_bytes();
            bytes[cell % WORD_BYTES]
        })
    }
}
