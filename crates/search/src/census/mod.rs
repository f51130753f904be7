//! Counting the states at each distance, without keeping the paths.

mod code;
mod crew;
mod dense;
#[cfg(feature = "disk")]
mod disk;
mod layers;
mod spaces;
mod tally;

use std::fmt;
use std::sync::Arc;

pub use spaces::{Encoded, Ranked};
pub use tally::{CensusError, Storage, Tally};

use crate::Limits;
use crew::Crew;

/// With a depth limit most of a dense table may stay empty, so a larger one is not worth scanning.
const MAX_SHALLOW_DENSE_BYTES: u64 = 128 << 20;

type Watcher = Arc<dyn Fn(&Tally<()>) + Send + Sync>;

/// Counts the states at each distance from some starts. The result is the same for any number of threads.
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
///         (0..10).for_each(|switch| out.push((), bits ^ 1 << switch));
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
/// The feature `parallel` uses every core, and `disk` adds `spill` and `work_dir`.
#[derive(Clone)]
#[must_use]
pub struct Census {
    limits: Limits,
    reversible: bool,
    threads: usize,
    samples: usize,
    watcher: Option<Watcher>,
    spills: bool,
    work_dir: Option<std::path::PathBuf>,
}

impl Census {
    /// A census in memory, without limits, that keeps ten of the farthest states.
    pub fn new() -> Self {
        let limits = Limits::new();
        Self {
            limits,
            reversible: false,
            threads: 0,
            samples: 10,
            watcher: None,
            spills: false,
            work_dir: None,
        }
    }

    /// Bounds the census. The depth limit ends it with a tally that is not complete; any other, with an error.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Promises that every move can be undone by one move, so that [`count`](Self::count) keeps only the last layers.
    ///
    /// A wrong promise counts states again, maybe for ever. Debug builds check some of the moves, and panic.
    pub fn reversible(self, reversible: bool) -> Self {
        Self { reversible, ..self }
    }

    /// Uses this many threads; 0, the default, is one for each core. Without the feature `parallel` there is one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps at most this many of the [farthest](Tally::farthest) states.
    pub fn samples(self, samples: usize) -> Self {
        Self { samples, ..self }
    }

    /// Shows `watcher` the tally so far, many times a second.
    pub fn watch(self, watcher: impl Fn(&Tally<()>) + Send + Sync + 'static) -> Self {
        Self {
            watcher: Some(Arc::new(watcher)),
            ..self
        }
    }

    /// Moves the layers to a temporary folder when they outgrow the memory limit, instead of stopping.
    #[cfg(feature = "disk")]
    pub fn spill(self, spills: bool) -> Self {
        Self { spills, ..self }
    }

    /// Keeps the layers in `folder` from the first on. However a run ends, the same census goes on from its last
    /// finished layer. Only files named `breadth-census.*` are touched, and they stay when the census is done.
    #[cfg(feature = "disk")]
    pub fn work_dir(self, folder: impl Into<std::path::PathBuf>) -> Self {
        Self {
            work_dir: Some(folder.into()),
            ..self
        }
    }

    /// Whether [`count_dense`](Self::count_dense) is the better way for a space of so many ranks: its table fits in
    /// the memory limit, is not far too large for a depth limit, and no work folder is asked for.
    pub fn suits_dense(&self, ranks: u64) -> bool {
        let bytes = dense::bytes_for(ranks);
        let is_worth_it = self.limits.depth == u32::MAX || bytes <= MAX_SHALLOW_DENSE_BYTES;
        self.work_dir.is_none() && is_worth_it && bytes <= self.limits.memory as u64
    }

    /// Counts with a table of two bits for each rank. This is the fastest way. It never uses the disk.
    pub fn count_dense<P: Ranked + Sync>(
        &self,
        space: &P,
        starts: &[P::State],
    ) -> Result<Tally<P::State>, CensusError> {
        let crew = Crew::new(self, Storage::Dense)?;
        let farthest = dense::count(space, starts, &crew);
        crew.finish(
            farthest.map(|ranks| ranks.into_iter().map(|rank| space.unrank(rank)).collect()),
        )
    }

    /// Counts with sorted layers of encoded states, in memory or on disk.
    pub fn count<P: Encoded<WORDS> + Sync, const WORDS: usize>(
        &self,
        space: &P,
        starts: &[P::State],
    ) -> Result<Tally<P::State>, CensusError> {
        let crew = Crew::new(self, Storage::Memory)?;
        let farthest = layers::count(space, starts, &crew);
        crew.finish(farthest.map(|codes| codes.into_iter().map(|code| code.state(space)).collect()))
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
            .field("limits", &self.limits)
            .field("threads", &self.threads)
            .field("work_dir", &self.work_dir)
            .finish_non_exhaustive()
    }
}
