//! A set of names that are not plain numbers.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::memory::bytes_of;

/// All sets hash alike, so a name is hashed once however many it is looked for in.
static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// Texts, numbered from 0 in the order in which they came.
#[derive(Clone, Debug, Default)]
pub struct Texts {
    /// All of them, one after another.
    joined: String,
    /// Where each ends in `joined`.
    ends: Vec<usize>,
    /// Their numbers, by the hash of the text.
    table: HashTable<u32>,
}

impl Texts {
    #[inline]
    pub fn hash(text: &str) -> u64 {
        HASHER.hash_one(text)
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, number: u32) -> &str {
        text_in(&self.joined, &self.ends, number)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len() as u32).map(|number| self.get(number))
    }

    /// The number of `text`, whose hash is `hash`.
    #[inline]
    pub fn find(&self, text: &str, hash: u64) -> Option<u32> {
        let is_it = |&number: &u32| self.get(number) == text;
        self.table.find(hash, is_it).copied()
    }

    /// The same, but a new text is added.
    pub fn intern(&mut self, text: &str, hash: u64) -> u32 {
        if let Some(number) = self.find(text, hash) {
            return number;
        }
        let number = self.len() as u32;
        self.joined.push_str(text);
        self.ends.push(self.joined.len());
        let hash_again = |&number: &u32| Self::hash(text_in(&self.joined, &self.ends, number));
        self.table.insert_unique(hash, number, hash_again);
        number
    }

    pub fn memory(&self) -> usize {
        self.joined.len() + bytes_of(&self.ends) + self.table.allocation_size()
    }
}

#[inline]
fn text_in<'a>(joined: &'a str, ends: &[usize], number: u32) -> &'a str {
    let index = number as usize;
    let start = if index == 0 { 0 } else { ends[index - 1] };
    &joined[start..ends[index]]
}
