//! Telling a title from a mistyped row, by one rule for all readers.

use super::comment::spreadsheet_error;
use crate::cells::{is_blank, is_separator};
use crate::error::{excerpt, offset_in};

/// A title is judged by so many bytes at its start.
const TITLE_SAMPLE: usize = 400;
/// The scripts of Chinese, Japanese and Korean lie above this character.
const CJK_START: char = '\u{2e80}';
/// Text with more lines of words than this above its data is not what the reader wants.
const MAX_TITLE_LINES: usize = 100;

/// The text from its first line that is neither blank nor a title. `note` hears of each title.
pub fn skip_titles<'a>(
    text: &'a str,
    is_title: impl Fn(&'a str) -> bool,
    mut note: impl FnMut(String),
) -> &'a str {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !is_blank(line));
    for (skipped, (number, line)) in lines.enumerate() {
        if skipped == MAX_TITLE_LINES || !is_title(line) {
            return &text[offset_in(text, line)..];
        }
        note(skipped_title(number, line));
    }
    &text[text.len()..]
}

/// `text` without the line that closes a Markdown code block around it.
pub fn without_closing_fence(text: &str) -> &str {
    match text.trim_end().strip_suffix("```") {
        Some(rest) if rest.ends_with('\n') => rest,
        _ => text,
    }
}

/// Whether `line` is a title or a comment that cannot be a mistyped row of the characters for which
/// `is_data` holds.
///
/// It takes real words, and few cells beside them: `Level 1` is a title, while `0 1 O 0` and
/// `0 one 0` are not.
pub fn is_title(line: &str, is_data: impl Fn(char) -> bool) -> bool {
    let sample = &line[..line.floor_char_boundary(TITLE_SAMPLE)];
    let line = sample.trim_start_matches(is_separator);
    let is_stroke = |character: char| "-=".contains(character) && !is_data(character);
    let is_underline = line.len() >= 3 && line.trim_end().chars().all(is_stroke);
    // `sep=;` is how a CSV file tells Excel its separator.
    if line.starts_with("//") || line.starts_with("sep=") || is_fence(line) || is_underline {
        return true;
    }
    if spreadsheet_error(line).is_some() {
        return false;
    }
    if line.starts_with('#') && !is_data('#') {
        return true;
    }

    let (words, cells) = count_words_and_cells(line, &is_data);
    let has_many_words = words * 2 > cells;
    // `Level 3 4` has few words, but it begins as no row does.
    let begins_with_word =
        words > 0 && line.starts_with(|first: char| first.is_alphabetic() && !is_data(first));
    has_many_words || (begins_with_word && cells <= 2)
}

/// How many of the tokens of `line` are words, and how many look like cells of data.
fn count_words_and_cells(line: &str, is_data: impl Fn(char) -> bool) -> (usize, usize) {
    let is_mark = |character: char| is_data(character) && !character.is_alphabetic();
    let mut words = 0;
    let mut cells = 0;
    for token in line.split(is_separator).filter(|token| !token.is_empty()) {
        let letters = token.matches(char::is_alphabetic).count();
        let marks = token.matches(is_mark).count();
        let mut letter_runs = token.split(|character: char| !character.is_alphabetic());
        if letters >= marks && letter_runs.any(|run| is_word(run, &is_data)) {
            words += 1;
        } else if marks > 0 {
            cells += 1;
        }
    }
    (words, cells)
}

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// The note that tells the user of a title on line `number`.
pub fn skipped_title(number: usize, line: &str) -> String {
    format!("skipped line {number} as a title: {}", excerpt(line.trim()))
}

/// Whether a run of letters is a word, and not a row of markers such as `XXXXX` or `SxE`.
fn is_word(run: &str, is_data: impl Fn(char) -> bool) -> bool {
    let mut distinct: Vec<char> = run.chars().flat_map(char::to_lowercase).collect();
    distinct.sort_unstable();
    distinct.dedup();
    // Two characters make a word in Chinese, Japanese and Korean.
    let is_cjk = run.starts_with(|first| first > CJK_START);
    let needed = if is_cjk { 2 } else { 3 };
    if distinct.len() < needed {
        return false;
    }

    // `Base` is all markers, but no row mixes capitals and small letters like that.
    let is_capitalised =
        run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
    // In a short run, one letter that is no data may be a typing error.
    let foreign = distinct.iter().filter(|&&letter| !is_data(letter)).count();
    is_capitalised || foreign >= 2 || (foreign == 1 && run.chars().count() > 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_have_words_and_rows_do_not() {
        let is_data = |character: char| "01#.seSE".contains(character);
        for title in [
            "Maze 1",
            "# my maze",
            "Level 10 of 11",
            "迷宫",
            "\"Export, 2024\",,",
            "test",
            "// 0 1",
            "sep=;",
        ] {
            assert!(is_title(title, is_data), "{title}");
        }
        for row in [
            "0 1 O 0",
            "0 one 0",
            "OO10",
            "#..xyz...#",
            "XXXXX",
            "S.xE",
            "o o o",
            "0,1,nan,0",
            "",
        ] {
            assert!(!is_title(row, is_data), "{row}");
        }
    }
}
