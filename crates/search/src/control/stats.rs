//! The counts of a search.

use std::ops::AddAssign;
use std::time::Duration;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States whose successors were looked at.
    pub expanded: u64,
    /// Successors looked at, duplicates included and rejected moves not.
    pub generated: u64,
    /// The greatest depth expanded. For IDA* it is the current bound: no solution is shorter.
    pub depth: u32,
    /// The most bytes that the search's buffers have needed at once.
    pub memory: usize,
    /// Time spent running.
    pub elapsed: Duration,
}

/// Adds the work of a search that ran afterwards.
impl AddAssign for Stats {
    fn add_assign(&mut self, later: Self) {
        self.expanded += later.expanded;
        self.generated += later.generated;
        self.depth = self.depth.max(later.depth);
        self.memory = self.memory.max(later.memory);
        self.elapsed += later.elapsed;
    }
}
