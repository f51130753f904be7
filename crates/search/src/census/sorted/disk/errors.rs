//! Errors that name a file of the work folder.

use std::io;
use std::path::Path;

use crate::census::error::CensusError;

/// For `map_err`: puts the name of the file into an I/O error.
pub fn with_path(path: &Path) -> impl Fn(io::Error) -> CensusError + '_ {
    move |error| {
        let message = format!("{}: {error}", path.display());
        CensusError::Io(io::Error::new(error.kind(), message))
    }
}

/// The refusal of a folder in which a file is not what it should be.
pub fn damaged(path: &Path, fault: &str) -> CensusError {
    let path = path.display();
    CensusError::Refused(format!("the work folder is damaged: {path} {fault}"))
}
