//! The cheapest known way to each cell, in a table that is emptied without touching it.

/// No search stores a cost as great as this.
const COST_BOUND: u64 = 1 << 62;

/// Each cell holds its cost plus `base`. Emptying the table raises `base` above all that is stored.
/// Subtracting it from an old value then wraps around to a huge cost, which any real way beats: just
/// what a search needs of a cell that it has not reached.
///
/// `base` begins at 1, so a new table is all zeros, and the system supplies its pages only when they
/// are used.
#[derive(Clone, Debug)]
pub struct CostTable {
    values: Vec<u64>,
    base: u64,
    /// The greatest cost stored since the table was emptied.
    greatest: u64,
}

impl CostTable {
    pub fn new(cells: usize) -> Self {
        let mut values = vec![0; cells];
        breadth_machine::prefer_huge_pages(&mut values);
        Self {
            values,
            base: 1,
            greatest: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn clear(&mut self) {
        self.base += self.greatest + 1;
        self.greatest = 0;
        if self.base >= COST_BOUND {
            self.values.fill(0);
            self.base = 1;
        }
    }

    /// The cost of the cell, if it has been reached.
    #[inline]
    pub fn get(&self, index: usize) -> Option<u64> {
        let cost = self.cost_to_beat(index);
        (cost < COST_BOUND).then_some(cost)
    }

    /// The costs of all cells that have been reached.
    pub fn reached(&self) -> impl Iterator<Item = u64> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// The cost of the cell, or a huge one if it has not been reached.
    #[inline]
    pub fn cost_to_beat(&self, index: usize) -> u64 {
        self.values[index].wrapping_sub(self.base)
    }

    /// Starts fetching the cell's cost into the cache. Any index will do.
    #[inline]
    pub fn prefetch(&self, index: usize) {
        if let Some(value) = self.values.get(index) {
            breadth_machine::prefetch(value);
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: u64) {
        debug_assert!(cost < COST_BOUND);
        self.values[index] = self.base + cost;
        self.greatest = self.greatest.max(cost);
    }
}
