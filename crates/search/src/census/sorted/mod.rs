//! A census with sorted layers, by delayed duplicate detection.
//!
//! A plain search looks each successor up in a hash table at once. Here the successors of a whole
//! layer are collected first, duplicates and all, and sorted. Equal states then lie side by side,
//! and one merge with the earlier layers, which are sorted too, removes those seen before. Nothing
//! is read at random, so the layers can as well be in files.
//!
//! The steps are the same in `memory` and on `disk`. Both use `expansion`, and both store a state
//! as a `key`.

#[cfg(feature = "disk")]
mod disk;
mod expansion;
mod key;
mod layers;
mod memory;

use super::context::Context;
use super::error::{CensusError, Result};
use super::spaces::Encoded;
use crate::Stop;
use key::SortKey;
use layers::KeptLayers;

/// Counts the layers into the context's tally. Returns the keys of some of the farthest states.
pub fn count<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    starts: &[P::State],
    context: &Context,
) -> Result<Vec<SortKey<W>>> {
    let options = context.options;
    let mut start_keys: Vec<_> = starts.iter().map(|s| SortKey::of(space, s)).collect();
    start_keys.sort_unstable();
    start_keys.dedup();
    #[cfg(feature = "disk")]
    if options.starts_on_disk() {
        return disk::count(space, &start_keys, None, context);
    }

    context.record_layer(start_keys.len() as u64);
    let mut layers = KeptLayers {
        last: start_keys.clone(),
        older: Vec::new(),
    };
    let mut is_in_memory = true;
    while is_in_memory && context.has_layer_to_expand() {
        match memory::add_layer(space, &mut layers, context) {
            Err(CensusError::Stopped(Stop::Memory, _)) if options.spills => is_in_memory = false,
            result => result?,
        }
    }
    #[cfg(feature = "disk")]
    if !is_in_memory {
        return disk::count(space, &start_keys, Some(layers), context);
    }
    layers.last.truncate(options.samples);
    Ok(layers.last)
}
