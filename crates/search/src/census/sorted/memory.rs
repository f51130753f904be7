//! Making the next sorted layer in memory.

use std::mem;
use std::sync::Mutex;

use super::expansion::{expand_layer, worker_buffer_bytes};
use super::key::SortKey;
use super::layers::{KeptLayers, merge};
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::spaces::Encoded;
use crate::census::workers::lock;
use crate::control::bytes_of;

/// A first guess at the successors of one state, so that their vector seldom has to grow.
const EXPECTED_BRANCHING: usize = 3;

/// Moves one layer on. After an error `layers` is as it was, so the census can go on from it on
/// disk.
pub fn add_layer<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    layers: &mut KeptLayers<Vec<SortKey<W>>>,
    context: &Context,
) -> Result {
    let held = bytes_of(&layers.last) + bytes_of(&layers.older) + worker_buffer_bytes(context);

    let mut next = collect_successors(space, &layers.last, held, context)?;
    context.workers.sort(&mut next);
    next.dedup();
    remove_seen(&mut next, &layers.last);
    remove_seen(&mut next, &layers.older);
    next.shrink_to_fit();

    let all_earlier = if context.options.reversible {
        None
    } else {
        Some(merge_layers(layers, held + bytes_of(&next), context)?)
    };
    context.record_layer(next.len() as u64);
    if !next.is_empty() {
        let previous = mem::replace(&mut layers.last, next);
        layers.older = all_earlier.unwrap_or(previous);
    }
    Ok(())
}

/// All successors of `layer`, with their duplicates. `held` is the memory that is already in use.
fn collect_successors<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    layer: &[SortKey<W>],
    held: usize,
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let collected = Mutex::new(Vec::new());
    expand_layer(space, layer.iter().copied().map(Ok), context, |batch| {
        let collected = &mut *lock(&collected);
        // The vector is grown by hand, since the limit must allow the old and the new one at once.
        if collected.capacity() - collected.len() < batch.len() {
            let half_as_much_again = collected.len() * 3 / 2 + batch.len();
            let capacity = half_as_much_again.max(layer.len() * EXPECTED_BRANCHING);
            let mut larger = context.allocate(capacity, held + bytes_of(collected))?;
            larger.append(collected);
            *collected = larger;
        }
        collected.append(batch);
        Ok(())
    })?;
    Ok(mem::take(&mut *lock(&collected)))
}

/// Removes the keys of `seen` from `candidates`. Both are sorted, so one pass over each is enough.
fn remove_seen<const W: usize>(candidates: &mut Vec<SortKey<W>>, seen: &[SortKey<W>]) {
    let mut at = 0;
    candidates.retain(|candidate| {
        while at < seen.len() && seen[at] < *candidate {
            at += 1;
        }
        seen.get(at) != Some(candidate)
    });
}

/// The last layer and the older ones, as one sorted vector.
fn merge_layers<const W: usize>(
    layers: &KeptLayers<Vec<SortKey<W>>>,
    held: usize,
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let mut merged = context.allocate(layers.last.len() + layers.older.len(), held)?;
    let last = layers.last.iter().copied().map(Ok);
    let older = layers.older.iter().copied().map(Ok);
    for key in merge(last, older) {
        merged.push(key?);
    }
    Ok(merged)
}
