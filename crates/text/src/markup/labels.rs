//! The labels that spreadsheets, R and pandas put above a table's columns and before its rows.

use super::program::push_spaces;
use super::title::{is_title, skip_titles};
use crate::cells::{cells, is_blank, is_separator};
use crate::error::{excerpt, line_number, offset_in};

/// A spreadsheet's last column is `XFD`.
const MAX_COLUMN_LETTERS: usize = 3;
const ALPHABET_LEN: usize = 26;

/// The number of columns, if `line` counts them off: `A,B,C`, `V1 V2 V3` or `0,1,2`.
pub fn column_labels(line: &str) -> Option<usize> {
    let mut cells = cells(line);
    let (name, first) = label(cells.next()?.ok()?)?;
    // Counting starts from 0 or from 1.
    if first > 1 {
        return None;
    }
    let mut count = 1;
    for cell in cells {
        if label(cell.ok()?)? != (name, first + count) {
            return None;
        }
        count += 1;
    }
    (count > 1).then_some(count)
}

/// A label's name and number: `V2` is number 2 of `V`. Letters count as a spreadsheet's columns do,
/// from 1.
fn label(cell: &str) -> Option<(&str, usize)> {
    let name = cell.trim_end_matches(is_digit);
    let digits = &cell[name.len()..];
    if digits.is_empty() {
        return Some(("letters", column_number(cell)?));
    }
    // `00 01` are cells that are run together.
    if name.is_empty() && digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    Some((name, digits.parse().ok()?))
}

/// `A` is 1, `Z` is 26 and `AA` is 27.
fn column_number(letters: &str) -> Option<usize> {
    let are_letters = letters.bytes().all(|byte| byte.is_ascii_alphabetic());
    if letters.len() > MAX_COLUMN_LETTERS || !are_letters {
        return None;
    }
    let mut number = 0;
    for letter in letters.bytes() {
        let digit = usize::from(letter.to_ascii_uppercase() - b'A') + 1;
        number = number * ALPHABET_LEN + digit;
    }
    Some(number)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// `text` with spaces in place of its table's labels, and a note about them; or `None` if it has
/// none.
///
/// `may_be_row` gets a line that counts the columns off and the text below it, where the rows have
/// no labels to settle what that line is.
pub fn without_labels(
    text: &str,
    may_be_row: impl Fn(&str, &str) -> bool,
) -> Option<(String, String)> {
    let is_above = |line: &str| column_labels(line).is_none() && is_title(line, is_digit);
    let table = skip_titles(text, is_above, drop);
    let (top, below) = table.split_once('\n').unwrap_or((table, ""));
    let labels = labels_of_r(top, below).or_else(|| counted_labels(top, below, may_be_row))?;

    let which = if labels.len() > 1 {
        "the rows and columns, from"
    } else {
        "the columns, on"
    };
    let note = format!(
        "skipped the labels of {which} line {}: {}",
        line_number(text, top),
        excerpt(top.trim())
    );
    Some((with_spaces_for(text, &labels), note))
}

/// `text` with spaces in place of `labels`, which are slices of it in order.
fn with_spaces_for(text: &str, labels: &[&str]) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut copied = 0;
    for label in labels {
        let at = offset_in(text, label);
        plain.push_str(&text[copied..at]);
        push_spaces(&mut plain, label);
        copied = at + label.len();
    }
    plain.push_str(&text[copied..]);
    plain
}

/// R writes `[,1] [,2]` above a matrix and `[1,]` before its rows, and `[1]` before a line of a
/// vector.
fn labels_of_r<'a>(top: &'a str, below: &'a str) -> Option<Vec<&'a str>> {
    let mut labels = Vec::new();
    if top.trim_start().starts_with("[,1]") {
        labels.push(top);
    } else {
        let label = row_label_of_r(top)?;
        // `[1] Easy` is a title.
        let after = &top[offset_in(top, label) + label.len()..];
        if is_title(after, is_digit) {
            return None;
        }
        labels.push(label);
    }
    let rows = below.lines().filter(|line| !is_blank(line));
    labels.extend(rows.map_while(row_label_of_r));
    Some(labels)
}

/// The `[2,]` or `[2]` that `line` begins with, if values follow it.
fn row_label_of_r(line: &str) -> Option<&str> {
    let (label, values) = line.trim_start().split_once(' ')?;
    let inside = label.strip_prefix('[')?.strip_suffix(']')?;
    let is_number = inside.trim_end_matches(',').parse::<u32>().is_ok();
    let has_values = !is_blank(values) && !values.contains(['[', ']']);
    (is_number && has_values).then_some(label)
}

/// The line `top`, if it counts the columns off, and the numbers before the rows if they have any.
fn counted_labels<'a>(
    top: &'a str,
    below: &'a str,
    may_be_row: impl Fn(&str, &str) -> bool,
) -> Option<Vec<&'a str>> {
    let columns = column_labels(top)?;
    let rows = || below.lines().filter(|line| !is_blank(line));
    let width = cells(rows().next()?).count();
    if width == columns {
        // The rows have no labels, so `top` may be one of them.
        return if may_be_row(top, below) {
            None
        } else {
            Some(vec![top])
        };
    }
    // Above the rows' labels the corner is empty, unless the columns have names.
    let has_corner = top.starts_with(is_separator) || !top.starts_with(is_digit);
    if width != columns + 1 || !has_corner {
        return None;
    }
    let mut labels = vec![top];
    let mut expected = None;
    for row in rows() {
        let cell = cells(row).next()?.ok()?;
        let number: usize = cell.parse().ok()?;
        let is_in_sequence = match expected {
            Some(expected) => number == expected,
            None => number <= 1,
        };
        if !is_in_sequence {
            return None;
        }
        expected = Some(number + 1);
        // The label takes its closing quote and the separator after it along.
        let after = row[offset_in(row, cell) + cell.len()..].trim_start_matches('"');
        let end = offset_in(row, after) + usize::from(after.starts_with([',', ';', '\t']));
        labels.push(&row[..end]);
    }
    Some(labels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_go_and_values_stay() {
        for text in [
            "     [,1] [,2]\n[1,]    7    8\n[2,]    9    0\n",
            "\"\",\"V1\",\"V2\"\n\"1\",7,8\n\"2\",9,0\n",
            "   0  1\n0  7  8\n1  9  0",
            ",0,1\n0,7,8\n1,9,0",
            "A;B\n7;8\n9;0",
            "[1] 7 8 9\n[4] 0",
        ] {
            let (plain, _) = without_labels(text, |_, _| false).unwrap();
            let values: Vec<&str> = plain.lines().flat_map(cells).map(Result::unwrap).collect();
            assert_eq!(values, ["7", "8", "9", "0"], "{text}");
        }
        for text in [
            "0 1\n0 1 0\n1 0 0",
            "[1] Easy\n0 1",
            "[0] \n[1]",
            "2 3\n0 0 0",
        ] {
            assert_eq!(without_labels(text, |_, _| false), None, "{text}");
        }
    }
}
