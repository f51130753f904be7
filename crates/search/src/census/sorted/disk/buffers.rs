//! How a census on disk divides its memory limit.
//!
//! Up to a sixteenth goes to the workers and another to the buffers of open files. The network gets
//! what it needs, but leaves a quarter. All the rest is for sorting one partition at a time.

use crate::census::context::Context;
use crate::census::share::Share;
use crate::census::sorted::expansion::worker_buffer_bytes;
use crate::census::sorted::key::SortKey;

const MAX_FILE_BUFFER_BYTES: usize = 8 << 20;
/// Timely's buffers for one peer, and the parcels that may be on their way to it and from it. They
/// cannot shrink, so a smaller limit is exceeded.
const NETWORK_BYTES_PER_PEER: usize = 8 << 20;
/// Of a tiny limit the network leaves this much, since a quarter would not hold the least buffers.
const MIN_BYTES_BESIDE_NETWORK: usize = 64 << 10;
/// With less than these nothing would move, so a tiny limit gets them all the same.
const MIN_BYTES_PER_FILE: usize = 64;
const MIN_SORT_LEN: usize = 16;

#[derive(Clone, Copy)]
pub struct BufferSizes {
    memory_limit: usize,
    worker_bytes: usize,
    /// For the buffers of all open files together.
    file_bytes: usize,
    network_bytes: usize,
}

impl BufferSizes {
    pub fn new(share: Share, context: &Context) -> Self {
        let memory_limit = context.options.limits.memory;
        let network_bytes = (share.processes - 1).saturating_mul(NETWORK_BYTES_PER_PEER);
        let beside_network = (memory_limit / 4).max(MIN_BYTES_BESIDE_NETWORK);
        Self {
            memory_limit,
            worker_bytes: worker_buffer_bytes(context),
            file_bytes: (memory_limit / 16).min(MAX_FILE_BUFFER_BYTES),
            network_bytes: network_bytes.min(memory_limit.saturating_sub(beside_network)),
        }
    }

    /// The buffer of one reader: a sixteenth of the files' share.
    pub fn reader_bytes(self) -> usize {
        (self.file_bytes / 16).max(MIN_BYTES_PER_FILE)
    }

    /// The buffer of each of so many writers that are open at once. They divide half of the files'
    /// share, but none gets more than a reader.
    pub fn writer_bytes(self, writers: usize) -> usize {
        let divided = self.file_bytes / 2 / writers;
        divided.clamp(MIN_BYTES_PER_FILE, self.reader_bytes())
    }

    /// All that is not for sorting.
    pub fn reserved_bytes(self) -> usize {
        self.worker_bytes + self.file_bytes + self.network_bytes
    }

    /// The most keys that can be sorted at once.
    pub fn sort_len<const W: usize>(self) -> usize {
        let bytes = self.memory_limit.saturating_sub(self.reserved_bytes());
        (bytes / size_of::<SortKey<W>>()).max(MIN_SORT_LEN)
    }
}
