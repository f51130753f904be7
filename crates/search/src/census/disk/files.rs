//! Files of codes, as little-endian words.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::CensusError;
use crate::census::code::Code;
use crate::census::crew::Result;

/// What a finished file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seal {
    pub codes: u64,
    pub checksum: u32,
}

/// Puts the name of the file into an error.
pub fn about(path: &Path) -> impl Fn(io::Error) -> CensusError + '_ {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}

pub struct Writer<const W: usize> {
    path: PathBuf,
    file: File,
    buffer: Vec<u8>,
    codes: u64,
    checksum: crc32fast::Hasher,
}

impl<const W: usize> Writer<W> {
    pub fn create(path: PathBuf, buffer_bytes: usize) -> Result<Self> {
        let file = File::create_new(&path).map_err(about(&path))?;
        let buffer = Vec::with_capacity(buffer_bytes.next_multiple_of(W * 8));
        Ok(Self {
            path,
            file,
            buffer,
            codes: 0,
            checksum: crc32fast::Hasher::new(),
        })
    }

    #[inline]
    pub fn push(&mut self, code: Code<W>) -> Result {
        if self.buffer.len() + W * 8 > self.buffer.capacity() {
            self.flush()?;
        }
        self.buffer
            .extend_from_slice(code.0.map(u64::to_le_bytes).as_flattened());
        self.codes += 1;
        Ok(())
    }

    fn flush(&mut self) -> Result {
        self.checksum.update(&self.buffer);
        self.file
            .write_all(&self.buffer)
            .map_err(about(&self.path))?;
        self.buffer.clear();
        Ok(())
    }

    /// With `durable`, the file then also survives a power cut.
    pub fn finish(mut self, durable: bool) -> Result<Seal> {
        self.flush()?;
        if durable {
            self.file.sync_all().map_err(about(&self.path))?;
        }
        Ok(Seal {
            codes: self.codes,
            checksum: self.checksum.finalize(),
        })
    }
}

/// Yields the codes of a file, and an error at its end if they do not match the seal.
pub struct Reader<const W: usize> {
    path: PathBuf,
    file: File,
    /// The codes not yet in the buffer, and the checksum of them all.
    left: Seal,
    checksum: crc32fast::Hasher,
    buffer: Vec<[[u8; 8]; W]>,
    at: usize,
}

impl<const W: usize> Reader<W> {
    pub fn open(path: PathBuf, seal: Seal, buffer_bytes: usize) -> Result<Self> {
        let file = match File::open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Err(damaged(&path, "is missing"));
            }
            opened => opened.map_err(about(&path))?,
        };
        if Some(file.metadata().map_err(about(&path))?.len())
            != seal.codes.checked_mul(W as u64 * 8)
        {
            return Err(damaged(&path, "has the wrong length"));
        }
        let buffer = Vec::with_capacity(buffer_bytes.div_ceil(W * 8));
        Ok(Self {
            path,
            file,
            left: seal,
            checksum: crc32fast::Hasher::new(),
            buffer,
            at: 0,
        })
    }

    #[cold]
    fn refill(&mut self) -> Result {
        let codes = self.left.codes.min(self.buffer.capacity() as u64);
        self.buffer.resize(codes as usize, [[0; 8]; W]);
        (self.at, self.left.codes) = (0, self.left.codes - codes);
        let bytes = self.buffer.as_flattened_mut().as_flattened_mut();
        self.file.read_exact(bytes).map_err(about(&self.path))?;
        self.checksum.update(bytes);
        let is_wrong =
            self.left.codes == 0 && self.checksum.clone().finalize() != self.left.checksum;
        if is_wrong {
            Err(damaged(&self.path, "has the wrong checksum"))
        } else {
            Ok(())
        }
    }

    /// The next code, without taking it.
    #[inline]
    fn ahead(&mut self) -> Result<Option<Code<W>>> {
        if self.at == self.buffer.len() && self.left.codes > 0 {
            self.refill()?;
        }
        Ok(self
            .buffer
            .get(self.at)
            .map(|bytes| Code(bytes.map(u64::from_le_bytes))))
    }

    /// Skips to `code` in a sorted file, and says whether it is there.
    #[inline]
    pub fn holds(&mut self, code: Code<W>) -> Result<bool> {
        loop {
            match self.ahead()? {
                Some(next) if next < code => self.at += 1,
                next => return Ok(next == Some(code)),
            }
        }
    }

    /// Reads the rest, only for the checksum.
    pub fn verify(mut self) -> Result {
        while self.left.codes > 0 {
            self.refill()?;
        }
        Ok(())
    }
}

impl<const W: usize> Iterator for Reader<W> {
    type Item = Result<Code<W>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.ahead().transpose().inspect(|_| self.at += 1)
    }
}

pub fn damaged(path: &Path, fault: &str) -> CensusError {
    CensusError::Refused(format!(
        "the work folder is damaged: {} {fault}",
        path.display()
    ))
}
