//! The one rule that tells a title or a comment from a mistyped row.

use crate::{excerpt, is_blank, is_separator, offset_in};

/// A title is judged by its start.
const TITLE_SAMPLE: usize = 400;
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
    let rest = text.trim_end().strip_suffix("```");
    rest.filter(|rest| rest.ends_with('\n')).unwrap_or(text)
}

/// `line` up to the `#` that starts its comment. A spreadsheet's error, such as `#N/A`, is a cell and no comment.
pub fn without_comment(line: &str) -> &str {
    let mut from = 0;
    while let Some(found) = line[from..].find('#') {
        let Some(error) = spreadsheet_error(&line[from + found..]) else {
            return &line[..from + found];
        };
        from += found + error.len();
    }
    line
}

/// The cell that `text` begins with, if a spreadsheet shows it in place of a value: `#N/A`, `#DIV/0!`, `#NAME?` and
/// their translations, or `###` for a column that is too narrow.
fn spreadsheet_error(text: &str) -> Option<&str> {
    let cell = text.split(is_separator).next()?;
    let name = cell.strip_prefix('#')?;
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let has_sign = name.ends_with(['!', '?']) || name.contains('/');
    let is_in_a_row = text[cell.len()..].starts_with([',', ';', '\t']);
    let is_too_narrow = name.len() >= 2 && name.bytes().all(|byte| byte == b'#');
    let is_error = (is_capitals && (has_sign || is_in_a_row || name == "NV"))
        || name == "n/a"
        || (is_too_narrow && is_in_a_row);
    is_error.then_some(cell)
}

/// Whether `line` is a title or a comment that cannot be a mistyped row of the characters for which `is_data` holds.
///
/// It takes real words, and few cells beside them: `Level 1` is a title, while `0 1 O 0` and `0 one 0` are not.
pub fn is_title(line: &str, is_data: impl Fn(char) -> bool) -> bool {
    let line = line[..line.floor_char_boundary(TITLE_SAMPLE)].trim_start_matches(is_separator);
    let is_underline = line.len() >= 3
        && line
            .trim_end()
            .chars()
            .all(|found| "-=".contains(found) && !is_data(found));
    if line.starts_with("//") || line.starts_with("sep=") || is_fence(line) || is_underline {
        return true;
    }
    if spreadsheet_error(line).is_some() {
        return false;
    }
    if line.starts_with('#') && !is_data('#') {
        return true;
    }
    let (mut words, mut cells) = (0, 0);
    for token in line.split(is_separator).filter(|token| !token.is_empty()) {
        let letters = token
            .chars()
            .filter(|character| character.is_alphabetic())
            .count();
        let marks = token
            .chars()
            .filter(|&character| is_data(character) && !character.is_alphabetic())
            .count();
        if letters >= marks
            && token
                .split(|character: char| !character.is_alphabetic())
                .any(|run| is_word(run, &is_data))
        {
            words += 1;
        } else if marks > 0 {
            cells += 1;
        }
    }
    words * 2 > cells
        || (words > 0
            && line.starts_with(|first: char| first.is_alphabetic() && !is_data(first))
            && cells <= 2)
}

/// Whether `line` opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// The note that tells the user of a title on line `number`.
pub fn skipped_title(number: usize, line: &str) -> String {
    format!("skipped line {number} as a title: {}", excerpt(line.trim()))
}

fn is_word(run: &str, is_data: impl Fn(char) -> bool) -> bool {
    let mut letters: Vec<char> = run.chars().flat_map(char::to_lowercase).collect();
    letters.sort_unstable();
    letters.dedup();
    let foreign = letters.iter().filter(|&&letter| !is_data(letter)).count();
    // Two characters make a word in Chinese, Japanese and Korean.
    let needed = if run.starts_with(|first| first > '\u{2e80}') {
        2
    } else {
        3
    };
    // `Base` is all markers, but no row mixes capitals and small letters like that.
    let is_capitalised =
        run.starts_with(char::is_uppercase) && run.chars().skip(1).all(char::is_lowercase);
    letters.len() >= needed
        && (is_capitalised || foreign >= 2 || (foreign == 1 && run.chars().count() > 3))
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

    #[test]
    fn a_spreadsheets_error_is_no_comment() {
        for row in [
            "#N/A",
            "#N/A,2,3",
            "1,2,#DIV/0!,0",
            "#WERT!;1",
            "#NAME? 1 2",
            "#Н/Д;2",
            "####,2,3",
            "#NV",
        ] {
            assert_eq!(without_comment(row), row);
            assert!(!is_title(row, |found| found.is_ascii_digit()), "{row}");
        }
        for (line, data) in [
            ("# N/A", ""),
            ("#TODO list", ""),
            ("1 2 #first", "1 2 "),
            ("### Boards", ""),
        ] {
            assert_eq!(without_comment(line), data);
        }
    }
}
