//! Why a graph could not be read.

use std::io;

use breadth::Stop;
use breadth_text::TextError;

use crate::BuildError;

breadth_text::define_read_error!("a graph, or a pair of its nodes,");

/// Why [`GraphFile::read`](crate::GraphFile::read) gave no graph.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The system failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input is no graph, or is past a limit of the reader.
    #[error(transparent)]
    Invalid(#[from] ReadError),
    /// One of the caller's [limits](crate::ReadOptions::limits) was reached.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

impl LoadError {
    pub(crate) fn invalid(error: TextError) -> Self {
        Self::Invalid(ReadError(error))
    }

    pub(crate) fn of_building(error: BuildError) -> Self {
        match error {
            BuildError::Memory => Self::Stopped(Stop::Memory),
            _ => Self::invalid(TextError::new(error.to_string())),
        }
    }
}
