//! Which rows share a bucket.

/// A bucket should have about so many entries, which with their copy fit in a core's own cache.
const ENTRIES_PER_BUCKET: usize = if cfg!(test) { 16 } else { 1 << 16 };
/// With more, writing to all of them in turn would miss the cache again.
const MOST_WANTED: usize = 1 << 10;

/// The upper bits of a node are its bucket, and the lower `row_bits` its row in that.
///
/// An entry must remember its row until the bucket is sorted. That takes no memory, since the row
/// goes into the bits that the neighbour leaves free. With a million nodes:
///
/// ```text
/// | neighbour: 20 bits | row in the bucket: up to 12 bits |
/// ```
///
/// With many millions there are few such bits, and so more buckets than is best.
#[derive(Clone, Copy)]
pub struct Buckets {
    pub node_count: usize,
    row_bits: u32,
}

impl Buckets {
    pub fn new(node_count: usize, entry_count: usize) -> Self {
        let wanted = (entry_count / ENTRIES_PER_BUCKET).clamp(1, MOST_WANTED);
        let wanted_bits = (node_count / wanted).max(1).ilog2();
        let free_bits = (node_count.saturating_sub(1) as u32).leading_zeros();
        Self {
            node_count,
            row_bits: wanted_bits.min(free_bits),
        }
    }

    pub fn count(self) -> usize {
        self.node_count.div_ceil(self.rows_in_each())
    }

    /// The last may have fewer.
    pub fn rows_in_each(self) -> usize {
        1 << self.row_bits
    }

    /// The bucket of `node`.
    #[inline]
    pub fn of(self, node: u32) -> usize {
        (node >> self.row_bits) as usize
    }

    /// The entry for `neighbour` in the row of `node`.
    #[inline]
    pub fn pack(self, node: u32, neighbour: u32) -> u32 {
        (neighbour << self.row_bits) | self.row_in(node) as u32
    }

    /// The row in its bucket of a packed entry, or of a node.
    #[inline]
    pub fn row_in(self, entry: u32) -> usize {
        entry as usize & (self.rows_in_each() - 1)
    }

    #[inline]
    pub fn neighbour_in(self, entry: u32) -> u32 {
        entry >> self.row_bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_holds_the_last_node_of_any_graph() {
        for node_count in [1, 2, 3, 1 << 16, (1 << 16) + 1, 1 << 20, i32::MAX as usize] {
            let buckets = Buckets::new(node_count, 1);
            let last = node_count as u32 - 1;
            let entry = buckets.pack(last, last);
            assert_eq!(buckets.neighbour_in(entry), last);
            assert_eq!(buckets.of(last), buckets.count() - 1);
            let first_row = buckets.of(last) * buckets.rows_in_each();
            assert_eq!(first_row + buckets.row_in(entry), last as usize);
        }
    }
}
