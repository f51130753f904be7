//! Setting up a beam.

use std::hash::Hash;

use super::BeamRun;
use super::candidates::Candidates;
use super::quota::Quota;
use crate::algorithms::builder::{common_methods, implement_debug};
use crate::{ByState, Identity, Limits, Search, Space};

type NoCells<P> = fn(&<P as Space>::State);

/// A layered beam: breadth-first search that keeps the best [`width`](Self::width) states of each
/// layer, or the best in each [cell](Self::cells), or both. Goals are always kept, and reported
/// best first.
///
/// Once it has dropped a state, its paths are not proven shortest, and running dry is
/// [`Stop::Pruned`](crate::Stop::Pruned).
///
/// ```
/// use breadth::Beam;
///
/// // Add one or triple, and prefer numbers near 100.
/// let calculator = breadth::from_fn(|&n: &u32| [n + 1, n * 3]);
/// let beam = Beam::new(calculator, |n| n.abs_diff(100)).width(8);
/// let outcome = beam.start([1], |&n| n == 100).run();
/// assert!(!outcome.path().unwrap().is_proven_shortest());
/// ```
#[must_use]
pub struct Beam<P, I, R, C> {
    space: P,
    identity: I,
    limits: Limits,
    rank: R,
    width: usize,
    cells: Option<C>,
}

implement_debug!(Beam < P, I, R, C > { width });

impl<P: Space, R> Beam<P, ByState, R, NoCells<P>> {
    /// Sets up a search of `space` in which states of lower `rank` are better. Ties go to the one
    /// seen first.
    pub fn new<K: Ord>(space: P, rank: R) -> Self
    where
        R: Fn(&P::State) -> K,
    {
        Self {
            space,
            identity: ByState,
            limits: Limits::new(),
            rank,
            width: usize::MAX,
            cells: None,
        }
    }
}

impl<P: Space, I, R, C> Beam<P, I, R, C> {
    common_methods!(Beam<R, C> { rank, width, cells });

    /// Keeps at most this many states of a layer.
    pub fn width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// Keeps only the best of a layer's states in each cell, which keeps the beam varied.
    pub fn cells<L: Eq + Hash, F: Fn(&P::State) -> L>(self, cell: F) -> Beam<P, I, R, F> {
        Beam {
            space: self.space,
            identity: self.identity,
            limits: self.limits,
            rank: self.rank,
            width: self.width,
            cells: Some(cell),
        }
    }

    /// Starts from all of `starts` at once.
    pub fn start<K, L, G>(
        self,
        starts: impl IntoIterator<Item = P::State>,
        goal: G,
    ) -> Search<BeamRun<P, I, R, C, G, K, L>>
    where
        I: Identity<P::State>,
        R: Fn(&P::State) -> K,
        C: Fn(&P::State) -> L,
        G: FnMut(&P::State) -> bool,
        K: Ord,
        L: Eq + Hash,
    {
        let run = BeamRun::new(
            self.space,
            self.identity,
            goal,
            starts.into_iter().collect(),
            Candidates::new(self.rank),
            Quota::new(self.width, self.cells),
        );
        Search::new(run, self.limits)
    }
}
