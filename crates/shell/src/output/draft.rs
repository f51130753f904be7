//! The temporary file that takes an output's place once it is whole.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// An empty draft beside `target`, with its permissions. It is removed if it is dropped.
pub fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    if let Some(old) = &old {
        if old.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // A rename would replace it all the same.
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
    }
    // Opened as any new file is, since `tempfile`'s own can be read only by their owner.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let folder = target.parent().unwrap_or(target);
    let draft = tempfile::Builder::new()
        .prefix(".breadth-")
        .make_in(folder, create)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
