//! Text in quotes, and its escapes.

use std::borrow::Cow;

const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
/// Python's `u'a'`, `b'a'` and `r'a'`.
const PREFIXES: [char; 3] = ['u', 'b', 'r'];

/// The quote that opens a string at the start of `text`, and the text after it.
pub fn opening(text: &str) -> Option<(char, &str)> {
    let mut characters = text.strip_prefix(PREFIXES).unwrap_or(text).chars();
    let first = characters.next()?;
    let is_quote = SINGLE_QUOTES.contains(&first) || DOUBLE_QUOTES.contains(&first);
    is_quote.then_some((first, characters.as_str()))
}

/// The string that `text` begins with, with its quotes, if it ends on its line.
pub fn at(text: &str) -> Option<&str> {
    let (quote, body) = opening(text)?;
    // Straight quotes may hold curly ones, but a word processor mixes both kinds.
    let closers: &[char] = match quote {
        '\'' | '"' => &[quote],
        '‘' | '’' => &SINGLE_QUOTES,
        _ => &DOUBLE_QUOTES,
    };
    let mut characters = body.chars();
    loop {
        match characters.next()? {
            '\\' => _ = characters.next(),
            '\n' => return None,
            found if closers.contains(&found) => break,
            _ => {}
        }
    }
    Some(&text[..text.len() - characters.as_str().len()])
}

/// `string` without its quotes.
pub fn inside(string: &str) -> &str {
    let mut characters = opening(string).map_or("", |(_, body)| body).chars();
    characters.next_back();
    characters.as_str()
}

/// The text that `string` stands for. An escape that means nothing stays as it is, as in Python.
pub fn value(string: &str) -> Cow<'_, str> {
    let mut rest = inside(string);
    if string.starts_with('r') || !rest.contains('\\') {
        return Cow::Borrowed(rest);
    }
    let mut text = String::with_capacity(rest.len());
    while let Some((before, escape)) = rest.split_once('\\') {
        let (character, after) = unescape(escape).unwrap_or(('\\', escape));
        text.push_str(before);
        text.push(character);
        rest = after;
    }
    text.push_str(rest);
    Cow::Owned(text)
}

/// The character for the `escape` after a backslash, and the text after that.
fn unescape(escape: &str) -> Option<(char, &str)> {
    let (letter, rest) = escape.split_at_checked(1)?;
    let (code, rest) = match letter {
        "\\" | "/" | "'" | "\"" => return Some((letter.chars().next()?, rest)),
        "n" => return Some(('\n', rest)),
        "r" => return Some(('\r', rest)),
        "t" => return Some(('\t', rest)),
        "b" => return Some(('\x08', rest)),
        "f" => return Some(('\x0c', rest)),
        "x" => hexadecimal(rest, 2)?,
        "U" => hexadecimal(rest, 8)?,
        "u" if rest.starts_with('{') => in_braces(&rest[1..])?,
        "u" => return utf16(rest),
        _ => return None,
    };
    Some((char::from_u32(code)?, rest))
}

/// JSON writes a character beyond U+FFFF as two escapes, a surrogate pair.
fn utf16(digits: &str) -> Option<(char, &str)> {
    let (first, rest) = hexadecimal(digits, 4)?;
    if let Some(character) = char::from_u32(first) {
        return Some((character, rest));
    }
    let (second, rest) = hexadecimal(rest.strip_prefix("\\u")?, 4)?;
    let character = char::decode_utf16([first as u16, second as u16]).next()?;
    Some((character.ok()?, rest))
}

/// The code in `\u{1f600}`, from after the opening brace.
fn in_braces(digits: &str) -> Option<(u32, &str)> {
    let len = digits.bytes().take(7).position(|byte| byte == b'}')?;
    let (code, rest) = hexadecimal(digits, len)?;
    Some((code, &rest[1..]))
}

fn hexadecimal(text: &str, len: usize) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at_checked(len)?;
    Some((u32::from_str_radix(digits, 16).ok()?, rest))
}
