//! A census with its sorted layers in files.
//!
//! A layer is made in four steps, and no step knows how another is done:
//!
//! 1. `expansion` generates the successors of the last layer, and `delivery` takes each to the
//!    process that owns it.
//! 2. `partition` spreads them over files by ranges of their hash, so that each fits in memory.
//! 3. `merge` takes the partitions in order. It has each sorted by `external_sort`, drops the
//!    states that the earlier layers hold, and appends the rest to the new layer's file.
//! 4. `checkpoint` makes that file the last layer, in a way that survives a crash.
//!
//! The other modules are the work folder and its files. `docs/census.md` gives their format.

mod buffers;
mod checkpoint;
mod delivery;
mod errors;
mod external_sort;
mod folder;
mod key_file;
mod manifest;
mod merge;
mod partition;

use super::key::SortKey;
use super::layers::KeptLayers;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::peers::{Alone, Peers};
use crate::census::share::Share;
use crate::census::spaces::Encoded;
use crate::census::tally::Storage;
use buffers::BufferSizes;
use checkpoint::Checkpoint;
use delivery::deliver_successors;
use folder::WorkFolder;
use manifest::Manifest;
use merge::merge_new_states;
use partition::{PartitionWriter, partition_count};

type InMemory<const W: usize> = KeptLayers<Vec<SortKey<W>>>;

/// Counts the layers into the context's tally. It goes on from the work folder if that has a
/// checkpoint, and otherwise from the layers that were `spilled`, or from the starts. Returns the
/// keys of some of the farthest states.
pub fn count<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    starts: &[SortKey<W>],
    spilled: Option<InMemory<W>>,
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let options = context.options;
    context.update_tally(|tally| tally.storage = Storage::Disk);
    let description = manifest::describe_census(&space.name(), options.reversible, starts);
    let count_with = |peers: &dyn Peers| {
        let in_memory = spilled.unwrap_or_else(|| first_layer(starts, peers.share(), context));
        let empty = Manifest::empty(description.clone(), peers.share());
        count_share(space, in_memory, empty, peers, context)
    };
    // The peers meet before a folder is touched, so that a mistyped job leaves no trace in it.
    #[cfg(feature = "cluster")]
    if let Some(cluster) = &options.cluster {
        return crate::census::cluster::with_peers(cluster, &description, context, count_with);
    }
    count_with(&Alone)
}

/// Counts all starts, and keeps those of this process.
fn first_layer<const W: usize>(
    starts: &[SortKey<W>],
    share: Share,
    context: &Context,
) -> InMemory<W> {
    context.record_layer(starts.len() as u64);
    let is_own = |key: &SortKey<W>| share.owner_of(key.hash()) == share.process;
    KeptLayers {
        last: starts.iter().copied().filter(is_own).collect(),
        older: Vec::new(),
    }
}

/// One process's part of the count. `empty` is the manifest that a new folder gets.
fn count_share<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    in_memory: InMemory<W>,
    empty: Manifest,
    peers: &dyn Peers,
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let options = context.options;
    let folder = WorkFolder::open(options.work_dir.as_deref())?;
    let mut checkpoint = Checkpoint::open(&folder, empty, peers, context)?;

    // The folder is known to be sound and ours, so from here on files may be removed: first what an
    // earlier run left unfinished, and then what this one does, however it ends.
    checkpoint.remove_other_files()?;
    let counted = add_layers(space, in_memory, &mut checkpoint, peers, context);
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
    let mut farthest = Vec::new();
    if (1..=wanted_layers).contains(&stored_layers) {
        farthest = gather_farthest(&checkpoint, peers, options.samples)?;
    }
    add_up_work(peers, context)?;
    Ok(farthest)
}

fn add_layers<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    in_memory: InMemory<W>,
    checkpoint: &mut Checkpoint<W>,
    peers: &dyn Peers,
    context: &Context,
) -> Result {
    checkpoint.start_from(in_memory)?;
    while context.has_layer_to_expand() {
        add_layer(space, checkpoint, peers, context)?;
    }
    Ok(())
}

/// Moves one layer on, by the four steps above.
fn add_layer<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    checkpoint: &mut Checkpoint<W>,
    peers: &dyn Peers,
    context: &Context,
) -> Result {
    let folder = checkpoint.folder();
    let sizes = BufferSizes::new(peers.share(), context);

    let stats = context.tally().stats;
    let count = partition_count::<W>(checkpoint.last_layer_len(), stats, sizes);
    let writer = PartitionWriter::create(folder, peers.share(), count, sizes)?;
    let last_layer = checkpoint.readers()?.last;
    let partitions = deliver_successors(space, last_layer, writer, peers, context)?;
    checkpoint.record_disk_use()?;

    let seen = checkpoint.readers()?;
    let mut next_layer = checkpoint.next_layer_writer()?;
    merge_new_states(folder, &partitions, seen, &mut next_layer, sizes, context)?;

    let new_states = checkpoint.advance(next_layer)?;
    context.record_layer(new_states);
    Ok(())
}

/// The first keys of the whole last layer, which are the same for any number of processes.
fn gather_farthest<const W: usize>(
    checkpoint: &Checkpoint<W>,
    peers: &dyn Peers,
    samples: usize,
) -> Result<Vec<SortKey<W>>> {
    let mut own_keys = Vec::new();
    for key in checkpoint.readers()?.last.take(samples) {
        key?.append_to(&mut own_keys);
    }
    let all_keys = peers.gather(&own_keys)?.concat();
    Ok(SortKey::all_in(&all_keys).take(samples).collect())
}

fn add_up_work(peers: &dyn Peers, context: &Context) -> Result {
    let own = context.tally().stats;
    let expanded: u64 = peers.gather_one(own.expanded)?.iter().sum();
    let generated: u64 = peers.gather_one(own.generated)?.iter().sum();
    context.add_work_of_peers(expanded - own.expanded, generated - own.generated);
    Ok(())
}
