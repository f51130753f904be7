//! How a census fails.

use std::{fmt, io};

use super::tally::Tally;
use crate::{SpaceError, Stop};

pub type Result<T = ()> = std::result::Result<T, CensusError>;

/// Why a census did not finish.
#[derive(Debug)]
#[non_exhaustive]
pub enum CensusError {
    /// A limit other than the depth was reached. The tally holds the finished layers.
    Stopped(Stop, Box<Tally<()>>),
    /// The work folder is damaged, in use, or of another census or format; or the processes of a
    /// cluster do not match. No finished layer was changed.
    Refused(String),
    /// A file could not be read or written, or a thread not started. A work folder keeps its
    /// finished layers.
    Io(io::Error),
    /// The space [failed](crate::Successors::fail). A work folder keeps its finished layers.
    Failed(SpaceError),
    /// Another process of the cluster died, froze, failed or never came. The message names it. A
    /// work folder keeps its finished layers.
    Lost(String),
}

impl fmt::Display for CensusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(stop, tally) => match tally.layers.len() {
                1 => write!(f, "{stop} after 1 layer"),
                layers => write!(f, "{stop} after {layers} layers"),
            },
            Self::Refused(reason) | Self::Lost(reason) => f.write_str(reason),
            Self::Io(error) => error.fmt(f),
            Self::Failed(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for CensusError {}

impl From<io::Error> for CensusError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
