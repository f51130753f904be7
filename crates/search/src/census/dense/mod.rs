//! A census with a table of two bits for each rank.
//!
//! For each layer the workers scan the table, expand the states that have the layer's mark, and
//! give their unseen successors the mark of the next layer.

mod table;

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

pub use table::table_bytes;

use super::context::Context;
use super::error::Result;
use super::spaces::Ranked;
use crate::Successors;
use table::{LayerMark, TwoBitTable};

/// The words of the table that a worker takes at a time.
const CHUNK_WORDS: usize = 4096;
/// So many successors are looked up together, for their cache misses to overlap.
const BATCH_LEN: usize = 256;

/// Counts the layers into the context's tally. Returns the ranks of some of the farthest states.
pub fn count<P: Ranked + Sync>(
    space: &P,
    starts: &[P::State],
    context: &Context,
) -> Result<Vec<u64>> {
    let samples = context.options.samples;
    let table = TwoBitTable::new(space.ranks(), context)?;

    let mut mark = LayerMark::FIRST;
    let mut start_ranks = starts.iter().map(|start| space.rank(start)).collect();
    context.record_layer(table.mark_unseen(&mut start_ranks, mark));
    // Expanding a layer erases its marks, so each is sampled before it is known to be the last.
    let mut farthest = table.sample(mark, samples);

    while context.has_layer_to_expand() {
        let new_states = expand_layer(space, &table, mark, context)?;
        context.record_layer(new_states);
        mark = mark.next();
        if new_states > 0 {
            farthest = table.sample(mark, samples);
        }
    }
    Ok(farthest)
}

/// Expands every state with `mark`, on all workers. Returns the number of new states.
fn expand_layer<P: Ranked + Sync>(
    space: &P,
    table: &TwoBitTable,
    mark: LayerMark,
    context: &Context,
) -> Result<u64> {
    let next_chunk = AtomicUsize::new(0);
    let new_states = AtomicU64::new(0);
    context.workers.run_on_each(|| {
        loop {
            let start = next_chunk.fetch_add(CHUNK_WORDS, Relaxed);
            if start >= table.word_count() {
                return Ok(());
            }
            let end = table.word_count().min(start + CHUNK_WORDS);
            let found = expand_chunk(space, table, start..end, mark, context)?;
            new_states.fetch_add(found, Relaxed);
        }
    })?;
    Ok(new_states.into_inner())
}

/// Expands the states with `mark` in some words of the table. Returns the number of new states.
fn expand_chunk<P: Ranked>(
    space: &P,
    table: &TwoBitTable,
    words: Range<usize>,
    mark: LayerMark,
    context: &Context,
) -> Result<u64> {
    let mut successors = Successors::new();
    let mut batch = Vec::with_capacity(BATCH_LEN * 2);
    let mut expanded = 0;
    let mut generated = 0;
    let mut new_states = 0;
    for index in words {
        let ranks = table.take_marked(index, mark);
        if ranks.is_empty() {
            continue;
        }
        for rank in ranks {
            context.push_successors(space, &space.unrank(rank), expanded, &mut successors)?;
            expanded += 1;
        }
        batch.extend(successors.drain().map(|(_, state)| space.rank(&state)));
        if batch.len() >= BATCH_LEN {
            generated += batch.len();
            new_states += table.mark_unseen(&mut batch, mark.next());
        }
    }
    generated += batch.len();
    new_states += table.mark_unseen(&mut batch, mark.next());
    context.spend(expanded, generated)?;
    Ok(new_states)
}
