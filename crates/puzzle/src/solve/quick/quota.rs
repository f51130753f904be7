//! Choosing a layer's best successors without sorting them.
//!
//! Ranks are small numbers, so the successors of each are counted. A group then keeps all below some
//! rank, and the first few of that rank.

use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Quota {
    groups: Vec<Group>,
}

#[derive(Default)]
struct Group {
    /// The successors of each rank, from the `least_rank` on.
    counts: VecDeque<usize>,
    least_rank: usize,
    total: usize,
    /// The first rank that does not fit in whole, and how many more of it do.
    cutoff: usize,
    room: usize,
}

impl Quota {
    pub fn clear(&mut self) {
        for group in &mut self.groups {
            group.counts.clear();
            group.total = 0;
        }
    }

    #[inline]
    pub fn count(&mut self, group: usize, rank: usize) {
        if group >= self.groups.len() {
            self.groups.resize_with(group + 1, Group::default);
        }
        self.groups[group].count(rank);
    }

    /// Shares `width` evenly among the groups. What a small one leaves goes to the larger ones.
    pub fn share_out(&mut self, width: usize) {
        let mut groups: Vec<_> = self
            .groups
            .iter_mut()
            .filter(|group| group.total > 0)
            .collect();
        groups.sort_by_key(|group| group.total);
        let mut room = width;
        for (groups_left, group) in (1..=groups.len()).rev().zip(groups) {
            let share = group.total.min(room / groups_left);
            group.set_cutoff(share);
            room -= share;
        }
    }

    /// Whether a successor that was counted is kept. Ask once for each.
    #[inline]
    pub fn admits(&mut self, group: usize, rank: usize) -> bool {
        let group = &mut self.groups[group];
        let takes_room = (rank == group.cutoff) & (group.room > 0);
        group.room -= usize::from(takes_room);
        (rank < group.cutoff) | takes_room
    }
}

impl Group {
    #[inline]
    fn count(&mut self, rank: usize) {
        if self.total == 0 {
            self.least_rank = rank;
        }
        while rank < self.least_rank {
            self.counts.push_front(0);
            self.least_rank -= 1;
        }
        let index = rank - self.least_rank;
        if index >= self.counts.len() {
            self.counts.resize(index + 1, 0);
        }
        self.counts[index] += 1;
        self.total += 1;
    }

    fn set_cutoff(&mut self, share: usize) {
        self.cutoff = self.least_rank;
        self.room = share;
        for &count in &self.counts {
            if count > self.room {
                break;
            }
            self.room -= count;
            self.cutoff += 1;
        }
    }
}
