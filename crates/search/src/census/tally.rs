//! What a census finds.

use std::fmt;

use crate::Stats;

/// The counts of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally<S> {
    /// The number of states at each distance, from 0.
    pub layers: Vec<u64>,
    /// Whether every state that can be reached is known to be counted.
    pub complete: bool,
    /// Some states of the last layer. There are none if a work folder already held deeper layers
    /// than were asked for.
    pub farthest: Vec<S>,
    /// Where the states were kept at the end.
    pub storage: Storage,
    /// How many of the layers were already in the work folder.
    pub resumed_layers: usize,
    /// The most bytes that this process had on disk at once.
    pub disk_bytes: u64,
    /// The work of this run. When a cluster has finished, the states expanded and generated are
    /// those of all its processes.
    pub stats: Stats,
}

impl<S> Tally<S> {
    /// The number of states counted.
    pub fn total(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The same tally, with each of the farthest states in another form.
    pub fn map<T>(mut self, convert: impl FnMut(S) -> T) -> Tally<T> {
        let farthest = self.farthest.drain(..).map(convert).collect();
        self.with_farthest(farthest)
    }

    pub(super) fn with_farthest<T>(self, farthest: Vec<T>) -> Tally<T> {
        Tally {
            layers: self.layers,
            complete: self.complete,
            farthest,
            storage: self.storage,
            resumed_layers: self.resumed_layers,
            disk_bytes: self.disk_bytes,
            stats: self.stats,
        }
    }

    /// A tally of nothing yet.
    pub(super) fn empty(storage: Storage) -> Self {
        Self {
            layers: Vec::new(),
            complete: false,
            farthest: Vec::new(),
            storage,
            resumed_layers: 0,
            disk_bytes: 0,
            stats: Stats::default(),
        }
    }
}

/// How a census keeps its states. It is shown as a phrase for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// Two bits for each rank.
    Dense,
    /// Sorted layers in memory.
    Memory,
    /// Sorted layers in files.
    Disk,
}

impl Storage {
    /// A short name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dense => "dense",
            Self::Memory => "memory",
            Self::Disk => "disk",
        }
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dense => "a table of two bits per state",
            Self::Memory => "sorted layers in memory",
            Self::Disk => "sorted layers on disk",
        })
    }
}
