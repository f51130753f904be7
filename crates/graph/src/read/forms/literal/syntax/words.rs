//! What stands without quotes: numbers, names, and the names of functions and types.

use crate::read::forms::document::{first_line, plain_sign};

pub const OPENING_BRACKETS: [char; 7] = ['[', '(', '{', '［', '【', '（', '｛'];
/// What may stand between a key and its value, the longer first.
const KEY_SIGNS: [&str; 5] = ["=>", "->", ":", "=", "："];
/// A type, or what Python prints for a class or a function, takes at most so many bytes.
const MAX_TYPE_LEN: usize = 200;

/// The word that `text` begins with. It may be a path with generics: `Vec::<u32>::new`.
pub fn word_at(text: &str) -> &str {
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        let len = match plain_sign(next) {
            ':' if rest.starts_with("::") => 2,
            '-' if rest.starts_with("->") => break,
            '<' => match angled_len(rest) {
                Some(len) => len,
                None => break,
            },
            '[' | ']' | '(' | ')' | '{' | '}' | ',' | ';' | ':' | '=' | '"' | '`' => break,
            '（' | '）' => break,
            _ if next.is_whitespace() => break,
            _ => next.len_utf8(),
        };
        rest = &rest[len..];
    }
    &text[..text.len() - rest.len()]
}

/// The sign that `text` begins with, in ASCII, and the text after it.
pub fn first_sign(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    let sign = match characters.next()? {
        '（' => '(',
        '）' => ')',
        other => plain_sign(other),
    };
    Some((sign, characters.as_str()))
}

/// The length of `<class 'list'>` or `<String, List<String>>`.
fn angled_len(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, byte) in text.bytes().take(MAX_TYPE_LEN).enumerate() {
        match byte {
            b'<' => depth += 1,
            b'>' if depth == 1 => return Some(at + 1),
            b'>' => depth -= 1,
            b'\n' => break,
            _ => {}
        }
    }
    None
}

/// The text after the sign that `text` begins with, if that parts a key from its value.
pub fn after_key_sign(text: &str) -> Option<&str> {
    KEY_SIGNS.iter().find_map(|sign| text.strip_prefix(sign))
}

/// `text` without what only announces a value: `&`, `new`, and the type before the braces in Java's
/// `new int[][] {…}` and Go's `map[string][]string{…}`.
pub fn without_type(text: &str) -> &str {
    let text = text.strip_prefix('&').unwrap_or(text);
    let after_new = text.strip_prefix("new ").map(str::trim_start);
    if after_new.is_none() && !text.starts_with("[]") && !text.starts_with("map[") {
        return text;
    }
    let start = after_new.unwrap_or(text);
    let line = first_line(&start[..start.floor_char_boundary(MAX_TYPE_LEN)]);
    let name = line.trim_start_matches(|part: char| part.is_alphanumeric() || "[]".contains(part));
    let type_len = line.len() - name.len();
    let after_type = start[type_len..].trim_start();
    if type_len > "[]".len() && after_type.starts_with('{') {
        after_type
    } else if start[word_at(start).len()..].starts_with('(') {
        start
    } else {
        text
    }
}
