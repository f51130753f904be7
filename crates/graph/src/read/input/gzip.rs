//! Undoing gzip, within a limit.

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

pub const MAGIC: &[u8] = b"\x1f\x8b";

/// So much may be unpacked from any file.
const FREE_BYTES: u64 = 128 << 20;
/// And so much more for each packed byte. Edge lists shrink to about a quarter.
const MAX_RATIO: u64 = 100;
/// So many packed bytes in a row may unpack to nothing.
const MAX_IDLE_BYTES: u64 = 16 << 20;

/// What is wrong with the packed data, as opposed to a failure of the system.
#[derive(Debug, thiserror::Error)]
pub enum GzipError {
    #[error("the gzip data is cut off or damaged")]
    Damaged,
    #[error(
        "the gzip data unpacks past the limit of 128 MiB and 100 times its own size. \
         If that is as it should be, unpack it first"
    )]
    TooLarge,
}

/// The unpacked bytes of `R`.
pub struct Unpacked<R> {
    decoder: MultiGzDecoder<Packed<R>>,
    bytes: u64,
}

/// Keeps account of the packed input.
struct Packed<R> {
    input: R,
    bytes: u64,
    /// The value of `bytes` when something was last unpacked.
    useful_bytes: u64,
    has_failed: bool,
}

impl<R: Read> Unpacked<R> {
    pub fn new(input: R) -> Self {
        let packed = Packed {
            input,
            bytes: 0,
            useful_bytes: 0,
            has_failed: false,
        };
        Self {
            decoder: MultiGzDecoder::new(packed),
            bytes: 0,
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = self.decoder.read(buffer);
        let packed = self.decoder.get_mut();
        let len = match result {
            Ok(len) => len,
            Err(error) if packed.has_failed => return Err(error),
            Err(_) => return Err(io::Error::other(GzipError::Damaged)),
        };
        packed.useful_bytes = packed.bytes;
        self.bytes += len as u64;
        if self.bytes > FREE_BYTES + MAX_RATIO * packed.bytes {
            return Err(io::Error::other(GzipError::TooLarge));
        }
        Ok(len)
    }
}

impl<R: Read> Read for Packed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes - self.useful_bytes > MAX_IDLE_BYTES {
            return Err(io::Error::other(GzipError::Damaged));
        }
        let result = self.input.read(buffer);
        self.has_failed = result.is_err();
        self.bytes += *result.as_ref().unwrap_or(&0) as u64;
        result
    }
}
