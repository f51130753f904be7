//! The part of every layer that one process keeps.

use std::fmt;

/// One of so many equal ranges of hashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub process: usize,
    pub processes: usize,
}

impl Share {
    /// That of a process which works alone.
    pub const WHOLE: Self = Self {
        process: 0,
        processes: 1,
    };

    /// The process that keeps the states with this hash.
    #[inline]
    pub fn owner_of(self, hash: u64) -> usize {
        let (range, _) = split((hash >> 32) as u32, self.processes);
        range
    }

    /// In which of `count` equal parts of its owner's range a hash lies.
    #[inline]
    pub fn part_of(self, hash: u64, count: usize) -> usize {
        let (_, within_range) = split((hash >> 32) as u32, self.processes);
        let (part, _) = split(within_range, count);
        part
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WHOLE => f.write_str("a single process"),
            Self { process, processes } => write!(f, "process {process} of {processes}"),
        }
    }
}

/// In which of `count` equal ranges a fraction lies, and how far into that range.
///
/// A fraction goes from 0 up to 1, in units of 2⁻³². Times `count`, its whole part is the range and
/// the rest is a fraction again: 0.7 × 3 = 2.1 lies a tenth into range 2. Unlike `hash % count` this
/// keeps the order, and it needs no division.
///
/// Shared work folders depend on it, so it may not change within a version of their format.
#[inline]
fn split(fraction: u32, count: usize) -> (usize, u32) {
    let product = u64::from(fraction) * count as u64;
    ((product >> 32) as usize, product as u32)
}
