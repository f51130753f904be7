//! The tables that a solver has built, or has begun to.

use std::sync::{Arc, Mutex, OnceLock, TryLockError};

use breadth::Stop;

use super::builder::{BuildBudget, TableBuilder};
use super::table::{Pattern, Table};
use super::zones::Zones;
use crate::model::Size;
use crate::slots::Slots;

#[derive(Default)]
struct TableSlot {
    table: OnceLock<Arc<Table>>,
    /// Whoever holds this lock builds. A search that runs out of time leaves the builder for the
    /// next, so that a batch with a short limit still gets its tables.
    builder: Mutex<Option<TableBuilder>>,
}

/// Shared by all threads, each of which can build another table.
#[derive(Default)]
pub struct Cache {
    /// By the board's size and the number of tiles.
    zones: Slots<(Size, usize), OnceLock<Arc<Zones>>>,
    tables: Slots<Pattern, TableSlot>,
}

impl Cache {
    pub fn has(&self, pattern: Pattern) -> bool {
        self.tables.get(pattern).table.get().is_some()
    }

    /// Builds the tables that are missing, but for those that other threads are building.
    pub fn build(&self, patterns: &[Pattern], budget: &mut BuildBudget) -> Result<(), Stop> {
        for &pattern in patterns {
            self.try_table(pattern, budget)?;
        }
        Ok(())
    }

    /// The table, which is built or waited for as long as the budget allows.
    pub fn table(&self, pattern: Pattern, budget: &mut BuildBudget) -> Result<Arc<Table>, Stop> {
        loop {
            if let Some(table) = self.try_table(pattern, budget)? {
                return Ok(table);
            }
            budget.wait()?;
        }
    }

    /// The table, which is built if need be. `None` if another thread is at it.
    fn try_table(
        &self,
        pattern: Pattern,
        budget: &mut BuildBudget,
    ) -> Result<Option<Arc<Table>>, Stop> {
        let slot = self.tables.get(pattern);
        let mut unfinished = match slot.builder.try_lock() {
            Ok(unfinished) => unfinished,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return Ok(slot.table.get().cloned()),
        };
        if slot.table.get().is_none() {
            let mut builder = match unfinished.take() {
                Some(builder) => builder,
                None => TableBuilder::new(pattern, self.zones_of(pattern)),
            };
            if let Err(stop) = builder.build(budget) {
                *unfinished = Some(builder);
                return Err(stop);
            }
            slot.table.get_or_init(|| Arc::new(builder.into_table()));
        }
        Ok(slot.table.get().cloned())
    }

    fn zones_of(&self, pattern: Pattern) -> Arc<Zones> {
        let tile_count = pattern.tile_count();
        let slot = self.zones.get((pattern.size, tile_count));
        Arc::clone(slot.get_or_init(|| Arc::new(Zones::new(pattern.size, tile_count))))
    }
}
