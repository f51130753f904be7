//! Other ways to write a name.

use std::ops::RangeInclusive;

use breadth_text::whole_number;
use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The full-width forms of these are in the same order, so far above them.
const NARROW: RangeInclusive<char> = '!'..='~';
const WIDE: RangeInclusive<char> = '！'..='～';
const WIDE_OFFSET: i32 = '！' as i32 - '!' as i32;
/// Names are compared by so many characters at their start.
const MAX_FOLDED_LEN: usize = 100;

/// The spellings that are the same name to a reader: composed (NFC) and decomposed (NFD), in narrow
/// and in full-width forms, and a tuple with and without spaces.
pub fn equivalents(name: &str) -> Vec<String> {
    let wide = shifted(name, NARROW, WIDE_OFFSET);
    let mut spellings = Vec::new();
    if name.starts_with('(') && name.ends_with(')') {
        let tight = name.replace(", ", ",");
        spellings.push(tight.replace(',', ", "));
        spellings.push(tight);
    }
    if name.is_ascii() {
        spellings.push(wide);
        return spellings;
    }
    let narrow = shifted(name, WIDE, -WIDE_OFFSET).replace('\u{3000}', " ");
    for name in [name, &narrow, &wide] {
        spellings.push(name.nfc().collect());
        spellings.push(name.nfd().collect());
    }
    spellings
}

/// The composed spelling of `name`, if that is another one.
pub fn recomposed(name: &str) -> Option<String> {
    let is_composed = name.is_ascii() || is_nfc(name);
    (!is_composed).then(|| name.nfc().collect())
}

/// `name` with each character of `range` moved by `offset`.
fn shifted(name: &str, range: RangeInclusive<char>, offset: i32) -> String {
    let shift = |character: char| {
        let moved = char::from_u32(u32::from(character).wrapping_add_signed(offset));
        moved
            .filter(|_| range.contains(&character))
            .unwrap_or(character)
    };
    name.chars().map(shift).collect()
}

/// Other names that `name` is often typed for. They can be looked up in a graph of any size.
pub fn likely_slips(name: &str) -> Vec<String> {
    let bare = name.trim().trim_matches(['"', '\'']);
    if let Some(number) = whole_number(bare) {
        return vec![number.to_string()];
    }
    let lower = bare.to_lowercase();
    let (first, rest) = lower.split_at(lower.ceil_char_boundary(1.min(lower.len())));
    let capitalised = first.to_uppercase() + rest;
    let mut slips = vec![bare.to_owned(), capitalised, bare.to_uppercase(), lower];
    slips.sort();
    slips.dedup();
    slips
}

/// `name` without what people leave out: capitals, accents, and the zeros before a number.
pub fn folded(name: &str) -> String {
    let name = name.trim();
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return name
            .trim_start_matches('0')
            .chars()
            .take(MAX_FOLDED_LEN)
            .collect();
    }
    if name.is_ascii() {
        return name[..name.len().min(MAX_FOLDED_LEN)].to_ascii_lowercase();
    }
    let letters = name
        .nfkd()
        .filter(|&character| !is_combining_mark(character));
    letters
        .flat_map(char::to_lowercase)
        .take(MAX_FOLDED_LEN)
        .collect()
}
