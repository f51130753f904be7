//! The list that a space fills for a search.

use std::error::Error;
use std::panic::AssertUnwindSafe;

/// Why a space could not give the successors of a state. See [`Successors::fail`].
pub type SpaceError = Box<dyn Error + Send + Sync>;

/// Where a [`Space`](crate::Space) puts the successors of a state.
#[derive(Debug)]
pub struct Successors<S, A> {
    pub(crate) moves: Vec<(A, S)>,
    /// Each with the number of moves pushed before it. `None` when nobody watches.
    pub(crate) rejected: Option<Vec<(usize, S)>>,
    /// The wrapper keeps the list `UnwindSafe`. The error is only ever moved in and out whole.
    error: AssertUnwindSafe<Option<SpaceError>>,
}

impl<S, A> Successors<S, A> {
    /// An empty list, for calling a space by hand.
    pub fn new() -> Self {
        Self {
            moves: Vec::new(),
            rejected: None,
            error: AssertUnwindSafe(None),
        }
    }

    /// Adds the state that `action` leads to.
    #[inline]
    pub fn push(&mut self, action: A, state: S) {
        self.moves.push((action, state));
    }

    /// Shows an observer a move that is not allowed, such as a crash. The search itself ignores it.
    #[inline]
    pub fn reject(&mut self, _action: A, state: S) {
        if let Some(rejected) = &mut self.rejected {
            rejected.push((self.moves.len(), state));
        }
    }

    /// Says that the successors could not be worked out, as when a file cannot be read.
    ///
    /// The search ignores what was pushed for this state and stops with
    /// [`Stop::Failed`](crate::Stop::Failed). [`Search::take_error`](crate::Search::take_error)
    /// then gives `error` back.
    pub fn fail(&mut self, error: impl Into<SpaceError>) {
        self.error.get_or_insert(error.into());
    }

    /// Removes the first error that [`fail`](Self::fail) was given, for calling a space by hand.
    #[inline]
    pub fn take_error(&mut self) -> Result<(), SpaceError> {
        if !self.has_failed() {
            return Ok(());
        }
        self.error.take().map_or(Ok(()), Err)
    }

    /// Removes and yields what was pushed, in order.
    pub fn drain(&mut self) -> impl Iterator<Item = (A, S)> + '_ {
        self.moves.drain(..)
    }

    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    pub(crate) fn forget_error(&mut self) {
        *self.error = None;
    }

    /// Empties the list, and says whether rejected moves are to be kept from now on.
    #[inline]
    pub(crate) fn reset(&mut self, is_watched: bool) {
        self.moves.clear();
        self.rejected = is_watched.then(Vec::new);
    }
}

impl<S, A> Default for Successors<S, A> {
    fn default() -> Self {
        Self::new()
    }
}
