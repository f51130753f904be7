//! A map that threads share, for values that take long to make.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

/// One slot for each key, such as a `OnceLock`. Filling one does not hold up those of other keys.
pub(crate) struct Slots<K, V>(Mutex<HashMap<K, Arc<V>>>);

impl<K, V> Default for Slots<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Default> Slots<K, V> {
    pub fn get(&self, key: K) -> Arc<V> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key).or_default())
    }
}
