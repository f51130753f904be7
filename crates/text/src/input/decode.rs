//! Guessing the encoding of a text, and normalising its characters.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::TextError;

/// How much of the start is looked at to tell the encoding, or that the bytes are no text.
pub(super) const SAMPLE: usize = 4096;

/// Decodes UTF-8, UTF-16, GBK or Windows-1252. Lines then end in LF or CRLF, and full-width
/// characters and special spaces are plain ASCII. Clean ASCII is not copied.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    decode_expecting(bytes, "")
}

/// Like [`decode`]. Where the bytes fit two encodings, the one wins in which a character of
/// `expected` occurs.
pub fn decode_expecting<'a>(bytes: &'a [u8], expected: &str) -> Result<Cow<'a, str>, TextError> {
    let text = if let Some((encoding, mark_len)) = declared_encoding(bytes) {
        decode_strictly(encoding, &bytes[mark_len..]).ok_or_else(|| {
            let name = encoding.name();
            TextError::new(format!("the text is cut off or is not valid {name}"))
        })?
    } else if let Some(utf8) = decode_strictly(UTF_8, bytes) {
        as_gbk_if_likelier(bytes, &utf8, expected).unwrap_or(utf8)
    } else {
        decode_legacy(bytes)
    };
    refuse_binary(text.as_bytes())?;
    if text.is_ascii() && !has_lone_return(text.as_bytes()) {
        return Ok(text);
    }
    Ok(Cow::Owned(normalise(&text)))
}

/// Whether some carriage return has no line feed after it.
pub(super) fn has_lone_return(bytes: &[u8]) -> bool {
    let Some(first) = memchr::memchr(b'\r', bytes) else {
        return false;
    };
    // Without a branch or an early exit, the compiler compares many bytes at once.
    let pairs = bytes[first..].iter().zip(&bytes[first + 1..]);
    pairs.fold(bytes.ends_with(b"\r"), |found, (&byte, &next)| {
        found | ((byte == b'\r') & (next != b'\n'))
    })
}

/// The encoding that the start of the bytes settles, and the length of its byte-order mark.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let unmarked = || bare_utf16(bytes).map(|encoding| (encoding, 0));
    Encoding::for_bom(bytes).or_else(unmarked)
}

/// No text has the control characters below the tab, and nearly every binary file does.
pub(crate) fn refuse_binary(bytes: &[u8]) -> Result<(), TextError> {
    if bytes.iter().take(SAMPLE).any(|&byte| byte < b'\t') {
        return Err(TextError::new("this is binary data, not text"));
    }
    Ok(())
}

/// The bytes as GBK, if they are valid UTF-8 only by chance.
///
/// The two bytes of about a fifth of the common Chinese characters are also one character of UTF-8.
/// They then come out as rare letters, or as letters of several alphabets at once: 图一 turns into
/// `ͼһ`.
pub(super) fn as_gbk_if_likelier<'a>(
    bytes: &'a [u8],
    utf8: &str,
    expected: &str,
) -> Option<Cow<'a, str>> {
    const LATIN: RangeInclusive<char> = '\u{a0}'..='\u{17f}';
    const GREEK: RangeInclusive<char> = '\u{386}'..='\u{3ce}';
    const CYRILLIC: RangeInclusive<char> = '\u{400}'..='\u{45f}';
    const HEBREW: RangeInclusive<char> = '\u{5d0}'..='\u{5ea}';
    const ARABIC: RangeInclusive<char> = '\u{621}'..='\u{64a}';

    // Both bytes of a common Chinese character lie above 0xa0, and from 0xe0 on a byte would begin
    // a character of three bytes in UTF-8.
    let could_be_chinese = |byte: &u8| byte.is_ascii() || (0xa1..0xe0).contains(byte);
    if bytes.is_ascii() || !bytes.iter().all(could_be_chinese) {
        return None;
    }
    let gbk = decode_strictly(GBK, bytes)?;
    let has_expected = |text: &str| {
        expected
            .chars()
            .any(|found| !found.is_ascii() && text.contains(found))
    };
    if has_expected(utf8) {
        return None;
    }
    let letters = || utf8.chars().filter(|found| !found.is_ascii());
    let is_one_alphabet = [LATIN, GREEK, CYRILLIC, HEBREW, ARABIC]
        .iter()
        .any(|alphabet| letters().all(|letter| alphabet.contains(&letter)));
    (has_expected(&gbk) || !is_one_alphabet).then_some(gbk)
}

/// `None` if the bytes are not valid in `encoding`.
pub(super) fn decode_strictly<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// UTF-16 without a byte-order mark shows in the zero byte of each ASCII character.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_from = |first| {
        sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let even = zeros_from(0);
    let odd = zeros_from(1);
    // More than a quarter of the characters must be ASCII, and the zeros mostly on one side.
    let least = sample.len() / 8;
    if odd > least && odd > even * 2 {
        Some(UTF_16LE)
    } else if even > least && even > odd * 2 {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// Bytes that are not Unicode: GBK if they can be, and otherwise Windows-1252, which takes any.
fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    const NO_BREAK_SPACE: u8 = 0xa0;
    // A no-break space and the character after it can pass for one character of GBK.
    let only_no_break_spaces = bytes
        .iter()
        .all(|&byte| byte.is_ascii() || byte == NO_BREAK_SPACE);
    if !only_no_break_spaces && let Some(gbk) = decode_strictly(GBK, bytes) {
        return gbk;
    }
    let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    text
}

/// Replaces every kind of line end, space and full-width character by its plain form.
fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            // CR LF, or the CR CR LF that comes of converting a file twice.
            '\r' if text[at..].starts_with("\r\n") || text[at..].starts_with("\r\r\n") => {}
            // A lone CR, "next line", and the line and paragraph separators.
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // Invisible: byte-order marks, zero-width characters and the emoji selector.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => {}
            '！'..='～' => plain.push(from_full_width(character)),
            '、' => plain.push(','),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            '“' | '”' | '‘' | '’' => plain.push('"'),
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

/// The plain form of a character from `！` to `～`, which are in the order of ASCII.
pub(super) fn from_full_width(character: char) -> char {
    let offset = character as u32 - '！' as u32;
    char::from(b'!' + offset as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "迷宫\n0 1,0\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            "迷宫\r０\u{a0}１，0\r\r\n".into(),
            GBK.encode("迷宫\n０　１，０\n").0.into_owned(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_le_bytes, text),
            utf16(u16::to_be_bytes, text),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
        assert_eq!(decode(b"S\xa0E").unwrap(), "S E");
    }

    #[test]
    fn gbk_that_is_also_utf8_is_told_by_its_letters() {
        for chinese in ["图一", "S墙E", "墙路墙"] {
            let bytes = GBK.encode(chinese).0;
            assert!(std::str::from_utf8(&bytes).is_ok());
            assert_eq!(decode(&bytes).unwrap(), chinese);
        }
        for other in ["café", "поле", "S·E", "λαβ"] {
            assert_eq!(decode(other.as_bytes()).unwrap(), other);
        }
        assert_eq!(decode_expecting("S·E".as_bytes(), "路").unwrap(), "S路E");
    }

    #[test]
    fn binary_data_is_refused() {
        assert!(decode(b"PK\x03\x04").is_err());
        assert!(decode(b"\xff\xfe0\x001").is_err());
    }
}
