//! Files of keys. They hold nothing but the keys' words, little-endian.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::errors::{damaged, with_path};
use crate::census::context::Context;
use crate::census::error::Result;
use crate::census::sorted::key::SortKey;

const WORD_BYTES: usize = size_of::<u64>();

/// What a finished file holds. Reading it back is checked against this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FileSummary {
    pub keys: u64,
    /// The CRC-32 of all its bytes.
    pub checksum: u32,
}

pub struct KeyWriter<const W: usize> {
    path: PathBuf,
    file: File,
    buffer: Vec<u8>,
    keys: u64,
    checksum: crc32fast::Hasher,
}

impl<const W: usize> KeyWriter<W> {
    const KEY_BYTES: usize = W * WORD_BYTES;

    /// Creates a file, which must not exist yet.
    pub fn create(path: PathBuf, buffer_bytes: usize) -> Result<Self> {
        let file = File::create_new(&path).map_err(with_path(&path))?;
        Ok(Self {
            path,
            file,
            buffer: Vec::with_capacity(buffer_bytes.next_multiple_of(Self::KEY_BYTES)),
            keys: 0,
            checksum: crc32fast::Hasher::new(),
        })
    }

    #[inline]
    pub fn push(&mut self, key: SortKey<W>) -> Result {
        if self.buffer.len() + Self::KEY_BYTES > self.buffer.capacity() {
            self.flush()?;
        }
        key.append_to(&mut self.buffer);
        self.keys += 1;
        Ok(())
    }

    fn flush(&mut self) -> Result {
        self.checksum.update(&self.buffer);
        let written = self.file.write_all(&self.buffer);
        written.map_err(with_path(&self.path))?;
        self.buffer.clear();
        Ok(())
    }

    /// Writes the rest and closes the file. With `durable`, it then also survives a power cut.
    pub fn finish(mut self, durable: bool) -> Result<FileSummary> {
        self.flush()?;
        if durable {
            self.file.sync_all().map_err(with_path(&self.path))?;
        }
        Ok(FileSummary {
            keys: self.keys,
            checksum: self.checksum.finalize(),
        })
    }
}

/// Yields the keys of a file, and an error near its end if they do not match its summary.
pub struct KeyReader<const W: usize> {
    path: PathBuf,
    file: File,
    /// The keys of the file that have not been in the buffer yet.
    unread_keys: u64,
    expected_checksum: u32,
    /// Of the bytes read so far.
    checksum: crc32fast::Hasher,
    /// Each item is the bytes of one key.
    buffer: Vec<[[u8; WORD_BYTES]; W]>,
    /// The index of the next key in the buffer.
    position: usize,
}

impl<const W: usize> KeyReader<W> {
    const KEY_BYTES: usize = W * WORD_BYTES;

    pub fn open(path: PathBuf, summary: FileSummary, buffer_bytes: usize) -> Result<Self> {
        let file = match File::open(&path) {
            Ok(file) => file,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(damaged(&path, "is missing"));
            }
            Err(error) => return Err(with_path(&path)(error)),
        };
        let len = file.metadata().map_err(with_path(&path))?.len();
        let expected_len = summary.keys.checked_mul(Self::KEY_BYTES as u64);
        if Some(len) != expected_len {
            return Err(damaged(&path, "has the wrong length"));
        }
        Ok(Self {
            path,
            file,
            unread_keys: summary.keys,
            expected_checksum: summary.checksum,
            checksum: crc32fast::Hasher::new(),
            buffer: Vec::with_capacity(buffer_bytes.div_ceil(Self::KEY_BYTES)),
            position: 0,
        })
    }

    #[cold]
    fn refill(&mut self) -> Result {
        let keys = self.unread_keys.min(self.buffer.capacity() as u64);
        self.buffer.resize(keys as usize, [[0; WORD_BYTES]; W]);
        self.position = 0;
        self.unread_keys -= keys;

        let bytes = self.buffer.as_flattened_mut().as_flattened_mut();
        self.file.read_exact(bytes).map_err(with_path(&self.path))?;
        self.checksum.update(bytes);
        if self.unread_keys == 0 && self.checksum.clone().finalize() != self.expected_checksum {
            return Err(damaged(&self.path, "has the wrong checksum"));
        }
        Ok(())
    }

    /// The next key, without taking it.
    #[inline]
    fn peek(&mut self) -> Result<Option<SortKey<W>>> {
        if self.position == self.buffer.len() && self.unread_keys > 0 {
            self.refill()?;
        }
        let words = self.buffer.get(self.position);
        Ok(words.map(|words| SortKey(words.map(u64::from_le_bytes))))
    }

    /// Skips the keys below `key` in a sorted file, and says whether `key` itself comes next.
    #[inline]
    pub fn skip_to(&mut self, key: SortKey<W>) -> Result<bool> {
        loop {
            match self.peek()? {
                Some(next) if next < key => self.position += 1,
                next => return Ok(next == Some(key)),
            }
        }
    }

    /// Reads the rest, only for the checksum.
    pub fn verify(mut self, context: &Context) -> Result {
        while self.unread_keys > 0 {
            context.check_interruption()?;
            self.refill()?;
        }
        Ok(())
    }
}

impl<const W: usize> Iterator for KeyReader<W> {
    type Item = Result<SortKey<W>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let key = self.peek().transpose()?;
        self.position += 1;
        Some(key)
    }
}
