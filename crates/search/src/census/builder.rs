//! The public builder of a census.

use std::fmt;
use std::sync::Arc;

use super::context::Context;
use super::error::CensusError;
use super::options::Options;
use super::spaces::{Encoded, Ranked};
use super::tally::{Storage, Tally};
use super::{dense, sorted};
use crate::Limits;

/// With a depth limit most of a dense table may stay empty, so a larger one is not worth scanning.
const MAX_SHALLOW_DENSE_BYTES: u64 = 128 << 20;

/// Counts the states at each distance from some starts. The result is the same for any number of
/// threads.
///
/// ```
/// use breadth::{Census, Encoded, Space, Successors};
///
/// /// Ten switches; a move flips one.
/// struct Switches;
///
/// impl Space for Switches {
///     type State = u64;
///     type Action = ();
///
///     fn successors(&self, bits: &u64, out: &mut Successors<u64, ()>) {
///         for switch in 0..10 {
///             out.push((), bits ^ (1 << switch));
///         }
///     }
/// }
///
/// impl Encoded for Switches {
///     fn name(&self) -> String { "ten switches".into() }
///     fn encode(&self, &bits: &u64) -> [u64; 1] { [bits] }
///     fn decode(&self, [bits]: [u64; 1]) -> u64 { bits }
/// }
///
/// let tally = Census::new().reversible(true).count(&Switches, &[0])?;
/// assert_eq!(tally.layers, [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1]);
/// assert_eq!(tally.farthest, [0b11111_11111]);
/// # Ok::<(), breadth::CensusError>(())
/// ```
///
/// The feature `parallel` uses every core, `disk` adds `spill` and `work_dir`, and `cluster` lets
/// several machines share a census.
#[derive(Clone)]
#[must_use]
pub struct Census {
    options: Options,
}

impl Census {
    /// A census in memory, without limits, that keeps ten of the farthest states.
    pub fn new() -> Self {
        Self {
            options: Options::default(),
        }
    }

    /// Bounds the census. The depth limit ends it with a tally that is not complete, and any other
    /// limit ends it with an error.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Promises that every move can be undone by one move, so that [`count`](Self::count) keeps
    /// only the last layers.
    ///
    /// A wrong promise counts states again, maybe for ever. Debug builds check some of the moves,
    /// and panic.
    pub fn reversible(mut self, reversible: bool) -> Self {
        self.options.reversible = reversible;
        self
    }

    /// Uses this many threads; 0, the default, is one for each core. Without the feature
    /// `parallel` there is one.
    pub fn threads(mut self, threads: usize) -> Self {
        self.options.threads = threads;
        self
    }

    /// Keeps at most this many of the [farthest](Tally::farthest) states.
    pub fn samples(mut self, samples: usize) -> Self {
        self.options.samples = samples;
        self
    }

    /// Shows `watcher` the tally so far, many times a second.
    pub fn watch(mut self, watcher: impl Fn(&Tally<()>) + Send + Sync + 'static) -> Self {
        self.options.watcher = Some(Arc::new(watcher));
        self
    }

    /// Moves the layers to a temporary folder when they outgrow the memory limit, instead of
    /// stopping.
    #[cfg(feature = "disk")]
    pub fn spill(mut self, spills: bool) -> Self {
        self.options.spills = spills;
        self
    }

    /// Keeps the layers in `folder` from the first on. However a run ends, the same census goes on
    /// from its last finished layer. Only files named `breadth-census.*` are touched, and they stay
    /// when the census is done.
    #[cfg(feature = "disk")]
    pub fn work_dir(mut self, folder: impl Into<std::path::PathBuf>) -> Self {
        self.options.work_dir = Some(folder.into());
        self
    }

    /// Shares the work of [`count`](Self::count) with other processes, which must make the same
    /// call with the same depth limit. Each gets the whole tally.
    ///
    /// Each keeps its part of the layers on disk, in a [`work_dir`](Self::work_dir) of its own or
    /// else in a temporary folder. The threads and the other limits are each process's own. The
    /// memory limit holds only if it has 11 MiB for each other process.
    #[cfg(feature = "cluster")]
    pub fn cluster(mut self, cluster: super::Cluster) -> Self {
        self.options.cluster = Some(cluster);
        self
    }

    /// Whether [`count_dense`](Self::count_dense) is the better way for a space of so many ranks:
    /// its table fits in the memory limit, is not far too large for a depth limit, and neither a
    /// work folder nor a cluster is asked for.
    pub fn suits_dense(&self, ranks: u64) -> bool {
        let limits = &self.options.limits;
        let bytes = dense::table_bytes(ranks);
        let fits = bytes <= limits.memory as u64;
        let is_worth_it = limits.depth == u32::MAX || bytes <= MAX_SHALLOW_DENSE_BYTES;
        !self.options.starts_on_disk() && is_worth_it && fits
    }

    /// Counts with a table of two bits for each rank. This is the fastest way. It never uses the
    /// disk or other machines.
    pub fn count_dense<P: Ranked + Sync>(
        &self,
        space: &P,
        starts: &[P::State],
    ) -> Result<Tally<P::State>, CensusError> {
        let context = Context::new(&self.options, Storage::Dense)?;
        let ranks = dense::count(space, starts, &context)?;
        let farthest = ranks.into_iter().map(|rank| space.unrank(rank)).collect();
        Ok(context.tally().with_farthest(farthest))
    }

    /// Counts with sorted layers of encoded states, in memory or on disk.
    pub fn count<P: Encoded<WORDS> + Sync, const WORDS: usize>(
        &self,
        space: &P,
        starts: &[P::State],
    ) -> Result<Tally<P::State>, CensusError> {
        let context = Context::new(&self.options, Storage::Memory)?;
        let keys = sorted::count(space, starts, &context)?;
        let farthest = keys.into_iter().map(|key| key.state(space)).collect();
        Ok(context.tally().with_farthest(farthest))
    }
}

impl Default for Census {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census")
            .field("limits", &self.options.limits)
            .field("threads", &self.options.threads)
            .field("work_dir", &self.options.work_dir)
            .finish_non_exhaustive()
    }
}
