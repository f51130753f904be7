//! Disjoint sets of the numbers from 0 up.

/// A forest with a tree for each set. A parent is never greater than its child, so a root is the
/// least member of its set.
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// No members yet, and room for `capacity`.
    pub fn with_capacity(capacity: usize) -> Self {
        Self {
            parents: Vec::with_capacity(capacity),
        }
    }

    /// Adds the next number, as a set of its own.
    #[inline]
    pub fn add(&mut self) {
        self.parents.push(self.parents.len() as u32);
    }

    /// Makes one set of the sets of two members.
    #[inline]
    pub fn union(&mut self, one: usize, other: usize) {
        let one = self.find(one as u32);
        let other = self.find(other as u32);
        self.parents[one.max(other) as usize] = one.min(other);
    }

    /// The root of `member`. On the way, each member that is passed gets its grandparent for a
    /// parent, which halves the way for the next time.
    #[inline]
    fn find(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// For each member the number of its set, and how many sets there are. They are numbered in the
    /// order of their least members.
    pub fn into_labels(self) -> (Vec<u32>, usize) {
        // Each parent is turned into a label in place. The parent's own has already been turned, as
        // it comes first.
        let mut labels = self.parents;
        let mut count = 0;
        for member in 0..labels.len() {
            let parent = labels[member] as usize;
            if parent == member {
                labels[member] = count as u32;
                count += 1;
            } else {
                labels[member] = labels[parent];
            }
        }
        (labels, count)
    }
}
