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

/// The refusal of a folder that lacks layers which others hold. `steps` has how far each process is.
pub fn out_of_step(folder: &Path, steps: &[u64]) -> CensusError {
    let folder = folder.display();
    let processes = 0..steps.len();
    let ahead = processes.max_by_key(|&process| steps[process]).unwrap_or(0);
    CensusError::Refused(format!(
        "the work folder {folder} lacks layers that process {ahead} holds: \
         give each process the folder that it had, or give all of them new ones"
    ))
}
