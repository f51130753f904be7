//! The last finished layer of a work folder, and the step from it to the next.
//!
//! A checkpoint is a manifest and the two files of keys that it describes. The next checkpoint's
//! files are written beside them under new names, then the manifest is replaced, and only then are
//! the old files removed. So the folder holds a whole checkpoint at every moment.
//!
//! Several processes cannot replace their manifests at the same moment. So each first writes the new
//! one as a draft, and replaces the old one only when all have done so: a two-phase commit. If they
//! are killed in between, some have the new manifest and the others its draft, which they adopt when
//! they start again. If none has replaced its manifest, the layer is made again.

use super::buffers::BufferSizes;
use super::errors::out_of_step;
use super::folder::{FileName, WorkFolder};
use super::key_file::{FileSummary, KeyReader, KeyWriter};
use super::manifest::Manifest;
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::peers::Peers;
use crate::census::sorted::key::SortKey;
use crate::census::sorted::layers::{KeptLayers, merge};

/// The keys that are written between two looks at the limits.
const KEYS_BETWEEN_CHECKS: usize = 1 << 16;

pub struct Checkpoint<'a, const W: usize> {
    folder: &'a WorkFolder,
    peers: &'a dyn Peers,
    context: &'a Context<'a>,
    manifest: Manifest,
    /// The layers of a draft that another process may already count on.
    promised_layers: Option<usize>,
}

impl<'a, const W: usize> Checkpoint<'a, W> {
    /// The checkpoint that all processes have, which in a new folder is `empty`. If it has layers,
    /// its files are verified, and the tally goes on from them.
    pub fn open(
        folder: &'a WorkFolder,
        empty: Manifest,
        peers: &'a dyn Peers,
        context: &'a Context<'a>,
    ) -> Result<Self> {
        let mut manifest = folder.load_manifest(empty)?;
        let steps = peers.gather_one(manifest.step())?;
        let latest_step = steps.iter().copied().max().unwrap_or(0);
        let is_behind = manifest.step() < latest_step;
        if is_behind {
            let draft = folder.load_draft(&manifest);
            let draft = draft.filter(|draft| draft.step() == latest_step);
            manifest = draft.ok_or_else(|| out_of_step(folder.path(), &steps))?;
        }

        let checkpoint = Self {
            folder,
            peers,
            context,
            manifest,
            promised_layers: None,
        };
        if checkpoint.layer_count() > 0 {
            checkpoint.resume()?;
        }
        if is_behind {
            folder.adopt_draft()?;
        }
        Ok(checkpoint)
    }

    fn resume(&self) -> Result {
        self.context.update_tally(|tally| {
            tally.layers = self.manifest.layers.clone();
            tally.complete = self.manifest.complete;
            tally.resumed_layers = self.layer_count();
        });
        let files = self.readers()?;
        files.last.verify(self.context)?;
        files.older.verify(self.context)?;
        self.record_disk_use()
    }

    pub fn folder(&self) -> &'a WorkFolder {
        self.folder
    }

    pub fn layer_count(&self) -> usize {
        self.manifest.layers.len()
    }

    pub fn last_layer_len(&self) -> u64 {
        self.manifest.files.last.keys
    }

    /// Opens the checkpoint's two files.
    pub fn readers(&self) -> Result<KeptLayers<KeyReader<W>>> {
        let names = self.file_names(self.layer_count());
        let files = &self.manifest.files;
        Ok(KeptLayers {
            last: self.reader(names.last, files.last)?,
            older: self.reader(names.older, files.older)?,
        })
    }

    /// Makes the layers counted in memory the first checkpoint, unless the folder has one.
    pub fn start_from(&mut self, in_memory: KeptLayers<Vec<SortKey<W>>>) -> Result {
        if self.layer_count() > 0 {
            return Ok(());
        }
        let mut manifest = self.manifest.clone();
        manifest.layers = self.context.tally().layers;
        let names = self.file_names(manifest.layers.len());
        manifest.complete = false;
        manifest.files = KeptLayers {
            last: self.write_file(names.last, in_memory.last.into_iter().map(Ok))?,
            older: self.write_file(names.older, in_memory.older.into_iter().map(Ok))?,
        };
        self.commit(manifest)
    }

    /// Creates the file of the next layer, which is to be filled and given to `advance`.
    pub fn next_layer_writer(&self) -> Result<KeyWriter<W>> {
        self.writer(self.file_names(self.layer_count() + 1).last)
    }

    /// Makes `next_layer` the last layer, or completes the census if it is empty in every process.
    /// Returns the number of its states in all of them.
    pub fn advance(&mut self, next_layer: KeyWriter<W>) -> Result<u64> {
        let next = next_layer.finish(self.folder.is_durable())?;
        let states = self.peers.gather_one(next.keys)?.iter().sum();
        let mut manifest = self.manifest.clone();
        manifest.complete = states == 0;
        if !manifest.complete {
            manifest.layers.push(states);
            manifest.files = KeptLayers {
                last: next,
                older: self.next_older_file()?,
            };
        }
        self.commit(manifest)?;
        Ok(states)
    }

    /// The older file of the next checkpoint. With reversible moves today's last layer serves as it
    /// is, and otherwise it has to be merged with all before it.
    fn next_older_file(&self) -> Result<FileSummary> {
        if self.context.options.reversible {
            return Ok(self.manifest.files.last);
        }
        let name = self.file_names(self.layer_count() + 1).older;
        let files = self.readers()?;
        self.write_file(name, merge(files.last, files.older))
    }

    fn commit(&mut self, manifest: Manifest) -> Result {
        self.record_disk_use()?;
        self.folder.store_draft(&manifest)?;
        self.promised_layers = Some(manifest.layers.len());
        self.peers.wait_for_all()?;
        self.folder.adopt_draft()?;
        self.promised_layers = None;
        self.manifest = manifest;
        self.remove_other_files()
    }

    /// Removes whatever files of the census this checkpoint does not need.
    pub fn remove_other_files(&self) -> Result {
        let mut kept = Vec::new();
        if self.layer_count() > 0 {
            let names = self.file_names(self.layer_count());
            kept.extend([names.last, names.older]);
        }
        if let Some(layer_count) = self.promised_layers {
            let names = self.file_names(layer_count);
            kept.extend([names.last, names.older, FileName::Draft]);
        }
        self.folder.keep_only(&kept)
    }

    /// Raises the tally's peak of bytes on disk to what is there now.
    pub fn record_disk_use(&self) -> Result {
        let used = self.folder.bytes_used()?;
        self.context
            .update_tally(|tally| tally.disk_bytes = tally.disk_bytes.max(used));
        Ok(())
    }

    /// The files of the checkpoint with so many layers.
    fn file_names(&self, layer_count: usize) -> KeptLayers<FileName> {
        let depth = layer_count.saturating_sub(1);
        let older = if self.context.options.reversible && depth > 0 {
            FileName::Layer(depth - 1)
        } else {
            FileName::Older(depth)
        };
        KeptLayers {
            last: FileName::Layer(depth),
            older,
        }
    }

    fn sizes(&self) -> BufferSizes {
        BufferSizes::new(self.manifest.share, self.context)
    }

    fn reader(&self, name: FileName, summary: FileSummary) -> Result<KeyReader<W>> {
        let buffer_bytes = self.sizes().reader_bytes();
        KeyReader::open(self.folder.path_of(name), summary, buffer_bytes)
    }

    fn writer(&self, name: FileName) -> Result<KeyWriter<W>> {
        let buffer_bytes = self.sizes().writer_bytes(1);
        KeyWriter::create(self.folder.path_of(name), buffer_bytes)
    }

    fn write_file(
        &self,
        name: FileName,
        keys: impl Iterator<Item = Result<SortKey<W>>>,
    ) -> Result<FileSummary> {
        let mut writer = self.writer(name)?;
        for (index, key) in keys.enumerate() {
            writer.push(key?)?;
            if (index + 1).is_multiple_of(KEYS_BETWEEN_CHECKS) {
                self.context.check_interruption()?;
            }
        }
        writer.finish(self.folder.is_durable())
    }
}
