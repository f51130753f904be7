//! Decoding text that holds names, which must come out as they went in.
//!
//! [`decode`](crate::decode()) makes all punctuation plain, and takes nearly any two high bytes for
//! GBK. That suits a grid of marks, but it would spoil `O’Hare`, `北京（首都）` and `Zürich`.

use std::borrow::Cow;

use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};

use super::decode::{as_gbk_if_likelier, decode_strictly, from_full_width, has_lone_return};

/// The encoding of `sample`, which is whole lines and not all ASCII.
pub(super) fn guess_encoding(sample: &[u8]) -> &'static Encoding {
    if let Ok(utf8) = str::from_utf8(sample) {
        let is_gbk = !has_accented_word(sample) && as_gbk_if_likelier(sample, utf8, "").is_some();
        return if is_gbk { GBK } else { UTF_8 };
    }
    if is_mostly_chinese(sample) && decode_strictly(GBK, sample).is_some() {
        GBK
    } else if is_damaged_utf8(sample) {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// Whether some high byte touches a small Latin letter.
fn has_accented_word(sample: &[u8]) -> bool {
    sample.windows(2).any(|pair| {
        !pair.is_ascii() && (pair[0].is_ascii_lowercase() || pair[1].is_ascii_lowercase())
    })
}

/// Whether most words with high bytes look like Chinese in GBK.
///
/// Each common Chinese character is two bytes above 0xa0. Accents come one at a time, or at most
/// two in a word of Latin letters, as in `Größe`.
fn is_mostly_chinese(sample: &[u8]) -> bool {
    let words = sample.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let mut lead = 0_isize;
    for word in words.filter(|word| !word.is_ascii()) {
        let letters = word.iter().filter(|byte| byte.is_ascii()).count();
        let high = word.len() - letters;
        let has_pair = word.windows(2).any(|pair| pair[0] > 0xa0 && pair[1] > 0xa0);
        // A full-width space, comma or digit begins with one of these bytes.
        let has_full_width = word.iter().any(|byte| matches!(byte, 0xa1 | 0xa3));
        let is_chinese = has_pair && (high > letters || has_full_width);
        lead += if is_chinese { 1 } else { -1 };
    }
    lead > 0
}

/// Whether the characters that are good UTF-8 outnumber the places that are not.
fn is_damaged_utf8(sample: &[u8]) -> bool {
    let mut good = 0;
    let mut bad = 0;
    for chunk in sample.utf8_chunks() {
        good += chunk
            .valid()
            .matches(|found: char| !found.is_ascii())
            .count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good > bad
}

/// Decodes whole lines. They then end in LF or CRLF, special spaces and full-width numbers are
/// plain, and invisible marks are gone. `None` if the bytes are not valid in `encoding`.
pub(super) fn decode_names<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
) -> Option<Cow<'a, str>> {
    let text = decode_strictly(encoding, bytes)?;
    if !has_lone_return(text.as_bytes()) && !text.contains(is_special) {
        return Some(text);
    }
    Some(Cow::Owned(with_plain_numbers(&with_plain_spaces(&text))))
}

/// Decodes the first `len` bytes of `lines`. The lines that follow help to tell the encoding.
pub(super) fn decode_first_line(lines: &[u8], len: usize) -> Option<Cow<'_, str>> {
    /// So many bytes after the line are looked at.
    const CONTEXT: usize = 256;

    let line = &lines[..len];
    if line.is_ascii() {
        return decode_strictly(UTF_8, line);
    }
    let near = &lines[..lines.len().min(len + CONTEXT)];
    let end = memchr::memrchr2(b'\n', b'\r', near).unwrap_or(len);
    decode_names(guess_encoding(&near[..end]), line)
}

fn is_special(character: char) -> bool {
    !character.is_ascii()
        && (character.is_whitespace() || is_invisible(character) || is_wide_numeral(character))
}

/// The joiners are not among these, since Persian and emoji are spelt with them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}'
    )
}

fn is_wide_numeral(character: char) -> bool {
    matches!(character, '０'..='９' | '．' | '－' | '−')
}

fn with_plain_spaces(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '\r' if text[at..].starts_with("\r\n") || text[at..].starts_with("\r\r\n") => {}
            '\r' => plain.push('\n'),
            _ if is_invisible(character) => {}
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

/// Full-width digits become plain, unless they are part of a word such as `１号线`.
fn with_plain_numbers(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let ends_word = |found: char| !found.is_alphanumeric() && !is_wide_numeral(found);
    for word in text.split_inclusive(ends_word) {
        if word.contains(char::is_alphabetic) {
            plain.push_str(word);
            continue;
        }
        plain.extend(word.chars().map(|character| match character {
            '−' => '-',
            _ if is_wide_numeral(character) => from_full_width(character),
            _ => character,
        }));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Cow<'_, str> {
        decode_names(guess_encoding(bytes), bytes).unwrap()
    }

    #[test]
    fn names_survive_in_every_encoding() {
        for western in [
            "Zürich Genève",
            "São Paulo,O’Hare",
            "Größe Conceição",
            "É È",
        ] {
            assert_eq!(decoded(western.as_bytes()), western);
            assert_eq!(decoded(&WINDOWS_1252.encode(western).0), western);
        }
        for chinese in ["北京（首都），上海", "图一 墙", "１号线 A站", "Oslo，Rome"]
        {
            assert_eq!(decoded(chinese.as_bytes()), chinese);
            assert_eq!(decoded(&GBK.encode(chinese).0), chinese);
        }
        assert_eq!(decoded("café α".as_bytes()), "café α");
    }

    #[test]
    fn spaces_numbers_and_line_ends_become_plain() {
        let text = "\u{feff}１２\u{3000}3\u{a0}０．５\ra\u{200b} b\r\r\n";
        assert_eq!(decoded(text.as_bytes()), "12 3 0.5\na b\n");
    }
}
