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

#[cfg(test)]
mod tests {
    use breadth_random::Random;

    use super::*;

    #[test]
    fn the_width_is_filled_with_the_best_of_each_group() {
        let mut random = Random::new(1);
        let mut quota = Quota::default();
        for _ in 0..500 {
            let groups = 1 + random.below(4);
            let successors: Vec<_> = (0..random.below(60))
                .map(|_| (random.below(groups), 100 + random.below(9)))
                .collect();
            let width = random.below(40);
            quota.clear();
            for &(group, rank) in &successors {
                quota.count(group, rank);
            }
            quota.share_out(width);
            let (kept, dropped): (Vec<_>, Vec<_>) = successors
                .iter()
                .copied()
                .partition(|&(group, rank)| quota.admits(group, rank));

            assert_eq!(kept.len(), width.min(successors.len()));
            for (group, rank) in dropped {
                let of_group = kept.iter().filter(|kept| kept.0 == group);
                assert!(of_group.clone().all(|kept| kept.1 <= rank));
                assert!(of_group.count() >= width / groups);
            }
        }
    }
}
