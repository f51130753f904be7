//! How a search tells that it has seen a state before.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

/// A way to tell states apart: [`ByState`], [`ByKey`] or [`ByIndex`]. It cannot be implemented
/// elsewhere.
pub trait Identity<S>: sealed::Identity<S> {}

impl<S, I: sealed::Identity<S>> Identity<S> for I {}

pub(crate) mod sealed {
    pub trait Identity<S> {
        /// A hash of the state, or its dense index.
        fn code(&self, state: &S) -> u64;

        fn same(&self, a: &S, b: &S) -> bool;

        /// A hash of the state, also where codes are dense indices.
        #[inline]
        fn hash(&self, state: &S) -> u64 {
            match self.dense_len() {
                None => self.code(state),
                Some(_) => super::hash(&self.code(state)),
            }
        }

        /// Whether the state has a code. One that a user merely asks about need not.
        #[inline]
        fn is_in_range(&self, _: &S) -> bool {
            true
        }

        /// The number of indices, if codes are dense indices.
        #[inline]
        fn dense_len(&self) -> Option<usize> {
            None
        }
    }
}

/// States are the same when they are equal. This is the default.
#[derive(Clone, Copy, Debug)]
pub struct ByState;

impl<S: Eq + Hash> sealed::Identity<S> for ByState {
    #[inline]
    fn code(&self, state: &S) -> u64 {
        hash(state)
    }

    #[inline]
    fn same(&self, a: &S, b: &S) -> bool {
        a == b
    }
}

/// States are the same when their keys are equal. A builder's `key` chooses it.
#[derive(Clone, Copy, Debug)]
pub struct ByKey<F>(pub(crate) F);

impl<S, K: Eq + Hash, F: Fn(&S) -> K> sealed::Identity<S> for ByKey<F> {
    #[inline]
    fn code(&self, state: &S) -> u64 {
        hash(&(self.0)(state))
    }

    #[inline]
    fn same(&self, a: &S, b: &S) -> bool {
        (self.0)(a) == (self.0)(b)
    }
}

/// States are the same when their indices are equal. A builder's `dense` chooses it.
#[derive(Clone, Copy, Debug)]
pub struct ByIndex<F> {
    pub(crate) len: usize,
    pub(crate) index: F,
}

impl<S, F: Fn(&S) -> usize> sealed::Identity<S> for ByIndex<F> {
    #[inline]
    fn code(&self, state: &S) -> u64 {
        let index = (self.index)(state);
        assert!(
            index < self.len,
            "a dense index must be less than the length given with it"
        );
        index as u64
    }

    #[inline]
    fn same(&self, a: &S, b: &S) -> bool {
        (self.index)(a) == (self.index)(b)
    }

    fn is_in_range(&self, state: &S) -> bool {
        (self.index)(state) < self.len
    }

    #[inline]
    fn dense_len(&self) -> Option<usize> {
        Some(self.len)
    }
}

#[inline]
fn hash(value: &impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
