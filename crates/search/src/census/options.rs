//! What the caller has asked of a census.

use std::path::PathBuf;
use std::sync::Arc;

use super::tally::Tally;
use crate::Limits;

pub type Watcher = Arc<dyn Fn(&Tally<()>) + Send + Sync>;

/// Each field is described at the method of [`Census`](crate::Census) that sets it.
#[derive(Clone)]
pub struct Options {
    pub limits: Limits,
    pub reversible: bool,
    pub threads: usize,
    pub samples: usize,
    pub watcher: Option<Watcher>,
    pub spills: bool,
    pub work_dir: Option<PathBuf>,
    #[cfg(feature = "cluster")]
    pub cluster: Option<super::Cluster>,
}

impl Options {
    /// Whether the layers are in files from the first on.
    pub fn starts_on_disk(&self) -> bool {
        #[cfg(feature = "cluster")]
        if self.cluster.is_some() {
            return true;
        }
        self.work_dir.is_some()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: Limits::new(),
            reversible: false,
            threads: 0,
            samples: 10,
            watcher: None,
            spills: false,
            work_dir: None,
            #[cfg(feature = "cluster")]
            cluster: None,
        }
    }
}
