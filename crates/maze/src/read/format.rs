//! Telling a file's format from its first bytes.

use breadth_text::TextError;

/// An SVG's root element comes within so many bytes, after its declarations and comments.
const SVG_PROLOGUE: usize = 16 << 10;

/// A binary format that is told by a few letters has a zero among its first so many bytes.
const BINARY_HEADER: usize = 18;

pub enum Format {
    Text,
    Picture(#[cfg_attr(not(feature = "picture"), expect(dead_code))] PictureKind),
    /// With its name.
    Unsupported(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PictureKind {
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
    Svg,
}

pub fn of(bytes: &[u8]) -> Format {
    let has = |at: usize, signature: &[u8]| {
        bytes
            .get(at..)
            .is_some_and(|rest| rest.starts_with(signature))
    };
    // Text can begin with two letters, but has no zero bytes where a binary header does.
    let is_binary = bytes.iter().take(BINARY_HEADER).any(|&byte| byte == 0);
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Format::Picture(PictureKind::Png),
        [0xff, 0xd8, 0xff, ..] => Format::Picture(PictureKind::Jpeg),
        _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Format::Picture(PictureKind::Gif),
        _ if has(0, b"BM") && is_binary => Format::Picture(PictureKind::Bmp),
        _ if has(0, b"RIFF") && has(8, b"WEBP") => Format::Picture(PictureKind::WebP),
        _ if is_svg(bytes) => Format::Picture(PictureKind::Svg),
        _ if has(4, b"ftyp") && is_binary => Format::Unsupported(name_by_brand(bytes)),
        _ if has(0, b"%PDF-") => Format::Unsupported("a PDF"),
        _ if has(0, b"%!PS") => Format::Unsupported("a PostScript file"),
        _ if has(0, b"II*\0") || has(0, b"MM\0*") => Format::Unsupported("a TIFF picture"),
        _ if has(0, b"\xff\x0a") || (has(4, b"JXL ") && is_binary) => {
            Format::Unsupported("a JPEG XL picture")
        }
        _ if has(0, b"\xff\x4f\xff\x51") || has(4, b"jP  \r\n") => {
            Format::Unsupported("a JPEG 2000 picture")
        }
        _ if has(0, b"8BPS") && is_binary => Format::Unsupported("a Photoshop file"),
        _ if has(0, b"PK\x03\x04") => Format::Unsupported("a ZIP archive or an office document"),
        _ if has(0, b"\x1f\x8b") => Format::Unsupported("a gzip archive"),
        _ => Format::Text,
    }
}

/// HEIC, AVIF and MP4 share a container, whose first box lists the brands that the file conforms
/// to.
fn name_by_brand(bytes: &[u8]) -> &'static str {
    // A brand takes four bytes, as do the box's length and its type, which come first.
    let brands = || bytes.chunks(4).take(16).skip(2);
    if brands().any(|brand| brand.starts_with(b"avi")) {
        "an AVIF picture"
    } else if brands().any(|brand| brand.starts_with(b"he") || brand == b"mif1") {
        "a HEIC picture"
    } else {
        "a video"
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(SVG_PROLOGUE)];
    // Without its zeros and its byte-order mark, the markup of UTF-16 reads as ASCII.
    let ascii: Vec<u8> = start
        .iter()
        .copied()
        .filter(|&byte| byte != 0 && byte.is_ascii())
        .collect();
    let text = String::from_utf8_lossy(&ascii);
    let markup = text.trim_start();
    let is_page = markup.contains("<html");
    markup.starts_with('<') && !is_page && (markup.contains("<svg") || markup.contains(":svg"))
}

pub fn unsupported(name: &str) -> TextError {
    TextError::new(format!(
        "this is {name}, which cannot be read. Save the maze as \
         PNG, JPEG, GIF, BMP, WebP, SVG or plain text"
    ))
}
