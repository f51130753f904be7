//! Getting every successor into a partition of the process that owns it.

use std::sync::Mutex;

use super::key_file::KeyReader;
use super::partition::{Partition, PartitionWriter};
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::peers::{Parcel, Peers, Post};
use crate::census::share::Share;
use crate::census::sorted::expansion::expand_layer;
use crate::census::sorted::key::SortKey;
use crate::census::spaces::Encoded;
use crate::census::workers::lock;

/// Expands this process's part of a layer. Returns the successors that it owns, whichever process
/// generated them.
pub fn deliver_successors<P: Encoded<W> + Sync, const W: usize>(
    space: &P,
    layer: KeyReader<W>,
    writer: PartitionWriter<W>,
    peers: &dyn Peers,
    context: &Context,
) -> Result<Vec<Partition>> {
    let share = peers.share();
    let writer = Mutex::new(writer);
    let keep = |parcel: &[u8]| lock(&writer).push_all(SortKey::all_in(parcel));
    let produce = |post: &Post| {
        expand_layer(space, layer, context, |successors| {
            if share == Share::WHOLE {
                return lock(&writer).push_all(successors.drain(..));
            }
            let mut parcels = parcels_by_owner(successors, share);
            keep(&std::mem::take(&mut parcels[share.process]))?;
            post(parcels)
        })
    };
    peers.exchange(Box::new(produce), &mut |parcel| keep(parcel))?;
    lock(&writer).finish()
}

fn parcels_by_owner<const W: usize>(keys: &[SortKey<W>], share: Share) -> Vec<Parcel> {
    // A little more than an even share, so that a parcel seldom has to grow.
    let capacity = size_of_val(keys) / share.processes * 9 / 8;
    let mut parcels = Vec::new();
    parcels.resize_with(share.processes, || Parcel::with_capacity(capacity));
    for key in keys {
        key.append_to(&mut parcels[share.owner_of(key.hash())]);
    }
    parcels
}
