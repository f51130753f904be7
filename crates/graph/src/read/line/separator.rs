//! Telling a file's separator from its lines.

use super::split::group_len;
use super::{Cell, Line, Separator};

/// So many lines have a vote, and so many bytes of each.
const VOTERS: usize = 400;
const VOTING_BYTES: usize = 1000;
/// So many lines at the top may be titles, which have no separator.
const MAX_TITLES: usize = 20;

impl Separator {
    /// The one separator of a file with these lines.
    pub fn of(lines: &[Line]) -> Self {
        let voters = lines.iter().take(VOTERS);
        let texts: Vec<String> = voters
            .map(|line| masked(line.without_attributes().0.text))
            .collect();
        let lower = &texts[(texts.len() / 2).min(MAX_TITLES)..];
        let is_usual = |separator: Self| {
            let votes =
                |texts: &[String]| texts.iter().filter(|text| separator.parts(text)).count();
            votes(&texts) * 2 > texts.len() || votes(lower) * 2 > lower.len()
        };
        if is_usual(Self::TAB) {
            return with_tabs(&texts);
        }
        for (plain, wide) in [
            (Self::SEMICOLON, Self::WIDE_SEMICOLON),
            (Self::COMMA, Self::WIDE_COMMA),
        ] {
            // A name may hold a full-width comma, as long as plain ones part every line alike.
            if is_usual(wide) {
                let is_plain = plain.width_of_all(lower).is_some()
                    && texts
                        .iter()
                        .all(|text| plain.parts(text) || !wide.parts(text));
                return if is_plain { plain } else { wide };
            }
        }
        if is_usual(Self::BAR) {
            return Self::BAR;
        }
        let has_wordy_rows = texts.iter().any(|text| has_word_after_names(text));
        let width = Self::Gaps.width_of_all(lower);
        let parts_names =
            |text: &String| Self::Spaces.split(text).count() != Self::Gaps.split(text).count();
        let mut rows = texts
            .iter()
            .filter(|text| Some(Self::Gaps.split(text).count()) == width);
        if has_wordy_rows && rows.any(parts_names) {
            return Self::Gaps;
        }
        Self::Spaces
    }

    /// Whether this is what parts the first two cells of `text`.
    fn parts(self, text: &str) -> bool {
        let mut cells = self.split(text).filter(|cell| !cell.is_empty());
        let (Some(first), Some(second)) = (cells.next(), cells.next()) else {
            return false;
        };
        // `1 2 0,5` and `0,0 0,1` are parted by spaces.
        if is_several_numbers(first) || is_several_numbers(second) {
            return false;
        }
        let words = || Self::Spaces.split(first.text);
        let is_decimal_comma = matches!(self, Self::COMMA | Self::WIDE_COMMA)
            && second.whole_number().is_some()
            && words().nth(2).is_some_and(|word| word.is_number());
        // `a,b,x;y` is parted by commas, while `Doe, Jane;Roe, Jo` is not.
        let is_after_commas = self != Self::TAB && first.text.matches(',').count() >= 2;
        !is_decimal_comma && !is_after_commas
    }

    /// The number of cells, if it is the same in all of `texts` and they have two names.
    fn width_of_all(self, texts: &[String]) -> Option<usize> {
        let mut widths = texts.iter().map(|text| self.split(text).count());
        let first = widths.next()?;
        (first >= 2 && widths.all(|width| width == first)).then_some(first)
    }
}

/// Tabs may part cells, line columns up, or stand for spaces here and there.
fn with_tabs(texts: &[String]) -> Separator {
    let has_line_without = texts.iter().any(|text| !Separator::TAB.parts(text));
    let are_single_words = Separator::Spaces.width_of_all(texts).is_some()
        && !texts.iter().any(|text| has_word_after_names(text));
    if has_line_without && are_single_words {
        return Separator::Spaces;
    }
    let has_empty_cell = |text: &String| Separator::TAB.split(text).any(|cell| cell.is_empty());
    let is_lined_up = texts.iter().any(has_empty_cell)
        && Separator::TAB.width_of_all(texts).is_none()
        && Separator::Gaps.width_of_all(texts).is_some();
    if is_lined_up {
        Separator::Gaps
    } else {
        Separator::TAB
    }
}

fn has_word_after_names(text: &str) -> bool {
    Separator::Spaces
        .split(text)
        .skip(2)
        .any(|cell| cell.is_word())
}

fn is_several_numbers(cell: Cell) -> bool {
    let words = || Separator::Spaces.split(cell.text);
    words().count() > 1 && words().all(|word| word.is_number())
}

/// The start of `text`, with an `x` for each byte in quotes or brackets, which parts nothing.
pub fn masked(text: &str) -> String {
    let mut rest = &text[..text.floor_char_boundary(VOTING_BYTES)];
    let mut masked = String::with_capacity(rest.len());
    while let Some(first) = rest.chars().next() {
        let is_in_word = masked.ends_with(|last: char| last.is_alphanumeric());
        let quoted_len = |closing: char| {
            let inside = &rest[first.len_utf8()..];
            Some(first.len_utf8() + inside.find(closing)? + closing.len_utf8())
        };
        let hidden = match first {
            '"' => quoted_len('"'),
            '“' => quoted_len('”'),
            '\'' if !is_in_word => quoted_len('\'').filter(|&len| {
                !rest[len..].starts_with(char::is_alphanumeric)
                    && !rest[..len - 1].ends_with([',', ';'])
            }),
            _ => group_len(rest),
        };
        match hidden {
            Some(len) => masked.extend(std::iter::repeat_n('x', len)),
            None => masked.push(first),
        }
        rest = &rest[hidden.unwrap_or(first.len_utf8())..];
    }
    masked
}
