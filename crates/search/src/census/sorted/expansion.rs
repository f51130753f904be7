//! Generating the successors of a layer on all workers. It is not known here where they go.

use std::sync::Mutex;

use super::key::SortKey;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::spaces::Encoded;
use crate::census::workers::lock;
use crate::expansion::leads_back;
use crate::{ByKey, Successors};

const MAX_BUFFER_BYTES_PER_WORKER: usize = 1 << 20;
/// A worker's buffers hold about this many chunks: one of parents, two or more of successors, and
/// the slack of growing vectors.
const CHUNKS_PER_WORKER: usize = 8;
const MIN_CHUNK_LEN: usize = 16;

/// The bytes set aside for the workers' own buffers: at most a sixteenth of the memory limit.
pub fn worker_buffer_bytes(context: &Context) -> usize {
    let ample = context.workers.count() * MAX_BUFFER_BYTES_PER_WORKER;
    ample.min(context.options.limits.memory / 16)
}

/// Expands every state of `layer`, and hands the successors to `sink` in batches, in no fixed order
/// and with their duplicates. The sink may empty the vector that it is given.
pub fn expand_layer<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    layer: impl Iterator<Item = Result<SortKey<W>>> + Send,
    context: &Context,
    sink: impl Fn(&mut Vec<SortKey<W>>) -> Result + Sync,
) -> Result {
    let unexpanded = Mutex::new(Some(layer));
    context.workers.run_on_each(|| {
        let result = expand_chunks(space, &unexpanded, context, &sink);
        if result.is_err() {
            // The other workers find nothing left, and stop too.
            *lock(&unexpanded) = None;
        }
        result
    })
}

/// What one worker does: it takes chunks of the layer and expands them, until there are no more.
fn expand_chunks<P: Encoded<W>, const W: usize>(
    space: &P,
    unexpanded: &Mutex<Option<impl Iterator<Item = Result<SortKey<W>>>>>,
    context: &Context,
    sink: impl Fn(&mut Vec<SortKey<W>>) -> Result,
) -> Result {
    let own_bytes = worker_buffer_bytes(context) / context.workers.count();
    let chunk_len = (own_bytes / size_of::<SortKey<W>>() / CHUNKS_PER_WORKER).max(MIN_CHUNK_LEN);
    let batch_len = chunk_len * 2;

    let mut parents = Vec::new();
    let mut successors = Successors::new();
    let mut batch = Vec::new();
    loop {
        parents.clear();
        if let Some(layer) = lock(unexpanded).as_mut() {
            for key in layer.take(chunk_len) {
                parents.push(key?);
            }
        }
        if parents.is_empty() {
            return Ok(());
        }
        debug_assert!(
            !context.options.reversible || moves_can_be_undone(space, parents[0]),
            "`reversible` is set, but a move cannot be undone"
        );

        let mut generated = 0;
        for (index, parent) in parents.iter().enumerate() {
            context.push_successors(space, &parent.state(space), index, &mut successors)?;
            let states = successors.drain().map(|(_, state)| state);
            batch.extend(states.map(|state| SortKey::of(space, &state)));
            let is_last = index + 1 == parents.len();
            if batch.len() >= batch_len || is_last {
                generated += batch.len();
                sink(&mut batch)?;
                batch.clear();
            }
        }
        context.spend(parents.len(), generated)?;
    }
}

/// Whether every successor of a state has that state among its own successors, as far as the space
/// can say.
fn moves_can_be_undone<P: Encoded<W>, const W: usize>(space: &P, key: SortKey<W>) -> bool {
    let identity = ByKey(|state: &P::State| space.encode(state));
    let state = key.state(space);
    let mut successors = Successors::new();
    space.successors(&state, &mut successors);
    successors.has_failed()
        || successors
            .drain()
            .all(|(_, next)| leads_back(space, &identity, &next, &state))
}
