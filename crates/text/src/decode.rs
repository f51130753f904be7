//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::TextError;

/// How much of the start is looked at to tell the encoding, or that the bytes are no text.
const SAMPLE: usize = 4096;

/// Decodes UTF-8, UTF-16, GBK or Windows-1252. Lines then end in LF or CRLF, and full-width characters and special
/// spaces are plain ASCII. Clean ASCII is not copied.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    let text = match Encoding::for_bom(bytes).or_else(|| bare_utf16(bytes).map(|encoding| (encoding, 0))) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..])
            .ok_or_else(|| TextError::new(format!("the text is cut off or is not valid {}", encoding.name())))?,
        None => strictly(UTF_8, bytes).unwrap_or_else(|| legacy(bytes)),
    };
    if text.bytes().take(SAMPLE).any(|byte| byte < b'\t') {
        return Err(TextError::new("this is binary data, not text"));
    }
    let bytes = text.as_bytes();
    let has_lone_cr = || memchr::memchr_iter(b'\r', bytes).any(|at| bytes.get(at + 1) != Some(&b'\n'));
    if text.is_ascii() && !has_lone_cr() {
        return Ok(text);
    }
    Ok(Cow::Owned(normalise(&text)))
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// UTF-16 without a byte-order mark shows in the zero byte of each ASCII character.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros_from = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_from(0), zeros_from(1)) {
        (even, odd) if odd > sample.len() / 8 && odd > even * 2 => Some(UTF_16LE),
        (even, odd) if even > sample.len() / 8 && even > odd * 2 => Some(UTF_16BE),
        _ => None,
    }
}

fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    // A no-break space and the character after it can pass for one character of GBK.
    let only_no_break_spaces = bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
    let gbk = (!only_no_break_spaces).then(|| strictly(GBK, bytes)).flatten();
    gbk.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '\r' if text[at..].starts_with("\r\n") || text[at..].starts_with("\r\r\n") => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '！'..='～' => plain.push(char::from((character as u32 - '！' as u32) as u8 + b'!')),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "迷宫\n0 1,0\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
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
    fn binary_data_is_refused() {
        assert!(decode(b"PK\x03\x04").is_err());
        assert!(decode(b"\xff\xfe0\x001").is_err());
    }
}
