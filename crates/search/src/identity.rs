//! How a search tells that it has seen a state before.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

/// A way to tell states apart: [`ByState`], [`ByKey`] or [`ByIndex`]. It cannot be implemented elsewhere.
pub trait Identity<S>: sealed::Identity<S> {}

impl<S, I: sealed::Identity<S>> Identity<S> for I {}

pub(crate) mod sealed {
    pub trait Identity<S> {
        /// A hash of the state, or its dense index.
        fn code(&self, state: &S) -> u64;

        fn same(&self, a: &S, b: &S) -> bool;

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

/// States are the same when their indices are equal, which takes one bit an index. A builder's `dense` chooses it.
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

    #[inline]
    fn dense_len(&self) -> Option<usize> {
        Some(self.len)
    }
}

#[inline]
pub(crate) fn hash(value: &impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The `limits` and `key` methods of a builder `Name<P, I, ...>`, and `dense` if asked for.
macro_rules! builder_methods {
    ($builder:ident<$($rest:ident),*> { $($field:ident),* }) => {
        /// Bounds the whole search.
        pub fn limits(self, limits: $crate::Limits) -> Self {
            Self { limits, ..self }
        }

        /// Treats states with equal keys as one state, so that they need not be `Hash` or `Eq` themselves.
        ///
        /// "Shortest" and "unreachable" hold only if states with equal keys have the same future.
        pub fn key<K: Eq + std::hash::Hash, F: Fn(&P::State) -> K>(
            self,
            key: F,
        ) -> $builder<P, $crate::ByKey<F>, $($rest),*> {
            $builder { identity: $crate::ByKey(key), space: self.space, limits: self.limits, $($field: self.$field),* }
        }
    };
    ($builder:ident { $($field:ident),* } with dense) => {
        $crate::identity::builder_methods!($builder<> { $($field),* });

        /// Tells states apart by an index below `len`, with one bit for each and no hashing. This is the fastest way.
        ///
        /// The search panics if `index` returns `len` or more.
        pub fn dense<F: Fn(&P::State) -> usize>(self, len: usize, index: F) -> $builder<P, $crate::ByIndex<F>> {
            let identity = $crate::ByIndex { len, index };
            $builder { identity, space: self.space, limits: self.limits, $($field: self.$field),* }
        }
    };
}

pub(crate) use builder_methods;
