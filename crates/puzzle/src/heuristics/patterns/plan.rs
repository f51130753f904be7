//! The tables that a goal needs: what they will take, and getting them built.

use breadth::{Limits, Stats, Stop};

use super::builder::{BuildBudget, TableBuilder};
use super::cache::Cache;
use super::partitions::Strength;
use super::placement_set::PlacementSet;
use super::space::Patterns;
use super::table::Pattern;
use super::views::{VIEWS, View, choose_views};
use super::zones::Zones;
use crate::model::factorial;
use crate::packed::Geometry;
use crate::threads::Threads;

pub(crate) struct TablePlan {
    geometry: Geometry,
    views: [View; VIEWS],
    /// The patterns of both views, each once.
    patterns: Vec<Pattern>,
}

impl TablePlan {
    pub fn new(geometry: &Geometry, strength: Strength) -> Self {
        let views = choose_views(geometry, strength);
        let mut patterns = Vec::new();
        for &pattern in views.iter().flat_map(|view| &view.patterns) {
            if !patterns.contains(&pattern) {
                patterns.push(pattern);
            }
        }
        Self {
            geometry: geometry.clone(),
            views,
            patterns,
        }
    }

    /// A little more than the placements of all tables, which is a measure of the time to build.
    pub fn placements(&self) -> u64 {
        let bytes = self.patterns.iter().map(|&pattern| table_bytes(pattern));
        bytes.sum::<usize>() as u64 * u64::from(u8::BITS)
    }

    /// A little more than the most bytes that are held while one thread builds the tables.
    pub fn bytes(&self) -> usize {
        let mut bytes = self.bytes_per_builder();
        let mut tile_counts = Vec::new();
        for &pattern in &self.patterns {
            bytes += table_bytes(pattern);
            if !tile_counts.contains(&pattern.tile_count()) {
                tile_counts.push(pattern.tile_count());
                bytes += Zones::max_bytes(pattern.size, pattern.tile_count());
            }
        }
        bytes
    }

    /// What a builder holds beside its table.
    fn bytes_per_builder(&self) -> usize {
        let bytes = self.patterns.iter().map(|&pattern| table_bytes(pattern));
        TableBuilder::WORKING_SETS * bytes.max().unwrap_or(0)
    }

    /// The space with these tables. Those that `cache` lacks are built, on several threads as far
    /// as the memory allows, for about as long as `slice` expansions would take. Adds the time and
    /// the memory to `spent`.
    pub fn build(
        &self,
        cache: &Cache,
        threads: &Threads,
        slice: u64,
        limits: &Limits,
        spent: &mut Stats,
    ) -> Result<Patterns, Stop> {
        let spare_bytes = limits.max_memory().checked_sub(self.bytes());
        let spare_bytes = spare_bytes.ok_or(Stop::Memory)?;
        let missing = self.patterns.iter().filter(|&&pattern| !cache.has(pattern));
        let helpers = missing.count().saturating_sub(1);
        let helpers = helpers.min(spare_bytes / self.bytes_per_builder());

        let limits = limits.left_after(spent);
        let mut budget = BuildBudget::new(limits.clone(), slice);
        let help = || {
            let unreported = limits.clone().progress(|_| {});
            // The lead goes on with whatever a helper leaves, or is stopped too.
            let _ = cache.build(&self.patterns, &mut BuildBudget::new(unreported, slice));
        };
        let space = threads.with_helpers(helpers, help, || {
            cache.build(&self.patterns, &mut budget)?;
            Patterns::new(&self.geometry, &self.views, cache, &mut budget)
        });
        spent.elapsed += budget.elapsed();
        spent.memory = spent.memory.max(self.bytes());
        space
    }
}

/// A little more than the bytes of a pattern's table.
fn table_bytes(pattern: Pattern) -> usize {
    let orders = factorial(pattern.tile_count());
    Zones::max_count(pattern.size, pattern.tile_count()) * PlacementSet::row_bytes(orders)
}
