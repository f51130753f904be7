//! What a link sends: frames with a kind, a length and a checksum.
//!
//! ```text
//! kind (1 byte) | length (4) | CRC-32 of the contents (4) | contents
//! ```
//!
//! TCP's own checksum has 16 bits, which is too few for terabytes.

use std::io::{self, ErrorKind, Read, Write};

pub const MAX_CONTENTS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A piece of timely's stream.
    Data = 1,
    /// It only shows that the sender is alive.
    Heartbeat = 2,
    /// The sender gives up, and says why.
    Farewell = 3,
}

pub fn write(mut out: impl Write, kind: Kind, contents: &[u8]) -> io::Result<()> {
    let len = (contents.len() as u32).to_le_bytes();
    let checksum = crc32fast::hash(contents).to_le_bytes();
    out.write_all(&[&[kind as u8][..], &len, &checksum].concat())?;
    out.write_all(contents)
}

/// Reads one frame, and appends its contents to `contents`.
pub fn read(mut input: impl Read, contents: &mut Vec<u8>) -> io::Result<Kind> {
    let mut header = [0; 9];
    input.read_exact(&mut header)?;
    let number_at = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| header[at + byte]));
    let len = number_at(1) as usize;
    let checksum = number_at(5);

    let kinds = [Kind::Data, Kind::Heartbeat, Kind::Farewell];
    let kind = kinds.into_iter().find(|&kind| kind as u8 == header[0]);
    let kind = kind.filter(|_| len <= MAX_CONTENTS);
    let kind = kind.ok_or(ErrorKind::InvalidData)?;

    let start = contents.len();
    contents.resize(start + len, 0);
    input.read_exact(&mut contents[start..])?;
    if crc32fast::hash(&contents[start..]) != checksum {
        return Err(ErrorKind::InvalidData.into());
    }
    Ok(kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_with_a_changed_or_missing_byte_is_an_error() {
        let mut frame = Vec::new();
        write(&mut frame, Kind::Data, b"states").unwrap();
        let mut contents = Vec::new();
        assert_eq!(read(&frame[..], &mut contents).unwrap(), Kind::Data);
        assert_eq!(contents, b"states");

        for at in 0..frame.len() {
            let mut changed = frame.clone();
            changed[at] ^= 0x10;
            assert!(read(&changed[..], &mut Vec::new()).is_err());
            assert!(read(&frame[..at], &mut Vec::new()).is_err());
        }
    }
}
