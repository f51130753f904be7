//! What the JPEG decoder would not tell: that a file is cut off, or of a rare kind.

use breadth_text::TextError;

use crate::read::error::Result;
use crate::read::format::unsupported;

const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

/// A segment is `0xff`, a marker, two bytes of length, and its content. More `0xff` may come before
/// it as padding.
///
/// Walks the segments up to the first scan. Thumbnails, which have markers of their own, sit inside
/// those segments.
pub fn check(bytes: &[u8]) -> Result<()> {
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            // The decoder would fill in what is missing with grey.
            [0xff, START_OF_SCAN, ..] if has_end_marker(rest) => return Ok(()),
            [0xff, START_OF_SCAN, ..] | [] => {
                return Err(TextError::new(
                    "the picture is damaged or cut off: it has no end marker",
                ));
            }
            [0xff, 0xff, ..] => &rest[1..],
            [0xff, marker, high, low, ref content @ ..] => {
                if let Some(kind) = rare_kind(marker, content.first().copied()) {
                    return Err(unsupported(kind));
                }
                // The length counts itself, but not the two bytes before it.
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest.get(2 + length..).unwrap_or_default()
            }
            _ => &rest[1..],
        };
    }
}

fn has_end_marker(bytes: &[u8]) -> bool {
    bytes
        .windows(2)
        .rev()
        .any(|pair| pair == [0xff, END_OF_IMAGE])
}

/// The name of the coding that a start-of-frame marker announces, unless it is a usual one.
fn rare_kind(marker: u8, bits_per_sample: Option<u8>) -> Option<&'static str> {
    match marker {
        0xc0..=0xc2 if bits_per_sample == Some(12) => Some("a 12-bit JPEG"),
        0xc3 => Some("a lossless JPEG"),
        0xc5..=0xc7 => Some("a hierarchical JPEG"),
        0xc9..=0xcb | 0xcd..=0xcf => Some("a JPEG with arithmetic coding"),
        0xf7 => Some("a JPEG-LS picture"),
        _ => None,
    }
}
