//! Sets of a pattern's placements, with one bit for each.
//!
//! Each zone has a *row* with a bit for each order, filled up to whole words. With six tiles:
//!
//! ```text
//!             word 0        word 1              word 11
//! zone 0  [ 63 ..... 0 ][ 127 ... 64 ] ... [ unused | 719 ... 704 ]
//! zone 1  [ 63 ..... 0 ][ 127 ... 64 ] ... [ unused | 719 ... 704 ]
//! ```
//!
//! Single bits are set a byte at a time. Two in a row then seldom fall into the same place, where
//! the second would have to wait for the first.

use breadth_machine::{prefer_huge_pages, prefetch};

use super::zones::Zones;

const BYTE_BITS: usize = u8::BITS as usize;
const WORD_BITS: usize = u64::BITS as usize;

pub struct PlacementSet {
    bytes: Vec<u8>,
    row_len: usize,
}

impl PlacementSet {
    /// An empty set.
    pub fn new(zones: &Zones) -> Self {
        let row_len = Self::row_bytes(zones.orders.count);
        let mut bytes = vec![0; zones.count() * row_len];
        prefer_huge_pages(&mut bytes);
        Self { bytes, row_len }
    }

    /// The bytes of a row for so many orders.
    pub fn row_bytes(orders: usize) -> usize {
        orders.div_ceil(WORD_BITS) * size_of::<u64>()
    }

    #[inline]
    pub fn row(&mut self, zone: usize) -> &mut [u8] {
        &mut self.bytes[zone * self.row_len..][..self.row_len]
    }

    /// The number of a placement's bit.
    #[inline(always)]
    pub fn index(&self, zone: usize, order: u16) -> usize {
        zone * self.row_len * BYTE_BITS + usize::from(order)
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        (self.bytes[index / BYTE_BITS] >> (index % BYTE_BITS)) & 1 == 1
    }

    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        prefetch(&self.bytes[index / BYTE_BITS]);
    }
}

#[inline(always)]
pub fn insert(row: &mut [u8], order: u16) {
    let order = usize::from(order);
    row[order / BYTE_BITS] |= 1 << (order % BYTE_BITS);
}

#[inline(always)]
pub fn insert_all(row: &mut [u8], other: &[u8]) {
    for (byte, other_byte) in row.iter_mut().zip(other) {
        *byte |= other_byte;
    }
}

/// Replaces the contents of `list` by the orders in `row`.
#[inline]
pub fn list_orders(row: &[u8], list: &mut Vec<u16>) {
    list.clear();
    for (word, &bytes) in row.as_chunks().0.iter().enumerate() {
        let mut bits = u64::from_le_bytes(bytes);
        while bits != 0 {
            list.push((word * WORD_BITS) as u16 + bits.trailing_zeros() as u16);
            // This clears the lowest bit that is set: `0110 & 0101` is `0100`.
            bits &= bits - 1;
        }
    }
}
