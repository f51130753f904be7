//! A work folder: its lock, the names of our files, and the step from one checkpoint to the next.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::files::{about, damaged};
use super::manifest::Manifest;
use crate::CensusError;
use crate::census::crew::Result;

const PREFIX: &str = "breadth-census.";
const MAX_MANIFEST_BYTES: u64 = 64 << 20;

/// One of our files.
#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    /// The states at this distance.
    Layer(usize),
    /// All states nearer than this distance, where moves are not reversible.
    Older(usize),
    /// Successors that wait to be sorted.
    Part(usize),
    /// The next manifest, until it is whole.
    Draft,
}

impl Name {
    fn text(self) -> String {
        match self {
            Self::Layer(depth) => format!("{PREFIX}layer-{depth}"),
            Self::Older(depth) => format!("{PREFIX}older-{depth}"),
            Self::Part(number) => format!("{PREFIX}part-{number}"),
            Self::Draft => format!("{PREFIX}draft"),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let number = text.rsplit('-').next()?.parse().unwrap_or(0);
        [
            Self::Layer(number),
            Self::Older(number),
            Self::Part(number),
            Self::Draft,
        ]
        .into_iter()
        .find(|name| name.text() == text)
    }
}

pub struct Folder {
    path: PathBuf,
    /// The system releases it however the process ends.
    _lock: File,
    /// Removes the folder when dropped.
    temporary: Option<tempfile::TempDir>,
}

impl Folder {
    /// Opens or makes `path`, or a temporary folder.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let temporary = path
            .is_none()
            .then(|| tempfile::Builder::new().prefix(PREFIX).tempdir())
            .transpose()?;
        let path = path
            .or(temporary.as_ref().map(|folder| folder.path()))
            .unwrap_or(Path::new("."))
            .to_path_buf();
        fs::create_dir_all(&path).map_err(about(&path))?;
        // Windows locks only a file that is open for reading or writing, not one that is open for appending.
        let lock_path = path.join(format!("{PREFIX}lock"));
        let lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(lock_path);
        let lock = lock.map_err(about(&path))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self {
                path,
                _lock: lock,
                temporary,
            }),
            Err(TryLockError::Error(error)) => Err(about(&path)(error)),
            Err(TryLockError::WouldBlock) => Err(CensusError::Refused(format!(
                "the work folder {} is in use by another census",
                path.display()
            ))),
        }
    }

    /// Whether its files are to outlive the run.
    pub fn is_durable(&self) -> bool {
        self.temporary.is_none()
    }

    pub fn path_of(&self, name: Name) -> PathBuf {
        self.path.join(name.text())
    }

    fn manifest_path(&self) -> PathBuf {
        self.path.join(format!("{PREFIX}manifest"))
    }

    fn ours(&self) -> Result<Vec<Name>> {
        let entries: io::Result<Vec<_>> = fs::read_dir(&self.path).and_then(Iterator::collect);
        Ok(entries
            .map_err(about(&self.path))?
            .iter()
            .filter_map(|entry| Name::parse(entry.file_name().to_str()?))
            .collect())
    }

    /// The manifest of `census`. A folder that has none yet is given an empty one.
    pub fn manifest(&self, census: String) -> Result<Manifest> {
        let (path, mut bytes) = (self.manifest_path(), Vec::new());
        match File::open(&path)
            .and_then(|file| file.take(MAX_MANIFEST_BYTES).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(about(&path)(error));
            }
            Err(_) if self.ours()?.iter().any(|&name| name != Name::Draft) => {
                return Err(damaged(&path, "is missing"));
            }
            Err(_) => {
                let manifest = Manifest::new(census);
                return self
                    .keep_only(&[])
                    .and_then(|()| self.commit(&manifest))
                    .map(|()| manifest);
            }
            Ok(_) => {}
        }
        let manifest = Manifest::parse(&String::from_utf8_lossy(&bytes), &path)?;
        if manifest.census != census {
            let (folder, theirs) = (
                self.path.display(),
                manifest.census.replace(char::is_control, " "),
            );
            return Err(CensusError::Refused(format!(
                "the work folder {folder} belongs to another census: it holds {theirs}, not {census}"
            )));
        }
        Ok(manifest)
    }

    /// Replaces the manifest in one step. This is the moment at which a layer is finished.
    pub fn commit(&self, manifest: &Manifest) -> Result {
        let draft = self.path_of(Name::Draft);
        let write = || {
            let mut file = File::create_new(&draft)?;
            file.write_all(manifest.text().as_bytes())?;
            if self.is_durable() {
                file.sync_all()
            } else {
                Ok(())
            }
        };
        write().map_err(about(&draft))?;
        // The names of the new layers must last before a manifest points at them, and its own before old layers go.
        self.sync_names()?;
        fs::rename(&draft, self.manifest_path()).map_err(about(&draft))?;
        self.sync_names()
    }

    fn sync_names(&self) -> Result {
        // Windows cannot open a folder as a file, and writes names through its journal.
        if !self.is_durable() || cfg!(windows) {
            return Ok(());
        }
        match File::open(&self.path).and_then(|folder| folder.sync_all()) {
            // Some file systems, such as network shares, have no way to sync a folder.
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported
                ) =>
            {
                Ok(())
            }
            synced => synced.map_err(about(&self.path)),
        }
    }

    pub fn remove(&self, name: Name) -> Result {
        let path = self.path_of(name);
        fs::remove_file(&path).map_err(about(&path))
    }

    /// Removes our other files.
    pub fn keep_only(&self, kept: &[Name]) -> Result {
        self.ours()?
            .into_iter()
            .filter(|name| !kept.contains(name))
            .try_for_each(|name| self.remove(name))
    }

    pub fn bytes_used(&self) -> Result<u64> {
        Ok(self
            .ours()?
            .into_iter()
            .flat_map(|name| fs::metadata(self.path_of(name)))
            .map(|file| file.len())
            .sum())
    }
}
