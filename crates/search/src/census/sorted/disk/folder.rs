//! A work folder: its lock, the names of the census's files, and replacing the manifest safely.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::errors::{damaged, with_path};
use super::manifest::Manifest;
use crate::census::error::{CensusError, Result};

const PREFIX: &str = "breadth-census.";
const MAX_MANIFEST_BYTES: u64 = 64 << 20;

/// A file that the census writes and later removes. The manifest and the lock are never removed.
#[derive(Clone, Copy, PartialEq)]
pub enum FileName {
    /// The states at this distance.
    Layer(usize),
    /// All states nearer than this distance, where moves are not reversible.
    Older(usize),
    /// Successors that wait to be sorted.
    Partition(usize),
    /// The next manifest, until every process has its own.
    Draft,
}

impl FileName {
    fn to_text(self) -> String {
        match self {
            Self::Layer(depth) => format!("{PREFIX}layer-{depth}"),
            Self::Older(depth) => format!("{PREFIX}older-{depth}"),
            Self::Partition(number) => format!("{PREFIX}part-{number}"),
            Self::Draft => format!("{PREFIX}draft"),
        }
    }

    /// Accepts only what [`to_text`](Self::to_text) writes, so that a similar name, such as
    /// `layer-03`, is known to be somebody else's.
    fn parse(text: &str) -> Option<Self> {
        let number = text.rsplit('-').next()?.parse().unwrap_or(0);
        let candidates = [
            Self::Layer(number),
            Self::Older(number),
            Self::Partition(number),
            Self::Draft,
        ];
        candidates.into_iter().find(|name| name.to_text() == text)
    }
}

pub struct WorkFolder {
    path: PathBuf,
    /// The system releases the lock however the process ends.
    _lock: File,
    /// Removes the folder when dropped. It comes after the lock, so that file is closed first.
    temporary: Option<TempDir>,
}

impl WorkFolder {
    /// Opens or makes the folder at `path`, or else a temporary one, and locks it.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (path, temporary) = match path {
            Some(path) => (path.to_path_buf(), None),
            None => {
                let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
                (folder.path().to_path_buf(), Some(folder))
            }
        };
        fs::create_dir_all(&path).map_err(with_path(&path))?;
        let lock = lock_folder(&path)?;
        Ok(Self {
            path,
            _lock: lock,
            temporary,
        })
    }

    /// Whether its files are to outlive the run.
    pub fn is_durable(&self) -> bool {
        self.temporary.is_none()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn path_of(&self, name: FileName) -> PathBuf {
        self.path.join(name.to_text())
    }

    fn manifest_path(&self) -> PathBuf {
        self.path.join(format!("{PREFIX}manifest"))
    }

    /// The manifest, which must be of the same census and share as `empty`. A new folder is given
    /// that one.
    pub fn load_manifest(&self, empty: Manifest) -> Result<Manifest> {
        let path = self.manifest_path();
        let manifest = match read_manifest_text(&path) {
            Ok(text) => Manifest::parse(&text, &path)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return self.create_manifest(empty);
            }
            Err(error) => return Err(with_path(&path)(error)),
        };
        let folder = self.path.display();
        let description = &empty.description;
        if manifest.description != *description {
            let found = manifest.description.replace(char::is_control, " ");
            return Err(CensusError::Refused(format!(
                "the work folder {folder} belongs to another census: \
                 it holds {found}, not {description}"
            )));
        }
        if manifest.share != empty.share {
            let [found, wanted] = [manifest.share, empty.share];
            return Err(CensusError::Refused(format!(
                "the work folder {folder} was written by {found}, and this is {wanted}"
            )));
        }
        Ok(manifest)
    }

    /// The draft that follows `manifest`, if an earlier run left a whole one.
    pub fn load_draft(&self, manifest: &Manifest) -> Option<Manifest> {
        let path = self.path_of(FileName::Draft);
        let draft = Manifest::parse(&read_manifest_text(&path).ok()?, &path).ok()?;
        let is_ours = draft.description == manifest.description && draft.share == manifest.share;
        (is_ours && draft.step() == manifest.step() + 1).then_some(draft)
    }

    fn create_manifest(&self, empty: Manifest) -> Result<Manifest> {
        // The manifest is written before anything else, so only its draft can be there without it.
        let names = self.census_files()?;
        if names.iter().any(|&name| name != FileName::Draft) {
            return Err(damaged(&self.manifest_path(), "is missing"));
        }
        self.keep_only(&[])?;
        self.store_draft(&empty)?;
        self.adopt_draft()?;
        Ok(empty)
    }

    /// Writes the next manifest beside the present one.
    pub fn store_draft(&self, manifest: &Manifest) -> Result {
        let draft = self.path_of(FileName::Draft);
        let written = self.write_new_file(&draft, &manifest.to_text());
        written.map_err(with_path(&draft))?;
        // The names of the new layers must be on the disk before a manifest points at them.
        self.sync_names()
    }

    /// Replaces the manifest in one step, by renaming the draft over it. This is the moment at which
    /// a layer is finished.
    pub fn adopt_draft(&self) -> Result {
        let draft = self.path_of(FileName::Draft);
        fs::rename(&draft, self.manifest_path()).map_err(with_path(&draft))?;
        // The new manifest must be on the disk before the old layers are removed.
        self.sync_names()
    }

    fn write_new_file(&self, path: &Path, text: &str) -> io::Result<()> {
        let mut file = File::create_new(path)?;
        file.write_all(text.as_bytes())?;
        if self.is_durable() {
            file.sync_all()?;
        }
        Ok(())
    }

    /// Waits until the folder's list of files is on the disk.
    fn sync_names(&self) -> Result {
        // Windows cannot open a folder as a file, and writes names through its journal.
        if !self.is_durable() || cfg!(windows) {
            return Ok(());
        }
        let Err(error) = File::open(&self.path).and_then(|folder| folder.sync_all()) else {
            return Ok(());
        };
        match error.kind() {
            // Some file systems, such as network shares, have no way to sync a folder.
            ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
            _ => Err(with_path(&self.path)(error)),
        }
    }

    /// The files in the folder that have a [`FileName`].
    fn census_files(&self) -> Result<Vec<FileName>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.path).map_err(with_path(&self.path))? {
            let entry = entry.map_err(with_path(&self.path))?;
            if let Some(name) = entry.file_name().to_str().and_then(FileName::parse) {
                names.push(name);
            }
        }
        Ok(names)
    }

    pub fn remove(&self, name: FileName) -> Result {
        let path = self.path_of(name);
        fs::remove_file(&path).map_err(with_path(&path))
    }

    /// Removes the census's other files.
    pub fn keep_only(&self, kept: &[FileName]) -> Result {
        for name in self.census_files()? {
            if !kept.contains(&name) {
                self.remove(name)?;
            }
        }
        Ok(())
    }

    pub fn bytes_used(&self) -> Result<u64> {
        let mut bytes = 0;
        for name in self.census_files()? {
            if let Ok(metadata) = fs::metadata(self.path_of(name)) {
                bytes += metadata.len();
            }
        }
        Ok(bytes)
    }
}

/// Takes the folder's lock, which is held until the returned file is closed.
fn lock_folder(folder: &Path) -> Result<File> {
    // Windows locks a file that is open for reading or writing, but not one open for appending.
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join(format!("{PREFIX}lock")))
        .map_err(with_path(folder))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(with_path(folder)(error)),
        Err(TryLockError::WouldBlock) => Err(CensusError::Refused(format!(
            "the work folder {} is in use by another census",
            folder.display()
        ))),
    }
}

/// Reads no more than a manifest can be, whatever has been put in its place.
fn read_manifest_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let file = File::open(path)?;
    file.take(MAX_MANIFEST_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
