//! Building one pattern's table, by breadth-first search from the solved placement.
//!
//! The search does not take placements one at a time. All placements of a zone have the same moves,
//! whatever the order of their tiles, so a layer holds for each zone a set of orders, as bits. A
//! move that keeps the order, as every sideways move does, carries that whole set into the next
//! zone with a few ORs.
//!
//! Colour the board as for chess. A move takes one tile to the other colour, so the zones of one
//! layer and those of the next are never the same, and both layers fit into one set.

use std::sync::Arc;
use std::time::Duration;

use breadth::{Budget, Limits, Stop};

use super::placement_set::{PlacementSet, insert, insert_all, list_orders};
use super::table::{Pattern, Table, has_bit_set};
use super::zones::Zones;

/// About so many placements take as long as one expansion of a search.
const PLACEMENTS_PER_EXPANSION: u64 = 16;
/// How long a thread sleeps before it looks again whether another has finished building.
const POLL_INTERVAL: Duration = Duration::from_micros(500);

/// What building may take. It generates no boards, so of the limits only the time and the cancel
/// switch count.
pub struct BuildBudget {
    budget: Budget,
    /// What is left of the slice.
    placements_left: u64,
}

impl BuildBudget {
    /// For about as long as `slice` expansions would take.
    pub fn new(limits: Limits, slice: u64) -> Self {
        Self {
            budget: Budget::new(limits.states(u64::MAX)),
            placements_left: slice.saturating_mul(PLACEMENTS_PER_EXPANSION),
        }
    }

    fn check(&mut self) -> Result<(), Stop> {
        self.budget.check()?;
        if self.placements_left == 0 {
            return Err(Stop::Slice);
        }
        Ok(())
    }

    /// Counts a zone with so many new placements.
    fn spend(&mut self, placements: usize) {
        self.budget.spend(1, 0);
        self.placements_left = self.placements_left.saturating_sub(placements as u64);
    }

    /// Sleeps a little, while another thread builds.
    pub fn wait(&mut self) -> Result<(), Stop> {
        std::thread::sleep(POLL_INTERVAL);
        // A budget looks at the clock only after some amount of work, so claim plenty.
        self.budget.spend(u32::MAX.into(), 0);
        self.check()
    }

    pub fn elapsed(&self) -> Duration {
        self.budget.stats().elapsed
    }
}

/// The search that fills a table. A limit may stop it, and it can go on later.
pub struct TableBuilder {
    pattern: Pattern,
    zones: Arc<Zones>,
    /// The table so far.
    bits: PlacementSet,
    /// The placements that have been expanded.
    seen: PlacementSet,
    /// The placements that a move has led to, whether seen before or not.
    reached: PlacementSet,
    /// The zones of the layer at `distance` that are left to expand.
    frontier: Vec<usize>,
    /// For each zone, whether it is in the next layer.
    is_next: Vec<bool>,
    distance: u8,
    /// The new orders of the zone that is being expanded, as bits and as a list.
    new_row: Vec<u8>,
    new_orders: Vec<u16>,
}

impl TableBuilder {
    /// How many sets it holds beside the table, each as large.
    pub const WORKING_SETS: usize = 2;

    pub fn new(pattern: Pattern, zones: Arc<Zones>) -> Self {
        // At home the tiles are sorted, which is order 0.
        let solved_zone = zones.zone(pattern.homes, pattern.blank_home);
        let mut reached = PlacementSet::new(&zones);
        insert(reached.row(solved_zone), 0);
        Self {
            pattern,
            bits: PlacementSet::new(&zones),
            seen: PlacementSet::new(&zones),
            reached,
            frontier: vec![solved_zone],
            is_next: vec![false; zones.count()],
            distance: 0,
            new_row: Vec::new(),
            new_orders: Vec::new(),
            zones,
        }
    }

    /// Searches until the table is whole.
    pub fn build(&mut self, budget: &mut BuildBudget) -> Result<(), Stop> {
        while let Some(&zone) = self.frontier.last() {
            budget.check()?;
            self.frontier.pop();
            if self.take_new_orders(zone) {
                self.expand(zone);
            }
            budget.spend(self.new_orders.len());
            if self.frontier.is_empty() {
                self.begin_next_layer();
            }
        }
        Ok(())
    }

    pub fn into_table(self) -> Table {
        Table::new(self.pattern, self.zones, self.bits)
    }

    /// Finds the orders of `zone` that are reached for the first time, and says whether there are
    /// any.
    fn take_new_orders(&mut self, zone: usize) -> bool {
        let words = self.reached.row(zone).iter().zip(&*self.seen.row(zone));
        self.new_row.clear();
        self.new_row
            .extend(words.map(|(reached, seen)| reached & !seen));
        list_orders(&self.new_row, &mut self.new_orders);
        !self.new_orders.is_empty()
    }

    /// Records the distance of the new placements of `zone`, and adds their successors.
    fn expand(&mut self, zone: usize) {
        insert_all(self.seen.row(zone), &self.new_row);
        if has_bit_set(self.distance) {
            insert_all(self.bits.row(zone), &self.new_row);
        }
        for zone_move in self.zones.moves(zone) {
            let next_zone = zone_move.next_zone as usize;
            self.is_next[next_zone] = true;
            let successors = self.reached.row(next_zone);
            if zone_move.reordering.keeps_order() {
                insert_all(successors, &self.new_row);
                continue;
            }
            let reordered = self.zones.orders.after(zone_move.reordering);
            for &order in &self.new_orders {
                insert(successors, reordered[usize::from(order)]);
            }
        }
    }

    fn begin_next_layer(&mut self) {
        for (zone, is_next) in self.is_next.iter_mut().enumerate() {
            if std::mem::take(is_next) {
                self.frontier.push(zone);
            }
        }
        self.distance += 1;
    }
}
