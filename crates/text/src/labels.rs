//! The labels that spreadsheets, R and pandas put above a table's columns and before its rows.

use crate::program::push_spaces;
use crate::{
    cells, excerpt, is_blank, is_separator, is_title, line_number, offset_in, skip_titles,
};

/// The number of columns, if `line` counts them off: `A,B,C`, `V1 V2 V3` or `0,1,2`.
pub fn column_labels(line: &str) -> Option<usize> {
    let mut labels = cells(line).map(|cell| label(cell.ok()?));
    let (name, first) = labels.next()??;
    if first > 1 {
        return None;
    }
    let mut count = 1;
    for label in labels {
        if label? != (name, first + count) {
            return None;
        }
        count += 1;
    }
    (count > 1).then_some(count)
}

/// A label's name and number. Letters count as a spreadsheet's do, from 1.
fn label(cell: &str) -> Option<(&str, usize)> {
    let name = cell.trim_end_matches(|found: char| found.is_ascii_digit());
    if name.len() < cell.len() {
        let number = &cell[name.len()..];
        // `00 01` are cells that are run together.
        let is_padded = name.is_empty() && number.len() > 1 && number.starts_with('0');
        return number
            .parse()
            .ok()
            .filter(|_| !is_padded)
            .map(|number| (name, number));
    }
    let is_letters = cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_alphabetic());
    let add_letter =
        |number: usize, byte: u8| number * 26 + usize::from(byte.to_ascii_uppercase() - b'A') + 1;
    is_letters.then(|| ("letters", cell.bytes().fold(0, add_letter)))
}

/// `text` with spaces in place of its table's labels, and a note about them; or `None` if it has none.
///
/// `may_be_row` gets a line that counts the columns off and the text below it, where the rows have no labels to
/// settle what that line is.
pub fn without_labels(
    text: &str,
    may_be_row: impl Fn(&str, &str) -> bool,
) -> Option<(String, String)> {
    let is_above = |line: &str| {
        column_labels(line).is_none() && is_title(line, |found| found.is_ascii_digit())
    };
    let table = skip_titles(text, is_above, drop);
    let (top, below) = table.split_once('\n').unwrap_or((table, ""));
    let labels = labels_of_r(top, below).or_else(|| counted_labels(top, below, may_be_row))?;

    let mut plain = String::with_capacity(text.len());
    let mut done = 0;
    for label in &labels {
        let at = offset_in(text, label);
        plain.push_str(&text[done..at]);
        push_spaces(&mut plain, label);
        done = at + label.len();
    }
    plain.push_str(&text[done..]);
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
    Some((plain, note))
}

/// R writes `[,1] [,2]` above a matrix and `[1,]` before its rows, and `[1]` before a line of a vector.
fn labels_of_r<'a>(top: &'a str, below: &'a str) -> Option<Vec<&'a str>> {
    let row_label = |line: &'a str| {
        let (label, values) = line.trim_start().split_once(' ')?;
        let number = label
            .strip_prefix('[')?
            .strip_suffix(']')?
            .trim_end_matches(',');
        let has_values = !is_blank(values) && !values.contains(['[', ']']);
        (number.parse::<u32>().is_ok() && has_values).then_some(label)
    };
    let first = if top.trim_start().starts_with("[,1]") {
        top
    } else {
        row_label(top)?
    };
    let rows = below.lines().filter(|line| !is_blank(line));
    let labels: Vec<&str> = std::iter::once(first)
        .chain(rows.map_while(row_label))
        .collect();
    // `[1] Easy` is a title.
    let is_title = first != top
        && is_title(&top[offset_in(top, first) + first.len()..], |found| {
            found.is_ascii_digit()
        });
    (!is_title).then_some(labels)
}

fn counted_labels<'a>(
    top: &'a str,
    below: &'a str,
    may_be_row: impl Fn(&str, &str) -> bool,
) -> Option<Vec<&'a str>> {
    let columns = column_labels(top)?;
    let rows = || below.lines().filter(|line| !is_blank(line));
    let width = cells(rows().next()?).count();
    if width == columns {
        return (!may_be_row(top, below)).then(|| vec![top]);
    }
    // Above the rows' labels the corner is empty, unless the columns have names.
    let has_corner =
        top.starts_with(is_separator) || !top.starts_with(|first: char| first.is_ascii_digit());
    if width != columns + 1 || !has_corner {
        return None;
    }
    let mut labels = vec![top];
    let mut expected = None;
    for row in rows() {
        let cell = cells(row).next()?.ok()?;
        let number: usize = cell.parse().ok()?;
        if expected.map_or(number > 1, |expected| number != expected) {
            return None;
        }
        expected = Some(number + 1);
        // With its closing quote and the separator after it.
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
