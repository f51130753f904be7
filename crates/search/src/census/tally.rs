//! What a census finds.

use std::{fmt, io};

use crate::{Stats, Stop};

/// The counts of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally<S> {
    /// The number of states at each distance, from 0.
    pub layers: Vec<u64>,
    /// Whether every state that can be reached is known to be counted.
    pub complete: bool,
    /// Some states of the last layer. There are none if a work folder already held deeper layers than were asked for.
    pub farthest: Vec<S>,
    /// Where the states were kept at the end.
    pub storage: Storage,
    /// How many of the layers were already in the work folder.
    pub resumed_layers: usize,
    /// The most bytes that were on disk at once.
    pub disk_bytes: u64,
    /// The work of this run.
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
        let Self {
            layers,
            complete,
            storage,
            resumed_layers,
            disk_bytes,
            stats,
            ..
        } = self;
        Tally {
            layers,
            complete,
            farthest,
            storage,
            resumed_layers,
            disk_bytes,
            stats,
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
        ["dense", "memory", "disk"][self as usize]
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            [
                "two bits a state",
                "sorted layers in memory",
                "sorted layers on disk",
            ][*self as usize],
        )
    }
}

/// Why a census did not finish.
#[derive(Debug)]
#[non_exhaustive]
pub enum CensusError {
    /// A limit other than the depth was reached. The tally holds the finished layers.
    Stopped(Stop, Box<Tally<()>>),
    /// The work folder is damaged, in use, or of another census or format. Nothing in it was changed.
    Refused(String),
    /// A file could not be read or written, or a thread not started. A work folder keeps its finished layers.
    Io(io::Error),
}

impl fmt::Display for CensusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop, tally) => write!(f, "{stop} after {} layers", tally.layers.len()),
            Self::Refused(reason) => f.write_str(reason),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for CensusError {}

impl From<io::Error> for CensusError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
