//! A census with its sorted layers in files.
//!
//! A layer is made in four steps, and no step knows how another is done:
//!
//! 1. `expansion` generates the successors of the last layer.
//! 2. `partition` spreads them over files by ranges of their hash, so that each fits in memory.
//! 3. `merge` takes the partitions in order. It has each sorted by `external_sort`, drops the
//!    states that the earlier layers hold, and appends the rest to the new layer's file.
//! 4. `checkpoint` makes that file the last layer, in a way that survives a crash.
//!
//! The other modules are the work folder and its files. `docs/census.md` gives their format.

mod buffers;
mod checkpoint;
mod errors;
mod external_sort;
mod folder;
mod key_file;
mod manifest;
mod merge;
mod partition;

use std::sync::Mutex;

use super::expansion::expand_layer;
use super::key::SortKey;
use super::layers::KeptLayers;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::spaces::Encoded;
use crate::census::tally::Storage;
use crate::census::workers::lock;
use buffers::BufferSizes;
use checkpoint::Checkpoint;
use folder::WorkFolder;
use merge::merge_new_states;
use partition::{PartitionWriter, partition_count};

/// Counts the layers into the context's tally. It goes on from the work folder if that has a
/// checkpoint, and otherwise from `in_memory`. Returns the keys of some of the farthest states.
pub fn count<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    starts: &[SortKey<W>],
    in_memory: KeptLayers<Vec<SortKey<W>>>,
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let options = context.options;
    context.update_tally(|tally| tally.storage = Storage::Disk);
    let folder = WorkFolder::open(options.work_dir.as_deref())?;
    let description = manifest::describe_census(&space.name(), options.reversible, starts);
    let mut checkpoint = Checkpoint::open(&folder, description, context)?;

    // The folder is known to be sound and ours, so from here on files may be removed: first what an
    // earlier run left unfinished, and then what this one does, however it ends.
    checkpoint.remove_other_files()?;
    let counted = add_layers(space, in_memory, &mut checkpoint, context);
    let tidied = checkpoint.remove_other_files();
    counted?;
    tidied?;

    // An earlier run may have gone deeper than this one is asked to.
    let wanted_layers = (options.limits.depth as usize).saturating_add(1);
    let stored_layers = checkpoint.layer_count();
    context.update_tally(|tally| {
        tally.complete &= stored_layers < wanted_layers;
        tally.layers.truncate(wanted_layers);
    });
    if stored_layers == 0 || stored_layers > wanted_layers {
        return Ok(Vec::new());
    }
    checkpoint.readers()?.last.take(options.samples).collect()
}

fn add_layers<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    in_memory: KeptLayers<Vec<SortKey<W>>>,
    checkpoint: &mut Checkpoint<W>,
    context: &Context,
) -> Result {
    checkpoint.start_from(in_memory)?;
    while context.has_layer_to_expand() {
        add_layer(space, checkpoint, context)?;
    }
    Ok(())
}

/// Moves one layer on, by the four steps above.
fn add_layer<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    checkpoint: &mut Checkpoint<W>,
    context: &Context,
) -> Result {
    let folder = checkpoint.folder();
    let sizes = BufferSizes::new(context);

    let stats = context.tally().stats;
    let count = partition_count::<W>(checkpoint.last_layer_len(), stats, sizes);
    let writer = Mutex::new(PartitionWriter::create(folder, count, sizes)?);
    expand_layer(space, checkpoint.readers()?.last, context, |successors| {
        lock(&writer).push_all(successors)
    })?;
    let partitions = lock(&writer).finish()?;
    checkpoint.record_disk_use()?;

    let seen = checkpoint.readers()?;
    let mut next_layer = checkpoint.next_layer_writer()?;
    merge_new_states(folder, &partitions, seen, &mut next_layer, context)?;

    let new_states = checkpoint.advance(next_layer)?;
    context.record_layer(new_states);
    Ok(())
}
