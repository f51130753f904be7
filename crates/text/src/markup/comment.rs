//! Comments that begin with `#`, and the spreadsheet errors that look like them.

use crate::cells::is_separator;

/// `line` up to the `#` that starts its comment. A spreadsheet's error, such as `#N/A`, is a cell
/// and no comment.
pub fn without_comment(line: &str) -> &str {
    let mut searched = 0;
    while let Some(offset) = line[searched..].find('#') {
        let hash = searched + offset;
        let Some(error) = spreadsheet_error(&line[hash..]) else {
            return &line[..hash];
        };
        searched = hash + error.len();
    }
    line
}

/// The cell that `text` begins with, if a spreadsheet shows it in place of a value: `#N/A`,
/// `#DIV/0!`, `#NAME?` and their translations, or `###` for a column that is too narrow.
pub fn spreadsheet_error(text: &str) -> Option<&str> {
    let cell = text.split(is_separator).next()?;
    let name = cell.strip_prefix('#')?;
    let is_in_a_row = text[cell.len()..].starts_with([',', ';', '\t']);

    // Capitals alone could be a comment such as `#TODO`. `#NV` is the German `#N/A`.
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let has_sign = name.ends_with(['!', '?']) || name.contains('/');
    let is_named_error = is_capitals && (has_sign || is_in_a_row || name == "NV");

    let is_hashes = name.len() >= 2 && name.bytes().all(|byte| byte == b'#');
    let is_too_narrow = is_hashes && is_in_a_row;
    (is_named_error || name == "n/a" || is_too_narrow).then_some(cell)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::is_title;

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
