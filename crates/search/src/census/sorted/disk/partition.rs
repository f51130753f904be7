//! Spreading successors over files by their hash.
//!
//! Each partition takes an equal range of the process's hashes. Equal states thus meet in the same
//! partition, and the sorted partitions, one after another, are in the order of a layer.

use super::buffers::BufferSizes;
use super::folder::{FileName, WorkFolder};
use super::key_file::{FileSummary, KeyWriter};
use crate::Stats;
use crate::census::error::Result;
use crate::census::share::Share;
use crate::census::sorted::key::SortKey;

/// Each partition is an open file, and some systems allow only 256.
const MAX_PARTITIONS: u64 = 128;
/// Larger partitions sort more slowly, so they are made only when there would be too many.
const PREFERRED_PARTITION_BYTES: usize = 32 << 20;
/// The successors of one state, as long as none has been expanded in this run.
const DEFAULT_BRANCHING: u64 = 3;

/// A finished file of successors: unsorted, and with duplicates.
pub struct Partition {
    pub name: FileName,
    pub summary: FileSummary,
}

/// How many partitions the successors of a layer of `layer_len` states need, so that each can be
/// sorted at once. It is an estimate from the branching so far, and a wrong one only costs time.
pub fn partition_count<const W: usize>(layer_len: u64, stats: Stats, sizes: BufferSizes) -> usize {
    let branching = stats.generated.checked_div(stats.expanded);
    let rounded_up = branching.unwrap_or(DEFAULT_BRANCHING) + 1;
    let successors = layer_len.saturating_mul(rounded_up);

    let preferred_len = PREFERRED_PARTITION_BYTES / size_of::<SortKey<W>>();
    let partition_len = sizes.sort_len::<W>().min(preferred_len);
    let count = successors.div_ceil(partition_len as u64);
    count.clamp(1, MAX_PARTITIONS) as usize
}

/// Writes each key to the file of its partition.
pub struct PartitionWriter<const W: usize> {
    files: Vec<KeyWriter<W>>,
    share: Share,
}

impl<const W: usize> PartitionWriter<W> {
    pub fn create(
        folder: &WorkFolder,
        share: Share,
        count: usize,
        sizes: BufferSizes,
    ) -> Result<Self> {
        let mut files = Vec::with_capacity(count);
        for number in 0..count {
            let path = folder.path_of(FileName::Partition(number));
            files.push(KeyWriter::create(path, sizes.writer_bytes(count))?);
        }
        Ok(Self { files, share })
    }

    pub fn push_all(&mut self, keys: impl Iterator<Item = SortKey<W>>) -> Result {
        let count = self.files.len();
        for key in keys {
            self.files[self.share.part_of(key.hash(), count)].push(key)?;
        }
        Ok(())
    }

    /// Closes the files, and returns them in the order of their hashes.
    pub fn finish(&mut self) -> Result<Vec<Partition>> {
        let mut partitions = Vec::new();
        for (number, file) in self.files.drain(..).enumerate() {
            partitions.push(Partition {
                name: FileName::Partition(number),
                // A later run makes them again, so they need not survive a power cut.
                summary: file.finish(false)?,
            });
        }
        Ok(partitions)
    }
}
