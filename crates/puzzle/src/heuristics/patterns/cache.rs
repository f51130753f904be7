//! The tables that a solver has built, or has begun to.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use breadth::{Budget, Stop};

use super::table::TableBuilder;
use super::views::Partition;
use super::zones::{PATTERNS, Zones};
use crate::model::Size;

/// How long a thread sleeps before it looks again whether another has finished building.
const POLL_INTERVAL: Duration = Duration::from_micros(500);

/// The tables of the patterns of one partition.
pub struct Tables {
    pub zones: Zones,
    pub distances: [Vec<u8>; PATTERNS],
}

/// All that tables depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TablesKey {
    pub size: Size,
    pub blank_home: usize,
    pub partition: Partition,
}

/// Tables in the making. A search that runs out of time leaves them for the next, so that a batch
/// with a short limit still gets its tables.
struct Unfinished {
    zones: Zones,
    finished: Vec<Vec<u8>>,
    current: Option<TableBuilder>,
}

impl Unfinished {
    fn new(key: TablesKey) -> Self {
        let tile_counts = key.partition.map(|homes| homes.count_ones() as usize);
        Self {
            zones: Zones::new(key.size, tile_counts),
            finished: Vec::new(),
            current: None,
        }
    }

    /// Builds the tables that are missing, one after the other.
    fn build(&mut self, key: TablesKey, budget: &mut Budget) -> Result<(), Stop> {
        while let Some(&homes) = key.partition.get(self.finished.len()) {
            let start = || TableBuilder::new(&self.zones, homes, key.blank_home);
            let builder = self.current.get_or_insert_with(start);
            builder.build(&self.zones, budget)?;
            self.finished.push(std::mem::take(&mut builder.distances));
            self.current = None;
        }
        Ok(())
    }

    fn into_tables(self) -> Tables {
        let distances = self.finished.try_into().expect("every table is built");
        Tables {
            zones: self.zones,
            distances,
        }
    }
}

#[derive(Default)]
struct Contents {
    finished: HashMap<TablesKey, Arc<Tables>>,
    unfinished: HashMap<TablesKey, Unfinished>,
}

/// Shared by all threads. One builds while the others wait.
#[derive(Default)]
pub struct Cache(Mutex<Contents>);

impl Cache {
    /// The tables, which are built if need be.
    pub fn tables(&self, key: TablesKey, budget: &mut Budget) -> Result<Arc<Tables>, Stop> {
        let mut contents = self.lock(budget)?;
        if let Some(tables) = contents.finished.get(&key) {
            return Ok(Arc::clone(tables));
        }
        let mut work = match contents.unfinished.remove(&key) {
            Some(work) => work,
            None => Unfinished::new(key),
        };
        if let Err(stop) = work.build(key, budget) {
            contents.unfinished.insert(key, work);
            return Err(stop);
        }
        let tables = Arc::new(work.into_tables());
        contents.finished.insert(key, Arc::clone(&tables));
        Ok(tables)
    }

    /// Waits while another thread builds, but no longer than the budget allows.
    fn lock(&self, budget: &mut Budget) -> Result<MutexGuard<'_, Contents>, Stop> {
        loop {
            match self.0.try_lock() {
                Ok(contents) => return Ok(contents),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(POLL_INTERVAL),
            }
            // A budget looks at the clock only after some amount of work, so claim plenty.
            budget.spend(u32::MAX.into(), 0);
            budget.check()?;
        }
    }
}
