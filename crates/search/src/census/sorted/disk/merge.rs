//! The external merge that removes duplicates: the partitions, less the states of earlier layers.

use super::buffers::BufferSizes;
use super::external_sort::ExternalSorter;
use super::folder::WorkFolder;
use super::key_file::{KeyReader, KeyWriter};
use super::partition::Partition;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::sorted::layers::KeptLayers;

/// Writes to `output`, in order and once each, the keys of the partitions that `seen` does not
/// hold. Each partition's file is removed when it has been used.
///
/// The partitions come in the order of their hashes, so the keys only ever rise, and the earlier
/// layers are read once from start to end.
pub fn merge_new_states<const W: usize>(
    folder: &WorkFolder,
    partitions: &[Partition],
    mut seen: KeptLayers<KeyReader<W>>,
    output: &mut KeyWriter<W>,
    sizes: BufferSizes,
    context: &Context,
) -> Result {
    let lengths = partitions.iter().map(|partition| partition.summary.keys);
    let mut sorter = ExternalSorter::new(lengths.max().unwrap_or(0), sizes, context)?;

    for partition in partitions {
        let path = folder.path_of(partition.name);
        let open = || KeyReader::open(path.clone(), partition.summary, sizes.reader_bytes());
        sorter.for_each_distinct(open, |key| {
            let is_duplicate = seen.last.skip_to(key)? || seen.older.skip_to(key)?;
            if !is_duplicate {
                output.push(key)?;
            }
            Ok(())
        })?;
        folder.remove(partition.name)?;
    }

    // The new layer is right only if the old ones were, which is not known before their ends.
    seen.last.verify(context)?;
    seen.older.verify(context)
}
