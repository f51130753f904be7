//! Names of several characters for one cell. Among costs, `--wall -1`, `--wall 999` and
//! `--wall inf` each name one kind of cell, and not several characters.

use breadth_text::is_separator;

use crate::read::options::ReadOptions;

/// `options` without the numbers that name a whole cell.
pub fn without_numbers(options: &ReadOptions) -> ReadOptions {
    replacing_numbers(options, |_| String::new())
}

/// `options` for a grid with one digit in each cell, where `89` means `8,9`. Nobody names a digit
/// twice, so `99` and `100` stay numbers.
pub fn with_digits_apart(options: &ReadOptions) -> ReadOptions {
    replacing_numbers(options, |piece| {
        let is_repeated = |digit: char| piece.matches(digit).count() > 1;
        if piece.starts_with('-') || piece.contains(is_repeated) {
            return piece.into();
        }
        let digits = piece.chars().filter(char::is_ascii_digit);
        digits.flat_map(|digit| [digit, ',']).collect()
    })
}

/// `replacement` gets each number that `options` names, with the separator after it.
fn replacing_numbers(options: &ReadOptions, replacement: impl Fn(&str) -> String) -> ReadOptions {
    let mut replaced = options.clone();
    if options.has_digit_costs {
        let replace = |piece: &str| match is_number(piece.trim_matches(is_separator)) {
            true => replacement(piece),
            false => piece.into(),
        };
        let [starts, goals] = &mut replaced.markers;
        for signs in [&mut replaced.walls, &mut replaced.open, starts, goals] {
            *signs = signs.split_inclusive(is_separator).map(replace).collect();
        }
    }
    replaced
}

/// The parts of `signs` that may name a whole cell.
pub fn among(signs: &str) -> impl Iterator<Item = &str> {
    let is_word = |name: &str| name.len() > 1 && name.contains(char::is_alphabetic);
    let names = signs.split(is_separator);
    names.filter(move |name| is_word(name) || is_number(name))
}

/// Whether `cell` is the one that `word` names. `-1.0` is `-1`.
pub fn is_same(word: &str, cell: &str) -> bool {
    if word.eq_ignore_ascii_case(cell) {
        return true;
    }
    let numbers = word.parse::<f64>().ok().zip(cell.parse::<f64>().ok());
    numbers.is_some_and(|(named, found)| named == found)
}

/// Whether `name` is a whole number of several characters. `09` is two digits.
fn is_number(name: &str) -> bool {
    name.len() > 1 && !name.starts_with(['0', '+']) && name.parse::<i128>().is_ok()
}

/// The cells of `text`, which may be a list.
pub fn cells_in(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |sign: char| is_separator(sign) || "[]{}()".contains(sign);
    text.split(is_between).filter(|cell| !cell.is_empty())
}
