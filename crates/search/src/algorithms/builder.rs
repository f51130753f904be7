//! The methods that the builders have in common.
//!
//! A builder is a struct `Name<P, I, …>` with the fields `space`, `identity` and `limits`. Choosing
//! another identity changes its type, so the macros are told its further type parameters and
//! fields.

/// `limits` and `key`.
macro_rules! common_methods {
    ($builder:ident<$($rest:ident),*> { $($field:ident),* }) => {
        /// Bounds the whole search.
        pub fn limits(self, limits: $crate::Limits) -> Self {
            Self { limits, ..self }
        }

        /// Treats states with equal keys as one state, so that they need not be `Hash` or `Eq`
        /// themselves.
        ///
        /// "Shortest" and "unreachable" hold only if states with equal keys have the same future.
        /// A path that is returned can be walked in any case.
        pub fn key<K: Eq + std::hash::Hash, F: Fn(&P::State) -> K>(
            self,
            key: F,
        ) -> $builder<P, $crate::ByKey<F>, $($rest),*> {
            $builder {
                space: self.space,
                identity: $crate::ByKey(key),
                limits: self.limits,
                $($field: self.$field),*
            }
        }
    };
}

/// `dense`, which takes `$size` of memory for each index.
macro_rules! dense_method {
    ($builder:ident<$($rest:ident),*> { $($field:ident),* }, $size:literal) => {
        /// Tells states apart by an index below `len`, with no hashing. This is the fastest way.
        #[doc = concat!("It takes ", $size, " for each index.")]
        ///
        /// The search panics if `index` returns `len` or more.
        pub fn dense<F: Fn(&P::State) -> usize>(
            self,
            len: usize,
            index: F,
        ) -> $builder<P, $crate::ByIndex<F>, $($rest),*> {
            $builder {
                space: self.space,
                identity: $crate::ByIndex { len, index },
                limits: self.limits,
                $($field: self.$field),*
            }
        }
    };
}

/// `Debug`, showing the limits and these fields. Spaces and closures need not be `Debug`.
macro_rules! implement_debug {
    ($builder:ident<$($parameter:ident),*> { $($field:ident),* }) => {
        impl<$($parameter),*> std::fmt::Debug for $builder<$($parameter),*> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($builder))
                    .field("limits", &self.limits)
                    $(.field(stringify!($field), &self.$field))*
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(super) use {common_methods, dense_method, implement_debug};
