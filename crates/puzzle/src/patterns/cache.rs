//! The tables that a solver has built, or has begun to.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;

use breadth::{Budget, Stop};

use super::table::Table;
use super::zones::Zones;
use crate::Size;

/// The homes of each pattern's tiles, as bits.
pub type Split = [u16; 3];

pub struct Tables {
    pub zones: Zones,
    pub distances: [Vec<u8>; 3],
}

/// What a search that ran out of time leaves for the next, so that a batch with a short limit still gets its tables.
struct Unfinished {
    zones: Zones,
    finished: Vec<Vec<u8>>,
    current: Option<Table>,
}

/// The size of the board, the blank's home, and the patterns.
type Key = (Size, usize, Split);

#[derive(Default)]
struct Contents {
    finished: HashMap<Key, Arc<Tables>>,
    unfinished: HashMap<Key, Unfinished>,
}

#[derive(Default)]
pub struct Cache(Mutex<Contents>);

impl Cache {
    /// The tables, which are built if need be.
    pub fn tables(&self, key: Key, budget: &mut Budget) -> Result<Arc<Tables>, Stop> {
        let mut contents = self.lock(budget)?;
        if let Some(tables) = contents.finished.get(&key) {
            return Ok(Arc::clone(tables));
        }
        let (size, blank, split) = key;
        let begin = || {
            let zones = Zones::new(size, split.map(|homes| homes.count_ones() as usize));
            Unfinished {
                zones,
                finished: Vec::new(),
                current: None,
            }
        };
        let mut work = contents.unfinished.remove(&key).unwrap_or_else(begin);
        while let Some(&homes) = split.get(work.finished.len()) {
            let mut table = work
                .current
                .take()
                .unwrap_or_else(|| Table::new(&work.zones, homes, blank));
            if let Err(stop) = table.build(&work.zones, budget) {
                contents.unfinished.insert(
                    key,
                    Unfinished {
                        current: Some(table),
                        ..work
                    },
                );
                return Err(stop);
            }
            work.finished.push(table.distances);
        }
        let distances = std::array::from_fn(|pattern| std::mem::take(&mut work.finished[pattern]));
        let tables = Arc::new(Tables {
            zones: work.zones,
            distances,
        });
        contents.finished.insert(key, Arc::clone(&tables));
        Ok(tables)
    }

    /// Waits while another thread builds, but no longer than the budget allows.
    fn lock(&self, budget: &mut Budget) -> Result<MutexGuard<'_, Contents>, Stop> {
        loop {
            match self.0.try_lock() {
                Ok(contents) => return Ok(contents),
                Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(500)),
            }
            // As much as makes the budget look at the clock.
            budget.spend(u32::MAX.into(), 0);
            budget.check()?;
        }
    }
}
